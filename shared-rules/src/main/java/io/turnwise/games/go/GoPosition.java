package io.turnwise.games.go;

import io.turnwise.rules.Count;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Result;
import io.turnwise.rules.ScoredPosition;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Zobrist;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A position of Go, with the past that superko needs.
 *
 * <p>A move is {@code point | stones captured << 9}, or {@link #PASS}.
 */
final class GoPosition implements ScoredPosition {
    private static final int PASS = 511;
    private static final String PASS_TEXT = "pass";
    private static final int PASSES_TO_STOP = 2;

    private final Go game;
    private final Points points;
    private final Stones stones;
    private final PastBoards past;
    private final int[] prisoners;
    private Seat toMove;
    private int passes;
    private @Nullable Resumption resumption;

    /** For each move that can be unmade: the passes before it, then the points that it emptied. */
    private int[] undo = new int[64];

    private int undoSize;

    /** The hash that the stones would have after the move that {@link #placement} gave last. */
    private long hashAfter;

    GoPosition(Go game, Stones stones, Seat toMove) {
        this(game, stones, toMove, new PastBoards(stones.hash()), new int[2]);
    }

    private GoPosition(Go game, Stones stones, Seat toMove, PastBoards past, int[] prisoners) {
        this.game = game;
        this.stones = stones;
        this.toMove = toMove;
        this.past = past;
        this.prisoners = prisoners;
        points = stones.points();
    }

    @Override
    public Seat toMove() {
        return toMove;
    }

    @Override
    public void legalMoves(MoveList moves) {
        moves.clear();
        if (passes >= PASSES_TO_STOP) {
            return;
        }
        for (int point = 0; point < points.count(); point++) {
            long move = placement(point);
            if (move != NO_MOVE && !past.contains(hashAfter)) {
                moves.add(move);
            }
        }
        moves.add(PASS);
    }

    /** The move that puts a stone on a point, whatever it repeats; {@link #NO_MOVE} if it is occupied or suicide. */
    private long placement(int point) {
        if (point == Points.NONE || stones.at(point) != Stones.EMPTY) {
            return NO_MOVE;
        }
        int own = Stones.colour(toMove);
        int captured = capture(point);
        hashAfter = stones.hash() ^ Stones.key(point, own);
        restoreCaptured(captured);
        return captured > 0 || keepsLiberty(point, own) ? point | captured << 9 : NO_MOVE;
    }

    private boolean keepsLiberty(int point, int own) {
        for (int next : points.neighbours(point)) {
            if (stones.at(next) == Stones.EMPTY || (stones.at(next) == own && stones.surrounded(next, point) == 0)) {
                return true;
            }
        }
        return false;
    }

    /** Takes off the enemy chains whose last liberty is this point, and says how many stones they had. */
    private int capture(int point) {
        int enemy = Stones.colour(toMove.other());
        int captured = 0;
        for (int next : points.neighbours(point)) {
            int chain = stones.at(next) == enemy ? stones.surrounded(next, point) : 0;
            for (int i = 0; i < chain; i++) {
                stones.remove(stones.walked(i));
                remember(stones.walked(i));
            }
            captured += chain;
        }
        return captured;
    }

    private void restoreCaptured(int captured) {
        for (int i = 0; i < captured; i++) {
            stones.put(undo[--undoSize], Stones.colour(toMove.other()));
        }
    }

    private void remember(int value) {
        if (undoSize == undo.length) {
            undo = Arrays.copyOf(undo, 2 * undoSize);
        }
        undo[undoSize++] = value;
    }

    @Override
    public void make(long move) {
        remember(passes);
        if (move == PASS) {
            passes++;
        } else {
            passes = 0;
            if (captures(move)) {
                prisoners[toMove.ordinal()] += capture(point(move));
            }
            stones.put(point(move), Stones.colour(toMove));
            notePlayed(move, 1);
        }
        past.push(stones.hash());
        toMove = toMove.other();
    }

    @Override
    public void unmake(long move) {
        toMove = toMove.other();
        past.pop();
        if (move != PASS) {
            stones.remove(point(move));
            notePlayed(move, -1);
            restoreCaptured(capturedStones(move));
            prisoners[toMove.ordinal()] -= capturedStones(move);
        }
        passes = undo[--undoSize];
    }

    private void notePlayed(long move, int change) {
        if (resumption != null) {
            resumption.add(point(move), Stones.colour(toMove), change);
        }
    }

    @Override
    public @Nullable Result result() {
        return passes >= PASSES_TO_STOP ? counting(Set.of()).result() : null;
    }

    @Override
    public int passes() {
        return passes;
    }

    @Override
    public void resume() {
        passes = 0;
        resumption = resumption == null ? new Resumption(stones) : resumption;
    }

    @Override
    public int prisoners(Seat captor) {
        return prisoners[captor.ordinal()];
    }

    @Override
    public Count count(Set<Integer> dead) {
        return counting(dead).count();
    }

    private Counting counting(Set<Integer> dead) {
        return new Counting(game, stones, dead, this::prisoners, resumption);
    }

    @Override
    public long hash() {
        return stones.hash() ^ (toMove == Seat.FIRST ? 0 : Zobrist.SECOND_TO_MOVE);
    }

    @Override
    public int pieceAt(int cell) {
        return stones.at(cell);
    }

    @Override
    public int victim(long move) {
        return capturedStones(move) > 0 ? Stones.colour(toMove.other()) : Pieces.NONE;
    }

    @Override
    public List<Integer> captured(long move) {
        return Collections.nCopies(capturedStones(move), victim(move));
    }

    @Override
    public boolean isProgress(long move) {
        return true;
    }

    @Override
    public String moveText(long move) {
        return move == PASS ? PASS_TEXT : points.name(point(move));
    }

    @Override
    public long parseMove(String text) {
        if (text.equals(PASS_TEXT)) {
            return PASS;
        }
        long move = placement(points.named(text));
        return move == NO_MOVE || past.contains(hashAfter) ? NO_MOVE : move;
    }

    /** Servers differ on longer cycles, but none lets a ko be retaken at once. */
    @Override
    public long parseRecordedMove(String text) {
        if (text.equals(PASS_TEXT)) {
            return PASS;
        }
        long move = placement(points.named(text));
        return move == NO_MOVE || past.isPrevious(hashAfter) ? NO_MOVE : move;
    }

    @Override
    public String refusal(String text, List<Integer> cells) {
        String name = text.toLowerCase(Locale.ROOT);
        int point = points.named(name);
        if (point == Points.NONE) {
            return name.matches("i[0-9]+")
                    ? "there is no column i, as j follows h"
                    : "a move is pass, or a point from a1 to " + points.name(points.count() - 1);
        }
        if (stones.at(point) != Stones.EMPTY) {
            return name + " is occupied";
        }
        if (placement(point) == NO_MOVE) {
            return "it is suicide, as the stone would have no liberty and captures nothing";
        }
        return past.isPrevious(hashAfter)
                ? "a ko cannot be retaken at once"
                : "superko forbids it, as the stones have stood so before";
    }

    @Override
    public String text() {
        return PositionText.write(stones, toMove);
    }

    @Override
    public GoPosition copy() {
        var copy = new GoPosition(game, stones.copy(), toMove, new PastBoards(past), prisoners.clone());
        copy.passes = passes;
        copy.resumption = resumption == null ? null : resumption.copy();
        return copy;
    }

    private static int point(long move) {
        return (int) move & 511;
    }

    private static int capturedStones(long move) {
        return (int) move >>> 9;
    }
}
