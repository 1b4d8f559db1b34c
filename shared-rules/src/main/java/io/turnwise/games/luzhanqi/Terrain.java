package io.turnwise.games.luzhanqi;

import io.turnwise.rules.Grid;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Luzhanqi's camps, headquarters, roads and railways. A set of points is a {@code long}, with a1 as bit 0. */
public final class Terrain {
    public static final Grid GRID = new Grid(5, 12);
    public static final long CAMPS = points("b3 d3 c4 b5 d5 b8 d8 c9 b10 d10");
    public static final long HEADQUARTERS = points("b1 d1 b12 d12");

    private static final long SIDE_LINES = points("a2 a3 a4 a5 a6 a7 a8 a9 a10 a11") * 0b10001;
    private static final long CROSS_LINES = points("a2 a6 a7 a11") * 0b11111;

    /** The points with a railway link to the next point up, and those with one to the next point on the right. */
    private static final long RAILS_UP = (SIDE_LINES & SIDE_LINES >>> 5) | points("c6");

    private static final long RAILS_RIGHT = points("a2 a6 a7 a11") * 0b1111;

    private static final long[] LINKS =
            IntStream.range(0, GRID.size()).mapToLong(Terrain::links).toArray();

    private Terrain() {}

    public static boolean holds(long points, int point) {
        return (points >>> point & 1) != 0;
    }

    /** Where a piece could step or ride, up to and including the first occupied point on each way. */
    public static long reach(int from, long occupied, boolean engineer) {
        long origin = 1L << from;
        if (((SIDE_LINES | CROSS_LINES) & origin) == 0) {
            return LINKS[from];
        }
        long rides = engineer
                ? flood(origin, occupied, RAILS_UP, RAILS_RIGHT)
                : flood(origin, occupied, RAILS_UP, 0) | flood(origin, occupied, 0, RAILS_RIGHT);
        return LINKS[from] | (rides & ~origin);
    }

    private static long flood(long origin, long occupied, long up, long right) {
        long reached = origin;
        for (long front = origin; front != 0; front &= ~occupied) {
            front = ((front & up) << 5 | (front >>> 5 & up) | (front & right) << 1 | (front >>> 1 & right)) & ~reached;
            reached |= front;
        }
        return reached;
    }

    private static long links(int point) {
        long links = 0;
        for (int up = -1; up <= 1; up++) {
            for (int right = -1; right <= 1; right++) {
                int next = GRID.step(point, right, up);
                if (next == Grid.NO_SQUARE || next == point) {
                    continue;
                }
                boolean mountain = (point < 30) != (next < 30) && point % 5 % 2 == 1;
                boolean diagonal = up != 0 && right != 0;
                if (diagonal ? holds(CAMPS, point) || holds(CAMPS, next) : !mountain) {
                    links |= 1L << next;
                }
            }
        }
        return links;
    }

    private static long points(String names) {
        return Arrays.stream(names.split(" "))
                .mapToLong(name -> 1L << GRID.square(name))
                .sum();
    }
}
