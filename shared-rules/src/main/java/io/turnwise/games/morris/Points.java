package io.turnwise.games.morris;

import io.turnwise.rules.Cell;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The 24 points, and sets of them as bitboards.
 *
 * <p>Each ring is a byte, the outer one lowest, and runs clockwise from its top left corner. Corners are thus the even
 * bits, and a few rotations answer a question for all points at once.
 */
public final class Points {
    public static final int COUNT = 24;
    public static final int ALL = (1 << COUNT) - 1;

    /** Stands for no point. */
    static final int NONE = COUNT;

    static final List<Cell> CELLS = Stream.of(
                    "a7 d7 g7 g4 g1 d1 a1 a4 b6 d6 f6 f4 f2 d2 b2 b4 c5 d5 e5 e4 e3 d3 c3 c4".split(" ", -1))
            .map(name -> new Cell(name, name.charAt(0) - 'a', name.charAt(1) - '1'))
            .toList();

    private static final int CORNERS = 0x555555;
    private static final int MIDDLES = 0xAAAAAA;
    private static final int[] BY_COORDINATES = new int[7 * 7];

    static {
        Arrays.fill(BY_COORDINATES, NONE);
        for (int point = 0; point < COUNT; point++) {
            BY_COORDINATES[7 * CELLS.get(point).y() + CELLS.get(point).x()] = point;
        }
    }

    private Points() {}

    /** The set of one point, or the empty set for {@link #NONE}. */
    static int bit(int point) {
        return (1 << point) & ALL;
    }

    static String name(int point) {
        return CELLS.get(point).id();
    }

    /** The point named by the two characters at an index, or {@link #NONE}. */
    static int named(String text, int index) {
        int x = text.charAt(index) - 'a';
        int y = text.charAt(index + 1) - '1';
        return x >= 0 && x < 7 && y >= 0 && y < 7 ? BY_COORDINATES[7 * y + x] : NONE;
    }

    /** The points adjacent to any of these. */
    public static int neighbours(int points) {
        int middles = points & MIDDLES;
        return clockwise(points) | anticlockwise(points) | ((middles << 8 | middles >>> 8) & ALL);
    }

    /** The points that have a line whose other two points are among these. */
    public static int completions(int points) {
        int ahead = clockwise(points);
        int behind = anticlockwise(points);
        int alongRings = (ahead & clockwise(ahead)) | (behind & anticlockwise(behind));
        int acrossRings = (points << 8 | points >>> 16) & (points << 16 | points >>> 8);
        return (alongRings & CORNERS) | (((ahead & behind) | acrossRings) & MIDDLES);
    }

    private static int clockwise(int points) {
        return (points << 1 & 0xFEFEFE) | (points >>> 7 & 0x010101);
    }

    private static int anticlockwise(int points) {
        return (points >>> 1 & 0x7F7F7F) | (points << 7 & 0x808080);
    }
}
