package com.example.breakthrough;

import static com.example.breakthrough.Breakthrough.GRID;

import io.turnwise.rules.Grid;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Zobrist;
import org.jspecify.annotations.Nullable;

/**
 * Each side's pawns are a set of squares, one bit for each.
 *
 * <p>A move is {@code from | to << 6}, plus {@link #CAPTURE} if it takes a pawn, so it holds all that is needed to take
 * it back.
 */
final class BreakthroughPosition implements Position {
    private static final int PAWN = 0;
    private static final int CAPTURE = 1 << 12;

    /** By piece code. */
    private static final String LETTERS = ".Pp";

    private static final long FILE_A = 0b000001_000001_000001_000001_000001_000001L;
    private static final long FILE_F = FILE_A << 5;
    private static final long[] GOALS = {0b111111L << 30, 0b111111L};
    private static final long[] KEYS = Zobrist.keys(2 * 64);

    private final long[] pawns = new long[2];
    private int side;
    private long hash;

    private BreakthroughPosition() {}

    static BreakthroughPosition parse(String text) {
        Grid.Diagram diagram = GRID.parse(text, "Pp");
        var position = new BreakthroughPosition();
        for (int square = 0; square < GRID.size(); square++) {
            int piece = LETTERS.indexOf(diagram.squares().charAt(square));
            if (piece != Pieces.NONE) {
                position.toggle(Pieces.owner(piece).ordinal(), square);
            }
        }
        if (diagram.toMove() == Seat.SECOND) {
            position.passTurn();
        }
        if (position.hasWon(position.side)) {
            throw new InvalidPositionException("the side to move has won already");
        }
        return position;
    }

    @Override
    public Seat toMove() {
        return Seat.of(side);
    }

    @Override
    public void legalMoves(MoveList moves) {
        moves.clear();
        if (result() == null) {
            long own = pawns[side];
            int forward = side == 0 ? 6 : -6;
            addMoves(moves, own, forward, own | pawns[side ^ 1]);
            addMoves(moves, own & ~FILE_A, forward - 1, own);
            addMoves(moves, own & ~FILE_F, forward + 1, own);
        }
    }

    private void addMoves(MoveList moves, long movers, int stride, long blocked) {
        for (long targets = Long.rotateLeft(movers, stride) & ~blocked; targets != 0; targets &= targets - 1) {
            int to = Long.numberOfTrailingZeros(targets);
            moves.add((to - stride) | to << 6 | (has(side ^ 1, to) ? CAPTURE : 0));
        }
    }

    /** A side's foremost pawn can always go diagonally, so nobody with a pawn is ever without a move. */
    @Override
    public @Nullable Result result() {
        return hasWon(side ^ 1) ? Result.win(toMove().other(), Result.Reason.GOAL) : null;
    }

    private boolean hasWon(int owner) {
        return (pawns[owner] & GOALS[owner]) != 0 || pawns[owner ^ 1] == 0;
    }

    @Override
    public void make(long move) {
        toggleSquares(move);
        passTurn();
    }

    @Override
    public void unmake(long move) {
        passTurn();
        toggleSquares(move);
    }

    private void toggleSquares(long move) {
        toggle(side, from(move));
        toggle(side, to(move));
        if ((move & CAPTURE) != 0) {
            toggle(side ^ 1, to(move));
        }
    }

    private void toggle(int owner, int square) {
        pawns[owner] ^= 1L << square;
        hash ^= KEYS[owner * 64 + square];
    }

    private void passTurn() {
        side ^= 1;
        hash ^= Zobrist.SECOND_TO_MOVE;
    }

    @Override
    public long hash() {
        return hash;
    }

    @Override
    public int pieceAt(int cell) {
        if (has(0, cell)) {
            return Pieces.code(Seat.FIRST, PAWN);
        }
        return has(1, cell) ? Pieces.code(Seat.SECOND, PAWN) : Pieces.NONE;
    }

    @Override
    public int victim(long move) {
        return (move & CAPTURE) == 0 ? Pieces.NONE : Pieces.code(side ^ 1, PAWN);
    }

    @Override
    public String moveText(long move) {
        return GRID.moveText(from(move), to(move));
    }

    @Override
    public String text() {
        return GRID.format(square -> LETTERS.charAt(pieceAt(square)), toMove());
    }

    @Override
    public Position copy() {
        var copy = new BreakthroughPosition();
        System.arraycopy(pawns, 0, copy.pawns, 0, 2);
        copy.side = side;
        copy.hash = hash;
        return copy;
    }

    private boolean has(int owner, int square) {
        return (pawns[owner] >>> square & 1) != 0;
    }

    private static int from(long move) {
        return (int) move & 63;
    }

    private static int to(long move) {
        return (int) move >>> 6 & 63;
    }
}
