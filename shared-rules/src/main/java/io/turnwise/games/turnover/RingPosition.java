package io.turnwise.games.turnover;

import static io.turnwise.games.turnover.Reach.GRID;
import static io.turnwise.games.turnover.Rings.BISHOP;
import static io.turnwise.games.turnover.Rings.CASTLE;
import static io.turnwise.games.turnover.Rings.KNIGHT;
import static io.turnwise.games.turnover.Rings.LETTERS;
import static io.turnwise.games.turnover.Rings.PAWN;
import static io.turnwise.games.turnover.Rings.QUEEN;
import static io.turnwise.games.turnover.Rings.ROOK;

import io.turnwise.rules.Grid;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Zobrist;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The board and the basic moves of both Turnover games, on bitboards. A subclass says which of them are legal.
 *
 * <p>A move is {@code from | to << 6 | mover << 12 | occupant << 16}, the last two being piece codes, so it holds all
 * that is needed to take it back.
 */
abstract class RingPosition implements Position {
    static final String START = "kkkkkkkk/8/8/8/8/8/8/KKKKKKKK w";

    private static final long[] KEYS = Zobrist.keys(LETTERS.length() * 64);

    private final long[] pieces;
    private final long[] armies;
    private final byte[] squares;
    private int side;
    private long hash;

    /** @param codes the piece code on each square */
    RingPosition(byte[] codes, Seat toMove) {
        pieces = new long[LETTERS.length()];
        armies = new long[2];
        squares = codes.clone();
        for (int square = 0; square < 64; square++) {
            toggle(square, squares[square]);
        }
        if (toMove == Seat.SECOND) {
            passTurn();
        }
    }

    RingPosition(RingPosition original) {
        pieces = original.pieces.clone();
        armies = original.armies.clone();
        squares = original.squares.clone();
        side = original.side;
        hash = original.hash;
    }

    /** Reads a text, and refuses what neither game may start from. */
    static <P extends RingPosition> P parse(String text, BiFunction<byte[], Seat, P> constructor) {
        Grid.Diagram diagram = GRID.parse(text, LETTERS.substring(1));
        var codes = new byte[64];
        for (int square = 0; square < 64; square++) {
            codes[square] = (byte) LETTERS.indexOf(diagram.squares().charAt(square));
            if (codes[square] != Pieces.NONE && Rings.promotes(codes[square], square)) {
                throw new InvalidPositionException(
                        "a Pawn or Castle cannot stand on its last rank, as on " + GRID.name(square));
            }
        }
        P position = constructor.apply(codes, diagram.toMove());
        if (position.pieces(0, CASTLE) == 0 || position.pieces(1, CASTLE) == 0) {
            throw new InvalidPositionException("each side needs at least one Castle");
        }
        return position;
    }

    /**
     * The legal ones among the basic moves of one piece.
     *
     * @param others the mover's Castles, this piece aside; never more than one
     */
    abstract long keepingACastle(int from, long targets, long others);

    @Override
    public final Seat toMove() {
        return Seat.of(side);
    }

    @Override
    public final void legalMoves(MoveList moves) {
        listMoves(moves, -1);
    }

    @Override
    public final void forcingMoves(MoveList moves) {
        listMoves(moves, armies[side ^ 1] | Reach.lastRank(side));
    }

    private void listMoves(MoveList moves, long destinations) {
        moves.clear();
        if (pieces(side, CASTLE) == 0) {
            return;
        }
        for (int kind = PAWN; kind <= CASTLE; kind++) {
            for (long origins = pieces(side, kind); origins != 0; origins &= origins - 1) {
                int from = Long.numberOfTrailingZeros(origins);
                for (long targets = legalTargets(kind, from) & destinations; targets != 0; targets &= targets - 1) {
                    moves.add(move(from, Long.numberOfTrailingZeros(targets)));
                }
            }
        }
    }

    /** Whether a mover who has a Castle has a legal move. */
    final boolean canMove() {
        for (long origins = armies[side]; origins != 0; origins &= origins - 1) {
            int from = Long.numberOfTrailingZeros(origins);
            if (legalTargets(Pieces.kind(squares[from]), from) != 0) {
                return true;
            }
        }
        return false;
    }

    private long legalTargets(int kind, int from) {
        long targets = basicTargets(kind, from);
        long others = pieces(side, CASTLE) & ~(1L << from);
        return (others & (others - 1)) != 0 ? targets : keepingACastle(from, targets, others);
    }

    private long basicTargets(int kind, int from) {
        long occupied = occupied();
        long friends = armies[side];
        return switch (kind) {
            case BISHOP -> Reach.diagonal(from, occupied) & (~friends | either(PAWN) | either(ROOK));
            case QUEEN ->
                (Reach.diagonal(from, occupied) | Reach.straight(from, occupied))
                        & (~friends | either(PAWN) | either(ROOK));
            case ROOK -> Reach.straight(from, occupied) & (~friends | either(BISHOP) | either(KNIGHT));
            case KNIGHT -> Reach.leaps(from) & (~friends | either(BISHOP) | either(QUEEN));
            default -> {
                long joins = either(BISHOP) | either(QUEEN);
                yield (Reach.ahead(side, kind, from, occupied) & (~occupied | joins))
                        | (Reach.diagonallyAhead(side, 1L << from) & (armies[side ^ 1] | joins));
            }
        };
    }

    /** The squares on which the ring from this square would complete a Castle. */
    final long castleSites(int from) {
        long sites = switch (Rings.outermost(squares[from])) {
            case PAWN -> either(QUEEN);
            case ROOK -> either(KNIGHT);
            default -> 0;
        };
        return sites & ~Reach.lastRank(side);
    }

    @Override
    public final void make(long move) {
        put(from(move), Rings.leftBehind(mover(move)));
        put(to(move), arrival(move));
        passTurn();
    }

    /** The piece that a move leaves on its destination. */
    final int arrival(long move) {
        int landed = Rings.landed(mover(move), occupant(move));
        return Rings.promotes(landed, to(move)) ? Pieces.code(side, QUEEN) : landed;
    }

    @Override
    public final void unmake(long move) {
        passTurn();
        put(to(move), occupant(move));
        put(from(move), mover(move));
    }

    final void put(int square, int piece) {
        toggle(square, squares[square]);
        toggle(square, piece);
        squares[square] = (byte) piece;
    }

    private void toggle(int square, int piece) {
        // All ones for a piece, and 0 for none. A branch here would often be mispredicted.
        long present = -piece >> 31;
        pieces[piece] ^= present & 1L << square;
        armies[(piece - 1) & 1] ^= present & 1L << square;
        hash ^= present & KEYS[piece * 64 + square];
    }

    final void passTurn() {
        side ^= 1;
        hash ^= Zobrist.SECOND_TO_MOVE;
    }

    @Override
    public final long hash() {
        return hash;
    }

    @Override
    public final int pieceAt(int cell) {
        return squares[cell];
    }

    @Override
    public final int victim(long move) {
        return (armies[side ^ 1] >>> to(move) & 1) == 0 ? Pieces.NONE : occupant(move);
    }

    @Override
    public final boolean captures(long move) {
        return !Rings.fits(mover(move), occupant(move));
    }

    @Override
    public final boolean isProgress(long move) {
        return victim(move) != Pieces.NONE || promotes(move);
    }

    @Override
    public final long touchedCells(long move) {
        return 1L << from(move) | 1L << to(move);
    }

    @Override
    public final boolean isForcing(long move) {
        return victim(move) != Pieces.NONE || ((Reach.lastRank(side) >>> to(move) & 1) != 0 && promotes(move));
    }

    @Override
    public final String moveText(long move) {
        return GRID.moveText(from(move), to(move));
    }

    @Override
    public final long parseMove(String text) {
        int from = GRID.from(text);
        int to = GRID.to(text);
        if (from == Grid.NO_SQUARE || to == Grid.NO_SQUARE || (armies[side] >>> from & 1) == 0) {
            return NO_MOVE;
        }
        return (legalTargets(Pieces.kind(squares[from]), from) >>> to & 1) == 0 ? NO_MOVE : move(from, to);
    }

    @Override
    public final String resultDetail() {
        String mover = RingGame.SEATS.get(side);
        if (pieces(side, CASTLE) == 0) {
            return mover + " has no Castle left";
        }
        return mover + (isThreatened() ? "'s last Castle is checkmated" : " cannot move");
    }

    /** It looks only at squares that the piece reaches, and those its owner sees even in fog. */
    @Override
    public final @Nullable String refusal(String text, List<Integer> cells) {
        if (cells.size() != 2) {
            return "a move names two squares of the board, as in e1-e3";
        }
        int from = cells.get(0);
        int to = cells.get(1);
        if ((armies[side] >>> from & 1) == 0) {
            return "you have no piece on " + GRID.name(from);
        }
        int kind = Pieces.kind(squares[from]);
        long target = 1L << to;
        if ((Reach.of(side, kind, from, 0) & target) == 0) {
            return "a " + Rings.NAMES.get(kind) + " does not move that way";
        }
        if ((Reach.of(side, kind, from, occupied()) & target) == 0) {
            return "a piece stands in the way";
        }
        if ((basicTargets(kind, from) & target) == 0) {
            return landingRefusal(kind, to);
        }
        if ((legalTargets(kind, from) & target) != 0) {
            return null;
        }
        return pieces(side, CASTLE) == 1L << from && (castleSites(from) & target) == 0
                ? "you may not break up your last Castle"
                : "it would leave your last Castle in check";
    }

    private String landingRefusal(int kind, int to) {
        if ((armies[side] >>> to & 1) != 0) {
            return "the ring does not fit your own " + Rings.NAMES.get(Pieces.kind(squares[to])) + " on "
                    + GRID.name(to);
        }
        return "a " + Rings.NAMES.get(kind)
                + (squares[to] == Pieces.NONE
                        ? " goes diagonally only to capture or join"
                        : " captures only diagonally");
    }

    @Override
    public final String text() {
        return GRID.format(square -> LETTERS.charAt(squares[square]), toMove());
    }

    final int side() {
        return side;
    }

    final long army(int owner) {
        return armies[owner];
    }

    final long occupied() {
        return armies[0] | armies[1];
    }

    final long pieces(int owner, int kind) {
        return pieces[Pieces.code(owner, kind)];
    }

    private long either(int kind) {
        return pieces(0, kind) | pieces(1, kind);
    }

    final int move(int from, int to) {
        return from | to << 6 | squares[from] << 12 | squares[to] << 16;
    }

    static boolean promotes(long move) {
        return Rings.promotes(Rings.landed(mover(move), occupant(move)), to(move));
    }

    static int from(long move) {
        return (int) move & 63;
    }

    static int to(long move) {
        return (int) move >>> 6 & 63;
    }

    static int mover(long move) {
        return (int) move >>> 12 & 15;
    }

    static int occupant(long move) {
        return (int) move >>> 16;
    }
}
