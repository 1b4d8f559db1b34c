package io.turnwise.games.morris;

import static io.turnwise.games.morris.Points.NONE;
import static io.turnwise.games.morris.Points.bit;

import io.turnwise.rules.MoveList;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A position of either game, on the bitboards of {@link Points}.
 *
 * <p>A move is {@code to | from << 5 | removed << 10}, with {@link Points#NONE} for a part that it lacks.
 */
final class MorrisPosition implements Position {
    private static final int NO_REMOVAL = NONE << 10;
    private static final int[] NEIGHBOURS =
            IntStream.range(0, 32).map(point -> Points.neighbours(bit(point))).toArray();

    /** Filled on demand. Threads may race, but strings are immutable and they all write the same one. */
    private static final String[] MOVE_TEXTS = new String[(NONE + 1) << 10];

    private final Variant variant;
    private int side;
    private int friends;
    private int enemies;

    /** Both hands together. The seats place in turn, so the mover holds the larger half. */
    private int unplaced;

    MorrisPosition(Variant variant, int side, int friends, int enemies, int unplaced) {
        this.variant = variant;
        this.side = side;
        this.friends = friends;
        this.enemies = enemies;
        this.unplaced = unplaced;
    }

    @Override
    public Seat toMove() {
        return Seat.of(side);
    }

    @Override
    public void legalMoves(MoveList moves) {
        moves.clear();
        if (hasTooFewTokens()) {
            return;
        }
        int empty = empty();
        int completions = Points.completions(friends);
        if (unplaced > 0) {
            addSteps(moves, NONE, empty, empty & completions);
            return;
        }
        boolean flies = flies();
        for (int origins = flies ? friends : friends & Points.neighbours(empty); origins != 0; origins &= origins - 1) {
            int from = Integer.numberOfTrailingZeros(origins);
            int targets = flies ? empty : empty & NEIGHBOURS[from];
            addSteps(moves, from, targets, (targets & completions) == 0 ? 0 : targets & mills(from));
        }
    }

    private void addSteps(MoveList moves, int from, int targets, int mills) {
        int removable = mills == 0 ? 0 : removable();
        int removing = removable == 0 ? 0 : mills;
        for (int rest = targets ^ removing; rest != 0; rest &= rest - 1) {
            moves.add(Integer.numberOfTrailingZeros(rest) | from << 5 | NO_REMOVAL);
        }
        for (; removing != 0; removing &= removing - 1) {
            int step = Integer.numberOfTrailingZeros(removing) | from << 5;
            for (int victims = removable; victims != 0; victims &= victims - 1) {
                moves.add(step | Integer.numberOfTrailingZeros(victims) << 10);
            }
        }
    }

    /** Where the token from this point, or from the hand, would make a mill. */
    private int mills(int from) {
        return Points.completions(friends & ~bit(from));
    }

    private int removable() {
        return variant.removable(enemies);
    }

    private int empty() {
        return Points.ALL ^ friends ^ enemies;
    }

    private boolean flies() {
        return variant.flies(friends);
    }

    private boolean hasTooFewTokens() {
        return Integer.bitCount(friends) + ((unplaced + 1) >> 1) < Variant.MIN_TOKENS;
    }

    @Override
    public @Nullable Result result() {
        if (hasTooFewTokens()) {
            return Result.win(toMove().other(), Result.Reason.GOAL);
        }
        return unplaced > 0 || (Points.neighbours(friends) & empty()) != 0 || flies()
                ? null
                : variant.blocked(toMove());
    }

    @Override
    public void make(long move) {
        int moved = friends ^ bit(from(move)) ^ bit(to(move));
        friends = enemies ^ bit(removed(move));
        enemies = moved;
        unplaced -= from(move) == NONE ? 1 : 0;
        side ^= 1;
    }

    @Override
    public void unmake(long move) {
        int restored = friends ^ bit(removed(move));
        friends = enemies ^ bit(from(move)) ^ bit(to(move));
        enemies = restored;
        unplaced += from(move) == NONE ? 1 : 0;
        side ^= 1;
    }

    /** The whole position fits in 54 bits and every step below can be undone, so no two positions collide. */
    @Override
    public long hash() {
        long bits = friends | (long) enemies << 24 | (long) unplaced << 48 | (long) side << 53;
        bits = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
        return bits ^ bits >>> 31;
    }

    @Override
    public int pieceAt(int cell) {
        return (friends >>> cell & 1) * Pieces.code(side, 0) + (enemies >>> cell & 1) * Pieces.code(side ^ 1, 0);
    }

    @Override
    public int inHand(int piece) {
        return (piece == Pieces.code(side, 0) ? unplaced + 1 : unplaced) >> 1;
    }

    @Override
    public int victim(long move) {
        return removed(move) == NONE ? Pieces.NONE : Pieces.code(side ^ 1, 0);
    }

    @Override
    public boolean isProgress(long move) {
        return from(move) == NONE || removed(move) != NONE;
    }

    @Override
    public long touchedCells(long move) {
        return bit(from(move)) | bit(to(move)) | bit(removed(move));
    }

    @Override
    public void forcingMoves(MoveList moves) {
        int reach = unplaced > 0 || flies() ? Points.ALL : Points.neighbours(friends);
        if ((Points.completions(friends) & empty() & reach) == 0) {
            moves.clear();
        } else {
            legalMoves(moves);
        }
    }

    @Override
    public String moveText(long move) {
        String text = MOVE_TEXTS[(int) move];
        if (text == null) {
            text = (from(move) == NONE ? "" : Points.name(from(move)) + "-")
                    + Points.name(to(move))
                    + (removed(move) == NONE ? "" : "x" + Points.name(removed(move)));
            MOVE_TEXTS[(int) move] = text;
        }
        return text;
    }

    @Override
    public long parseMove(String text) {
        int stepLength = unplaced > 0 ? 2 : 5;
        if (text.length() != stepLength && text.length() != stepLength + 3) {
            return NO_MOVE;
        }
        int from = unplaced > 0 ? NONE : Points.named(text, 0);
        int to = Points.named(text, stepLength - 2);
        int removed = text.length() == stepLength ? NONE : Points.named(text, stepLength + 1);
        boolean reaches =
                unplaced > 0 || ((friends & bit(from)) != 0 && (flies() || (NEIGHBOURS[from] & bit(to)) != 0));
        if (!reaches || (empty() & bit(to)) == 0) {
            return NO_MOVE;
        }
        int removable = (mills(from) & bit(to)) == 0 ? 0 : removable();
        boolean removesRightly = removable == 0 ? removed == NONE : (removable & bit(removed)) != 0;
        long move = to | from << 5 | removed << 10;
        return removesRightly && moveText(move).equals(text) ? move : NO_MOVE;
    }

    @Override
    public String resultDetail() {
        return MillGame.SEATS.get(side) + (hasTooFewTokens() ? " has only two tokens left" : " is blocked");
    }

    @Override
    public @Nullable String refusal(String text, List<Integer> cells) {
        int stepCells = unplaced > 0 ? 1 : 2;
        boolean slides = cells.size() > 1 && (friends & bit(cells.get(0))) != 0;
        if (cells.size() < stepCells || cells.size() > stepCells + 1 || (unplaced > 0 && slides)) {
            return unplaced > 0
                    ? "while you have tokens in hand, a move places one on a point, as in d2"
                    : "all tokens are placed, so a move names two points, as in d2-d3";
        }
        int from = unplaced > 0 ? NONE : cells.get(0);
        int to = cells.get(stepCells - 1);
        if (from != NONE && !slides) {
            return "you have no token on " + Points.name(from);
        }
        if ((empty() & bit(to)) == 0) {
            return Points.name(to) + " is occupied";
        }
        if (from != NONE && !flies() && (NEIGHBOURS[from] & bit(to)) == 0) {
            return "a token slides along a line to the next point";
        }
        return removalRefusal((mills(from) & bit(to)) != 0, cells.size() > stepCells ? cells.get(stepCells) : NONE);
    }

    private @Nullable String removalRefusal(boolean makesMill, int removed) {
        if (removed == NONE) {
            return makesMill && removable() != 0
                    ? "the mill needs a removal, so add x and an enemy token's point, such as x"
                            + Points.name(Integer.numberOfTrailingZeros(removable()))
                    : null;
        }
        if (!makesMill) {
            return "only a move that makes a mill removes a token";
        }
        if ((enemies & bit(removed)) == 0) {
            return "there is no enemy token on " + Points.name(removed);
        }
        return (removable() & bit(removed)) == 0 ? "the token on " + Points.name(removed) + " is safe in a mill" : null;
    }

    @Override
    public String text() {
        return MorrisText.format(this);
    }

    @Override
    public MorrisPosition copy() {
        return new MorrisPosition(variant, side, friends, enemies, unplaced);
    }

    private static int to(long move) {
        return (int) move & 31;
    }

    private static int from(long move) {
        return (int) move >>> 5 & 31;
    }

    private static int removed(long move) {
        return (int) move >>> 10;
    }
}
