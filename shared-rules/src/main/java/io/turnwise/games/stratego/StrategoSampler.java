package io.turnwise.games.stratego;

import static java.util.Objects.requireNonNull;

import io.turnwise.rules.Board;
import io.turnwise.rules.Combat;
import io.turnwise.rules.Grid;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Turn;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Deals the kinds that a seat has not seen to the enemy's hidden pieces, evenly over the deals that fit. A game begun
 * from a position text may hold any pieces; the variant's army is then the best guess, and is stretched where it
 * cannot be right.
 */
final class StrategoSampler implements HiddenGame.Sampler {
    private static final int ATTEMPTS = 2000;

    private final StrategoPosition present;
    private final boolean armyIsKnown;

    /** The squares of the hidden pieces that have not moved, and of those that have. */
    private final int[] unmoved;

    private final int[] moved;

    /** The unseen kinds, movable ones first, without the Flag. */
    private final int[] unseen;

    private final int unseenMovable;

    StrategoSampler(Variant variant, Observation observation) {
        List<Board> boards = observation.boards();
        int[] kinds = startingKinds(variant.field().grid, observation);
        present = replay(variant, observation, kinds);
        armyIsKnown = observation.view().ply() > observation.boardTurns().size();
        unmoved = hiddenSquares(boards.get(boards.size() - 1), false);
        moved = hiddenSquares(boards.get(boards.size() - 1), true);

        int[] left = IntStream.range(0, Kinds.FLAG).map(variant::count).toArray();
        for (Board.Piece piece : boards.get(0).pieces()) {
            int kind = kinds[piece.cell()];
            if (piece.seat() != observation.seat() && kind != Board.UNKNOWN && kind != Kinds.FLAG) {
                left[kind]--;
            }
        }
        unseen = IntStream.range(0, Kinds.FLAG)
                .flatMap(kind -> IntStream.range(0, left[kind]).map(copy -> kind))
                .toArray();
        unseenMovable = (int) Arrays.stream(unseen).filter(Kinds::moves).count();
    }

    @Override
    public HiddenPosition sample(RandomGenerator random) {
        StrategoPosition guess = present.copy();
        // A deal that leaves the enemy stuck is ruled out, since the game goes on.
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            deal(guess, random, armyIsKnown || attempt < ATTEMPTS / 10 ? unseen.length : 0);
            if (guess.result() == null) {
                break;
            }
        }
        return guess;
    }

    /** Deals from the first {@code stock} unseen kinds, and makes up movable pieces once they run out. */
    private void deal(StrategoPosition guess, RandomGenerator random, int stock) {
        int[] pool = unseen.clone();
        int movable = Math.min(stock, unseenMovable);
        int dealt = 0;
        for (int square : moved) {
            guess.disguise(square, dealt < movable ? draw(pool, dealt++, movable, random) : random.nextInt(Kinds.BOMB));
        }
        int flag = unmoved.length == 0 ? -1 : random.nextInt(unmoved.length);
        for (int i = 0; i < unmoved.length; i++) {
            if (i == flag) {
                guess.disguise(unmoved[i], Kinds.FLAG);
            } else {
                int kind = dealt < stock ? draw(pool, dealt++, stock, random) : random.nextInt(Kinds.BOMB);
                guess.disguise(unmoved[i], kind);
            }
        }
    }

    /** One step of a Fisher-Yates shuffle. */
    private static int draw(int[] pool, int next, int end, RandomGenerator random) {
        int index = random.nextInt(next, end);
        int kind = pool[index];
        pool[index] = pool[next];
        return kind;
    }

    /** By starting square, the kind that the piece has since shown. */
    private static int[] startingKinds(Grid grid, Observation observation) {
        var kinds = new int[grid.size()];
        observation.boards().get(0).pieces().forEach(piece -> kinds[piece.cell()] = piece.kind());
        int[] origins = IntStream.range(0, grid.size()).toArray();
        for (Turn turn : observation.boardTurns()) {
            int from = grid.from(requireNonNull(turn.move()));
            int to = grid.to(turn.move());
            Combat combat = turn.combat();
            if (combat != null) {
                kinds[origins[from]] = combat.attacker();
                kinds[origins[to]] = combat.defender();
            } else if (!Field.adjacent(from, to)) {
                kinds[origins[from]] = Kinds.SCOUT;
            }
            if (combat == null || combat.outcome() == Combat.Outcome.WON) {
                origins[to] = origins[from];
            }
        }
        return kinds;
    }

    /** Plays the game again, with Scouts standing in for pieces that never fought, to restore the marks and bans. */
    private static StrategoPosition replay(Variant variant, Observation observation, int[] kinds) {
        var armies = new Armies(variant.field());
        for (Board.Piece piece : observation.boards().get(0).pieces()) {
            int kind = kinds[piece.cell()];
            armies.put(piece.cell(), Pieces.code(piece.seat(), kind == Board.UNKNOWN ? Kinds.SCOUT : kind));
        }
        List<Turn> turns = observation.boardTurns();
        Seat opener = turns.isEmpty()
                ? observation.view().toMove().get(0)
                : turns.get(0).seat();
        var position = new StrategoPosition(variant, armies, opener);
        Grid grid = variant.field().grid;
        for (Turn turn : turns) {
            position.make(position.move(grid.from(requireNonNull(turn.move())), grid.to(turn.move())));
        }
        return position;
    }

    private static int[] hiddenSquares(Board board, boolean moved) {
        return board.pieces().stream()
                .filter(piece -> piece.kind() == Board.UNKNOWN && piece.marks().getOrDefault("moved", false) == moved)
                .mapToInt(Board.Piece::cell)
                .toArray();
    }
}
