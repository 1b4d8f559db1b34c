package io.turnwise.bots.go;

import static io.turnwise.bots.go.Board.BLACK;
import static io.turnwise.bots.go.Board.EDGE;
import static io.turnwise.bots.go.Board.WHITE;
import static io.turnwise.bots.go.Points.AROUND;

import java.util.stream.IntStream;

/** The playouts' policy as tables of factors, whose product is a move's weight. It is immutable. */
final class PlayoutWeights {
    /** The weight of a shape whose features sum to 0. Weights are whole numbers, so that running totals stay exact. */
    private static final float UNIT = 64;

    private final char[] shapes = new char[2 * Shape.LIMIT];

    /** Numbers the colourings that can occur, so that their contacts lie close together in memory. */
    private final char[] colorings = new char[Shape.COLORS + 1];

    private final float[] contacts;
    private final float[] replies = new float[Long.SIZE];
    private final float[] selfAtaris = new float[Tactics.WASTEFUL + 1];

    PlayoutWeights(Policy policy) {
        Policy.Sum sum = policy.newSum();
        int[] possible = IntStream.rangeClosed(0, Shape.COLORS)
                .filter(PlayoutWeights::hasStraightEdges)
                .toArray();
        contacts = new float[possible.length * AROUND];
        for (int i = 0; i < possible.length; i++) {
            colorings[possible[i]] = (char) i;
            addShapes(possible[i], sum);
            addContacts(possible[i], sum);
        }
        for (int bit = 0; bit < replies.length; bit++) {
            sum.add(Feature.PLAYOUT_REPLY.key(bit));
            replies[bit] = exp(sum.take());
        }
        for (int stones = 0; stones < Tactics.WASTEFUL; stones++) {
            sum.add(Feature.PLAYOUT_SELF_ATARI.key(stones));
            selfAtaris[stones] = Math.min(1, exp(sum.take()));
        }
    }

    /** Whether a diagonal is off the board just where a point beside it is. */
    private static boolean hasStraightEdges(int shape) {
        for (int direction = 0; direction < 4; direction++) {
            boolean beside = Shape.color(shape, direction) == EDGE || Shape.color(shape, (direction + 1) % 4) == EDGE;
            if (beside != (Shape.color(shape, direction + 4) == EDGE)) {
                return false;
            }
        }
        return true;
    }

    private void addShapes(int colors, Policy.Sum sum) {
        int stones = 0;
        for (int direction = 0; direction < 4; direction++) {
            int color = Shape.color(colors, direction);
            stones |= color == BLACK || color == WHITE ? Shape.atariBit(direction) : 0;
        }
        for (int shape = colors; shape < Shape.LIMIT; shape += Shape.atariBit(0)) {
            if ((shape & ~stones) == colors && !Shape.isSuicide(shape, BLACK) && !Shape.isEye(shape, BLACK)) {
                PlayoutFeatures.describeShape(shape, sum);
                char weight = (char) Math.max(1, Math.min(Character.MAX_VALUE, UNIT * exp(sum.take())));
                shapes[index(shape, BLACK)] = weight;
                shapes[index(Shape.inverted(shape), WHITE)] = weight;
            }
        }
    }

    private void addContacts(int colors, Policy.Sum sum) {
        for (int direction = 0; direction < AROUND; direction++) {
            if (Shape.color(colors, direction) == WHITE) {
                PlayoutFeatures.describeContact(colors, direction, sum);
                contacts[colorings[colors] * AROUND + direction] = Math.max(1, exp(sum.take()));
            }
        }
    }

    private static int index(int shape, int mover) {
        return 2 * shape + mover - BLACK;
    }

    private static float exp(float sum) {
        return (float) StrictMath.exp(sum);
    }

    /** A {@link WeightedPoints#pair}. A side's weight is 0 for its suicide and for its eye. */
    long shape(int shape) {
        return WeightedPoints.pair(shapes[index(shape, BLACK)], shapes[index(shape, WHITE)]);
    }

    /** The factor for a move that has the last one in this direction: at least 1. */
    float contact(int shape, int mover, int direction) {
        int colors = (mover == BLACK ? shape : Shape.inverted(shape)) & Shape.COLORS;
        return contacts[colorings[colors] * AROUND + direction];
    }

    /** The factor for a move with these {@link Replies#bits}. */
    float replies(long bits) {
        float factor = 1;
        for (long left = bits; left != 0; left &= left - 1) {
            factor *= replies[Long.numberOfTrailingZeros(left)];
        }
        return factor;
    }

    /** The factor for a {@link Tactics#selfAtari}: at most 1, and 0 if it is wasteful. */
    float selfAtari(int stones) {
        return selfAtaris[stones];
    }
}
