package io.turnwise.bots.army;

import io.turnwise.rules.Grid;
import io.turnwise.rules.Seat;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** The cells of a board and the lines between them. */
final class BoardGeometry {
    static final int WIDEST_ZONE = 3;

    /** More steps than any path has. */
    static final int FAR = 40;

    final Grid grid;

    /** From each cell, the lines that a runner can follow, nearest cell first. */
    final int[][][] lines;

    /** From each cell, the first cell of each line. */
    final int[][] neighbours;

    /** Cells on which a piece cannot be attacked. */
    final boolean[] camps;

    /** Cells that a piece can never leave. */
    final boolean[] headquarters;

    /** By radius, two words for each cell: the cells that an ordinary piece reaches in so many moves. */
    private final long[][] zones;

    /** For each cell, two words for each of its lines. */
    final long[][] lineSets;

    /** @param allRun whether an ordinary piece follows whole lines */
    BoardGeometry(
            Grid grid,
            IntFunction<Stream<int[]>> linesFrom,
            IntPredicate isCamp,
            IntPredicate isHeadquarters,
            boolean allRun) {
        this.grid = grid;
        int size = grid.size();
        lines = new int[size][][];
        neighbours = new int[size][];
        lineSets = new long[size][];
        camps = new boolean[size];
        headquarters = new boolean[size];
        for (int cell = 0; cell < size; cell++) {
            lines[cell] = linesFrom.apply(cell).filter(line -> line.length > 0).toArray(int[][]::new);
            neighbours[cell] =
                    Arrays.stream(lines[cell]).mapToInt(line -> line[0]).toArray();
            lineSets[cell] = new long[2 * lines[cell].length];
            for (int line = 0; line < lines[cell].length; line++) {
                for (int member : lines[cell][line]) {
                    lineSets[cell][2 * line + member / 64] |= 1L << member;
                }
            }
            camps[cell] = isCamp.test(cell);
            headquarters[cell] = isHeadquarters.test(cell);
        }
        zones = new long[WIDEST_ZONE + 1][2 * size];
        for (int cell = 0; cell < size; cell++) {
            zones[0][2 * cell + cell / 64] = 1L << cell;
        }
        for (int radius = 1; radius <= WIDEST_ZONE; radius++) {
            widen(zones[radius - 1], zones[radius], allRun);
        }
    }

    private void widen(long[] inner, long[] outer, boolean allRun) {
        System.arraycopy(inner, 0, outer, 0, inner.length);
        for (int cell = 0; cell < size(); cell++) {
            for (int[] line : lines[cell]) {
                for (int i = 0; i < (allRun ? line.length : 1); i++) {
                    outer[2 * cell] |= inner[2 * line[i]];
                    outer[2 * cell + 1] |= inner[2 * line[i] + 1];
                }
            }
        }
    }

    int size() {
        return grid.size();
    }

    /** Whether a set of cells, given as two words, has one within so many moves of a cell. */
    boolean isNear(int cell, int radius, long low, long high) {
        return ((zones[radius][2 * cell] & low) | (zones[radius][2 * cell + 1] & high)) != 0;
    }

    boolean isNear(int cell, int radius, int other) {
        return (zones[radius][2 * cell + (other >> 6)] >>> other & 1) != 0;
    }

    /** One word of the cells that are exactly so many moves from a cell. */
    long ring(int cell, int radius, int word) {
        return zones[radius][2 * cell + word] & ~zones[radius - 1][2 * cell + word];
    }

    /** The steps along ranks and files between two cells, whatever lies in the way. */
    int distance(int one, int other) {
        int files = grid.files();
        return Math.abs(one % files - other % files) + Math.abs(one / files - other / files);
    }

    /** The single steps from a cell to each, around those that are blocked; {@link #FAR} where there is no way. */
    int[] distances(int origin, IntPredicate isBlocked) {
        var distances = new int[size()];
        Arrays.fill(distances, FAR);
        var queue = new int[size()];
        int end = 0;
        queue[end++] = origin;
        distances[origin] = 0;
        for (int next = 0; next < end; next++) {
            int distance = distances[queue[next]] + 1;
            for (int neighbour : neighbours[queue[next]]) {
                if (distance < distances[neighbour] && !isBlocked.test(neighbour)) {
                    distances[neighbour] = distance;
                    queue[end++] = neighbour;
                }
            }
        }
        return distances;
    }

    /** The cell's rank, counted from 0 at the owner's back rank. */
    int depth(Seat owner, int cell) {
        int rank = cell / grid.files();
        return owner == Seat.FIRST ? rank : grid.ranks() - 1 - rank;
    }
}
