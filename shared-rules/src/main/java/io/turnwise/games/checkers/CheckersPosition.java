package io.turnwise.games.checkers;

import static io.turnwise.games.checkers.Moves.fromSquare;
import static io.turnwise.games.checkers.Moves.toSquare;
import static io.turnwise.games.checkers.Squares.bit;
import static io.turnwise.games.checkers.Squares.has;

import io.turnwise.rules.MoveList;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Step;
import io.turnwise.rules.TermList;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A checkers position on three bitboards: the mover's pieces, the other side's, and the kings of both. */
final class CheckersPosition implements Position {
    static final int MAN = 0;
    static final int KING = 1;

    private long friends;
    private long enemies;
    private long kings;
    private int side;

    CheckersPosition(long friends, long enemies, long kings, int side) {
        this.friends = friends;
        this.enemies = enemies;
        this.kings = kings;
        this.side = side;
    }

    @Override
    public CheckersPosition copy() {
        return new CheckersPosition(friends, enemies, kings, side);
    }

    long friends() {
        return friends;
    }

    long enemies() {
        return enemies;
    }

    long kings() {
        return kings;
    }

    long empty() {
        return Squares.DARK ^ friends ^ enemies;
    }

    int side() {
        return side;
    }

    boolean mustJump() {
        return MoveGenerator.jumpers(this) != 0;
    }

    @Override
    public Seat toMove() {
        return Seat.of(side);
    }

    @Override
    public int pieceAt(int cell) {
        int square = Squares.ofCell(cell);
        if (has(empty(), square)) {
            return Pieces.NONE;
        }
        return Pieces.code(has(friends, square) ? side : side ^ 1, has(kings, square) ? KING : MAN);
    }

    /** The whole position fits two words, so mixing them is quicker than keeping Zobrist keys up to date. */
    @Override
    public long hash() {
        return mix(mix(friends | Long.reverseBytes(enemies)) ^ (kings | (long) side << 1));
    }

    private static long mix(long bits) {
        bits = (bits ^ bits >>> 32) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ bits >>> 29) * 0xD6E8FEB86659FD93L;
        return bits ^ bits >>> 32;
    }

    @Override
    public void legalMoves(MoveList moves) {
        moves.clear();
        MoveGenerator.addMoves(this, Squares.DARK, moves);
    }

    @Override
    public @Nullable Result result() {
        if (MoveGenerator.canMove(this)) {
            return null;
        }
        return Result.win(toMove().other(), friends == 0 ? Result.Reason.GOAL : Result.Reason.NO_MOVES);
    }

    @Override
    public void terms(TermList terms) {
        Terms.list(this, terms);
    }

    @Override
    public String resultDetail() {
        return Checkers.sideName(side) + (friends == 0 ? " has no pieces left" : " is blocked, and cannot move");
    }

    @Override
    public void make(long move) {
        toggle(move, has(kings, fromSquare(move)));
        passTurn();
    }

    @Override
    public void unmake(long move) {
        passTurn();
        toggle(move, has(kings, toSquare(move)) && !Moves.crowns(move));
    }

    /** Makes a move or takes it back. The two ends cancel for a king that comes full circle. */
    private void toggle(long move, boolean byKing) {
        long ends = bit(fromSquare(move)) ^ bit(toSquare(move));
        friends ^= ends;
        kings ^= byKing ? ends : Moves.crowns(move) ? bit(toSquare(move)) : 0;
        int square = fromSquare(move);
        for (int jump = 0; jump < Moves.jumps(move); jump++) {
            int stride = Moves.stride(move, jump);
            enemies ^= bit(square + stride);
            kings ^= Moves.takesKing(move, jump) ? bit(square + stride) : 0;
            square += 2 * stride;
        }
    }

    private void passTurn() {
        long movers = friends;
        friends = enemies;
        enemies = movers;
        side ^= 1;
    }

    /** The best of the pieces that the move takes. */
    @Override
    public int victim(long move) {
        return Moves.jumps(move) == 0 ? Pieces.NONE : Pieces.code(side ^ 1, Moves.takesAnyKing(move) ? KING : MAN);
    }

    @Override
    public boolean isProgress(long move) {
        return Moves.jumps(move) > 0 || !has(kings, fromSquare(move));
    }

    @Override
    public String moveText(long move) {
        if (Moves.jumps(move) <= 1) {
            return Checkers.GRID.moveText(fromSquare(move), toSquare(move));
        }
        var text = new StringJoiner("-");
        for (int square : Moves.route(move)) {
            text.add(Squares.name(square));
        }
        return text.toString();
    }

    @Override
    public List<Step> steps(long move) {
        int[] route = Moves.route(move);
        var steps = new ArrayList<>(List.of(new Step(Step.Kind.ORIGIN, Squares.cell(route[0]))));
        for (int leg = 1; leg < route.length; leg++) {
            int cell = Squares.cell(route[leg]);
            int passed = Squares.cell((route[leg - 1] + route[leg]) / 2);
            steps.add(Moves.jumps(move) == 0 ? new Step(Step.Kind.LEG, cell) : Step.jump(cell, passed));
        }
        return steps;
    }

    @Override
    public @Nullable String refusal(String text, List<Integer> cells) {
        return Refusals.explain(this, text);
    }

    @Override
    public String text() {
        return Fen.write(this);
    }

    @Override
    public long touchedCells(long move) {
        long cells = 0;
        for (long left = bit(fromSquare(move)) | bit(toSquare(move)) | Moves.taken(move); left != 0; left &= left - 1) {
            cells |= 1L << Squares.cell(Long.numberOfTrailingZeros(left));
        }
        return cells;
    }

    @Override
    public boolean isForcing(long move) {
        return Moves.jumps(move) > 0 || Moves.crowns(move);
    }

    @Override
    public void forcingMoves(MoveList moves) {
        moves.clear();
        MoveGenerator.addMoves(this, Squares.kingRow(side), moves);
    }

    @Override
    public boolean forbidsStandingPat() {
        return mustJump();
    }
}
