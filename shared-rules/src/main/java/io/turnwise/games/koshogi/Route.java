package io.turnwise.games.koshogi;

import static io.turnwise.games.koshogi.Geometry.GRID;

import io.turnwise.rules.Position;

/**
 * A route, packed in a {@code long}: the origin, then up to five <em>steps</em>, each the end of a leg or the cell of a
 * shot. Every step shifts the earlier ones up by ten bits, so that of two routes the lower number is the one that the
 * canonical text prefers: fewer cells first, then the lower cell at the first difference.
 */
final class Route {
    static final int MAX_STEPS = 5;

    private static final int STEP_BITS = 10;
    private static final int STEP_MASK = (1 << STEP_BITS) - 1;

    private Route() {}

    /** The route that has not yet left its origin. */
    static long at(int origin) {
        return origin + 1L;
    }

    static long withLeg(long route, int cell) {
        return route << STEP_BITS | (long) cell << 1;
    }

    static long withShot(long route, int cell) {
        return withLeg(route, cell) | 1;
    }

    static int steps(long route) {
        return (Long.SIZE - 1 - Long.numberOfLeadingZeros(route)) / STEP_BITS;
    }

    static int origin(long route) {
        return (int) (route >>> (STEP_BITS * steps(route))) - 1;
    }

    /** The route as far as its first so many steps. */
    static long prefix(long route, int steps) {
        return route >>> (STEP_BITS * (steps(route) - steps));
    }

    /** The cell of a step, counted from 0. */
    static int cell(long route, int step) {
        return ((int) prefix(route, step + 1) & STEP_MASK) >> 1;
    }

    static boolean isShot(long route, int step) {
        return (prefix(route, step + 1) & 1) != 0;
    }

    /** Where the mover stands afterwards. */
    static int end(long route) {
        for (; route > STEP_MASK; route >>>= STEP_BITS) {
            if ((route & 1) == 0) {
                return ((int) route & STEP_MASK) >> 1;
            }
        }
        return (int) route - 1;
    }

    /** Whether the route names a cell, as its origin or in a step. */
    static boolean names(long route, int cell) {
        for (; route > STEP_MASK; route >>>= STEP_BITS) {
            if ((route & STEP_MASK) >> 1 == cell) {
                return true;
            }
        }
        return route == at(cell);
    }

    static String text(long route) {
        var text = new StringBuilder(GRID.name(origin(route)));
        for (int step = 0; step < steps(route); step++) {
            text.append(isShot(route, step) ? 'x' : '-').append(GRID.name(cell(route, step)));
        }
        return text.toString();
    }

    /** Reads what {@link #text} writes, legal or not; anything else is {@link Position#NO_MOVE}. */
    static long parse(String text) {
        long route = 0;
        int start = 0;
        for (int end = 0; end <= text.length(); end++) {
            if (end < text.length() && text.charAt(end) != '-' && text.charAt(end) != 'x') {
                continue;
            }
            int cell = GRID.square(text.substring(start, end));
            if (cell == Geometry.OFF_BOARD || (start > 0 && steps(route) == MAX_STEPS)) {
                return Position.NO_MOVE;
            }
            route = start == 0
                    ? at(cell)
                    : text.charAt(start - 1) == 'x' ? withShot(route, cell) : withLeg(route, cell);
            start = end + 1;
        }
        return route;
    }
}
