package io.turnwise.rules;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;

/**
 * A game on one rank of eight cells, whose moves are a table: each text, always legal, gives the next board. It has the
 * shapes of move that the ten games lack, and uses a little of every optional part of the interface.
 *
 * @param board a letter of {@link #LETTERS} for each cell
 */
public record ScriptedGame(String board, Map<String, String> script, boolean recordsPlayPastDraws) implements Game {
    static final String LETTERS = ".PpRrKk";
    private static final Grid GRID = new Grid(8, 1);

    public ScriptedGame(String board, Map<String, String> script) {
        this(board, script, false);
    }

    @Override
    public String id() {
        return "scripted";
    }

    @Override
    public Description description() {
        return new Description(
                "Scripted", List.of("White", "Black"), List.of("None."), GRID.cells(), List.of("pawn", "rook", "king"));
    }

    @Override
    public DrawRules drawRules() {
        return new DrawRules(true, 10);
    }

    @Override
    public Position start() {
        return new Scene(board, Seat.FIRST, 0);
    }

    /** The board, a space and the quiet count. */
    @Override
    public Position parse(String text) {
        return new Scene(text.substring(0, 8), Seat.FIRST, Integer.parseInt(text.substring(9)));
    }

    /** A move goes by its piece's letter, in its own case. */
    @Override
    public List<Notation> notations() {
        return List.of(new Notation() {
            @Override
            public String id() {
                return "letters";
            }

            @Override
            public String write(Position position, long move) {
                int origin = GRID.square(position.moveText(move).substring(0, 2));
                return LETTERS.charAt(position.pieceAt(origin)) + "!";
            }

            @Override
            public long[] read(Position position, String text) {
                return LongStream.range(0, script.size())
                        .filter(move -> write(position, move).equals(text))
                        .toArray();
            }
        });
    }

    private final class Scene implements Position {
        private final List<String> texts = List.copyOf(new TreeMap<>(script).keySet());
        private final Deque<String> earlier = new ArrayDeque<>();
        private final int quietPlies;
        private String cells;
        private Seat toMove;

        Scene(String cells, Seat toMove, int quietPlies) {
            this.cells = cells;
            this.toMove = toMove;
            this.quietPlies = quietPlies;
        }

        @Override
        public Seat toMove() {
            return toMove;
        }

        @Override
        public void legalMoves(MoveList moves) {
            moves.clear();
            for (int move = 0; move < texts.size(); move++) {
                moves.add(move);
            }
        }

        @Override
        public Result result() {
            return null;
        }

        @Override
        public void make(long move) {
            earlier.push(cells);
            cells = script.get(moveText(move));
            toMove = toMove.other();
        }

        @Override
        public void unmake(long move) {
            cells = earlier.pop();
            toMove = toMove.other();
        }

        @Override
        public long hash() {
            return 2L * cells.hashCode() + toMove.ordinal();
        }

        @Override
        public int pieceAt(int cell) {
            return LETTERS.indexOf(cells.charAt(cell));
        }

        @Override
        public int victim(long move) {
            return cells.contains("p") && !script.get(moveText(move)).contains("p")
                    ? LETTERS.indexOf('p')
                    : Pieces.NONE;
        }

        @Override
        public String moveText(long move) {
            return texts.get((int) move);
        }

        @Override
        public List<Step> steps(long move) {
            return moveText(move).equals("a1-c1-e1")
                    ? List.of(new Step(Step.Kind.ORIGIN, 0), Step.jump(2, 1), Step.jump(4, 3))
                    : List.of();
        }

        @Override
        public List<String> otherRoutes(long move) {
            return moveText(move).equals("a1-c1") ? List.of("a1-b1-c1") : List.of();
        }

        @Override
        public int quietPlies() {
            return quietPlies;
        }

        @Override
        public boolean hasInsufficientMaterial() {
            return cells.replace(".", "").equals("Kk");
        }

        @Override
        public Result timeoutResult(Seat late) {
            return late == Seat.FIRST && cells.matches("[^pr]*")
                    ? Result.draw(Result.Reason.TIMEOUT)
                    : Position.super.timeoutResult(late);
        }

        @Override
        public String text() {
            return cells + " " + quietPlies;
        }

        @Override
        public Position copy() {
            return new Scene(cells, toMove, quietPlies);
        }
    }
}
