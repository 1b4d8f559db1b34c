package io.turnwise.games.checkers;

import io.turnwise.rules.MoveList;

/**
 * Packed moves. From the lowest bit: the start (6 bits), the end (6), whether a man is crowned (1), the number of jumps
 * (4), and for each of at most nine jumps its direction (2) and whether it takes a king (1). So two routes are two
 * moves, and a move holds all that it takes to unmake it.
 */
final class Moves {
    private static final long END = 63 << 6;
    private static final long CROWNS = 1 << 12;
    private static final int COUNT_SHIFT = 13;
    private static final int ROUTE_SHIFT = 17;
    private static final long KINGS_TAKEN = 0444444444L << ROUTE_SHIFT;

    private Moves() {}

    private static long step(int from, int to) {
        return from | to << 6;
    }

    /** Adds the step to each target from the square that is a stride before it. */
    static void addSteps(int stride, long targets, boolean crowning, MoveList moves) {
        moves.addEach(targets, (crowning ? CROWNS : 0) - stride, step(1, 1));
    }

    /** A piece about to jump, from which {@link #withJump} builds the move. */
    static long standing(int square) {
        return step(square, square);
    }

    static long withJump(long move, int direction, boolean takesKing) {
        long jump = (long) (takesKing ? direction | 4 : direction) << (ROUTE_SHIFT + 3 * jumps(move));
        long end = toSquare(move) + 2L * Squares.stride(direction);
        return ((move & ~END) | end << 6 | jump) + (1 << COUNT_SHIFT);
    }

    static long crowning(long move) {
        return move | CROWNS;
    }

    static int fromSquare(long move) {
        return (int) move & 63;
    }

    static int toSquare(long move) {
        return (int) move >> 6 & 63;
    }

    static boolean crowns(long move) {
        return (move & CROWNS) != 0;
    }

    static int jumps(long move) {
        return (int) move >> COUNT_SHIFT & 15;
    }

    /** The step from where a jump begins to the piece that it takes. */
    static int stride(long move, int jump) {
        return Squares.stride((int) (move >> (ROUTE_SHIFT + 3 * jump)) & 3);
    }

    static boolean takesKing(long move, int jump) {
        return (move >> (ROUTE_SHIFT + 3 * jump) & 4) != 0;
    }

    static boolean takesAnyKing(long move) {
        return (move & KINGS_TAKEN) != 0;
    }

    /** The squares of the pieces that the move takes. */
    static long taken(long move) {
        long taken = 0;
        for (int jump = 0, square = fromSquare(move); jump < jumps(move); square += 2 * stride(move, jump++)) {
            taken |= Squares.bit(square + stride(move, jump));
        }
        return taken;
    }

    /** The start and every landing square. */
    static int[] route(long move) {
        int[] route = new int[Math.max(1, jumps(move)) + 1];
        route[0] = fromSquare(move);
        for (int jump = 0; jump < jumps(move); jump++) {
            route[jump + 1] = route[jump] + 2 * stride(move, jump);
        }
        route[route.length - 1] = toSquare(move);
        return route;
    }
}
