package io.turnwise.games.luzhanqi;

import static io.turnwise.games.luzhanqi.Terrain.GRID;

import io.turnwise.rules.Board;
import io.turnwise.rules.Combat;
import io.turnwise.rules.Combat.Outcome;
import io.turnwise.rules.Grid;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Turn;
import io.turnwise.rules.Viewer;
import io.turnwise.rules.Zobrist;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The referee's Luzhanqi position, on bitboards.
 *
 * <p>A move is {@code from | to << 6 | mover << 12 | defender << 17}, the last two being piece codes, so it holds all
 * that is needed to take it back.
 */
final class LuzhanqiPosition implements HiddenPosition {
    /** By piece code. */
    static final String LETTERS = ".MmGgDdRrCcJjPpLlEeBbXxFf";

    private static final long[] KEYS = Zobrist.keys(LETTERS.length() * 64);

    private final long[] pieces;
    private final long[] armies;
    private final byte[] points;
    private int side;
    private long hash;

    /** A bit for each seat that has yet to set up. */
    private int unready;

    /** An empty board, either before the set-ups or to be filled with {@link #put}. */
    LuzhanqiPosition(Seat toMove, boolean settingUp) {
        pieces = new long[LETTERS.length()];
        armies = new long[2];
        points = new byte[GRID.size()];
        side = toMove.ordinal();
        unready = settingUp ? 3 : 0;
    }

    private LuzhanqiPosition(LuzhanqiPosition original) {
        pieces = original.pieces.clone();
        armies = original.armies.clone();
        points = original.points.clone();
        side = original.side;
        hash = original.hash;
        unready = original.unready;
    }

    @Override
    public boolean awaitsSetup(Seat seat) {
        return (unready >> seat.ordinal() & 1) != 0;
    }

    @Override
    public String setUp(Seat seat, String text) {
        Setup setup = Setup.parse(seat, text);
        for (int index = 0; index < Setup.POINTS; index++) {
            if (setup.kindAt(index) >= 0) {
                put(Setup.point(seat, index), Pieces.code(seat, setup.kindAt(index)));
            }
        }
        unready &= ~(1 << seat.ordinal());
        side = seat == Seat.FIRST && awaitsSetup(Seat.SECOND) ? 1 : 0;
        return setup.text();
    }

    @Override
    public Seat toMove() {
        return Seat.of(side);
    }

    @Override
    public void legalMoves(MoveList moves) {
        moves.clear();
        if (unready != 0 || pieces(0, Kinds.FLAG) == 0 || pieces(1, Kinds.FLAG) == 0) {
            return;
        }
        for (long origins = movers(); origins != 0; origins &= origins - 1) {
            int from = Long.numberOfTrailingZeros(origins);
            for (long targets = targets(from); targets != 0; targets &= targets - 1) {
                moves.add(move(from, Long.numberOfTrailingZeros(targets)));
            }
        }
    }

    private long movers() {
        return armies[side] & ~(Terrain.HEADQUARTERS | pieces(side, Kinds.MINE));
    }

    private long targets(int from) {
        long occupied = armies[0] | armies[1];
        long reach = Terrain.reach(from, occupied, Pieces.kind(points[from]) == Kinds.ENGINEER);
        return reach & ~(armies[side] | (occupied & Terrain.CAMPS));
    }

    @Override
    public @Nullable Result result() {
        if (unready != 0) {
            return null;
        }
        if (pieces(0, Kinds.FLAG) == 0 || pieces(1, Kinds.FLAG) == 0) {
            return Result.win(pieces(0, Kinds.FLAG) == 0 ? Seat.SECOND : Seat.FIRST, Result.Reason.GOAL);
        }
        for (long origins = movers(); origins != 0; origins &= origins - 1) {
            if (targets(Long.numberOfTrailingZeros(origins)) != 0) {
                return null;
            }
        }
        return Result.win(toMove().other(), Result.Reason.NO_MOVES);
    }

    @Override
    public void make(long move) {
        Outcome outcome = victim(move) == Pieces.NONE ? Outcome.WON : outcome(move);
        put(from(move), Pieces.NONE);
        if (outcome != Outcome.LOST) {
            put(to(move), outcome == Outcome.WON ? mover(move) : Pieces.NONE);
        }
        side ^= 1;
    }

    @Override
    public void unmake(long move) {
        side ^= 1;
        put(to(move), victim(move));
        put(from(move), mover(move));
    }

    void put(int point, int piece) {
        toggle(point, points[point]);
        toggle(point, piece);
        points[point] = (byte) piece;
    }

    private void toggle(int point, int piece) {
        if (piece != Pieces.NONE) {
            pieces[piece] ^= 1L << point;
            armies[(piece - 1) & 1] ^= 1L << point;
            hash ^= KEYS[piece * 64 + point];
        }
    }

    @Override
    public long hash() {
        return side == 0 ? hash : hash ^ Zobrist.SECOND_TO_MOVE;
    }

    @Override
    public int pieceAt(int cell) {
        return points[cell];
    }

    @Override
    public int victim(long move) {
        return (int) move >>> 17;
    }

    @Override
    public boolean captures(long move) {
        return victim(move) != Pieces.NONE && outcome(move) != Outcome.LOST;
    }

    @Override
    public String moveText(long move) {
        return GRID.moveText(from(move), to(move));
    }

    @Override
    public long parseMove(String text) {
        int from = GRID.from(text);
        int to = GRID.to(text);
        if (unready != 0 || from == Grid.NO_SQUARE || to == Grid.NO_SQUARE || !Terrain.holds(movers(), from)) {
            return NO_MOVE;
        }
        return Terrain.holds(targets(from), to) ? move(from, to) : NO_MOVE;
    }

    @Override
    public Board board(Viewer viewer) {
        var seen = new ArrayList<Board.Piece>(50);
        for (long rest = armies[0] | armies[1]; rest != 0; rest &= rest - 1) {
            int point = Long.numberOfTrailingZeros(rest);
            Seat owner = Pieces.owner(points[point]);
            int kind = Pieces.kind(points[point]);
            if (viewer.knows(owner) || unready == 0) {
                boolean shown = kind == Kinds.FLAG && pieces(owner.ordinal(), Kinds.MARSHAL) == 0;
                seen.add(new Board.Piece(point, owner, shown ? kind : kindFor(viewer, points[point])));
            }
        }
        return new Board(seen, null);
    }

    @Override
    public Turn witness(long move, Viewer viewer) {
        Combat combat = victim(move) == Pieces.NONE
                ? null
                : new Combat(kindFor(viewer, mover(move)), kindFor(viewer, victim(move)), outcome(move));
        return new Turn(toMove(), moveText(move), combat);
    }

    private static int kindFor(Viewer viewer, int piece) {
        return viewer.knows(Pieces.owner(piece)) ? Pieces.kind(piece) : Board.UNKNOWN;
    }

    @Override
    public String resultDetail() {
        for (int owner = 0; owner < 2; owner++) {
            if (pieces(owner, Kinds.FLAG) == 0) {
                return Luzhanqi.SEATS.get(owner) + "'s flag was taken";
            }
        }
        return Luzhanqi.SEATS.get(side) + " cannot move";
    }

    /** It looks at no enemy piece's kind. */
    @Override
    public @Nullable String refusal(String text, List<Integer> cells) {
        if (cells.size() != 2) {
            return "a move names two points of the board, as in a6-a7";
        }
        int from = cells.get(0);
        int to = cells.get(1);
        if (!Terrain.holds(armies[side], from)) {
            return "you have no piece on " + GRID.name(from);
        }
        if (!Terrain.holds(movers(), from)) {
            return Terrain.holds(Terrain.HEADQUARTERS, from)
                    ? "a piece on a headquarters never moves"
                    : "a mine never moves";
        }
        if (Terrain.holds(targets(from), to)) {
            return null;
        }
        if (Terrain.holds(armies[side], to)) {
            return "your own piece stands on " + GRID.name(to);
        }
        boolean engineer = Pieces.kind(points[from]) == Kinds.ENGINEER;
        if (Terrain.holds(Terrain.reach(from, armies[0] | armies[1], engineer), to)) {
            return "a piece in a camp cannot be attacked";
        }
        if (Terrain.holds(Terrain.reach(from, 0, engineer), to)) {
            return "a piece blocks the railway";
        }
        return Terrain.holds(Terrain.reach(from, 0, true), to)
                ? "only an engineer turns a corner on the railway"
                : "no road or railway leads from " + GRID.name(from) + " to " + GRID.name(to);
    }

    @Override
    public String text() {
        return GRID.format(point -> LETTERS.charAt(points[point]), toMove());
    }

    @Override
    public LuzhanqiPosition copy() {
        return new LuzhanqiPosition(this);
    }

    long pieces(int owner, int kind) {
        return pieces[Pieces.code(owner, kind)];
    }

    private Outcome outcome(long move) {
        return Kinds.fight(Pieces.kind(mover(move)), Pieces.kind(victim(move)));
    }

    private int move(int from, int to) {
        return from | to << 6 | points[from] << 12 | points[to] << 17;
    }

    private static int from(long move) {
        return (int) move & 63;
    }

    private static int to(long move) {
        return (int) move >>> 6 & 63;
    }

    private static int mover(long move) {
        return (int) move >>> 12 & 31;
    }
}
