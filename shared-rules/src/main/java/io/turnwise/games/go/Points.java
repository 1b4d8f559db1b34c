package io.turnwise.games.go;

import io.turnwise.rules.Cell;
import io.turnwise.rules.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** The points of a board of one size. Point 0 is {@code a1}, and the numbers run along each row in turn. */
final class Points {
    static final List<Integer> SIZES = List.of(9, 13, 19);
    static final int NONE = Grid.NO_SQUARE;

    private static final String COLUMNS = "abcdefghjklmnopqrst";
    private static final Map<Integer, Points> BY_SIZE = new ConcurrentHashMap<>();

    private final int size;
    private final Grid grid;
    private final List<Cell> cells;
    private final int[][] neighbours;

    private Points(int size) {
        this.size = size;
        grid = new Grid(size, size);
        cells = List.copyOf(grid.cells().stream()
                .map(cell -> new Cell(COLUMNS.charAt(cell.x()) + Integer.toString(cell.y() + 1), cell.x(), cell.y()))
                .toList());
        neighbours = IntStream.range(0, count())
                .mapToObj(at -> IntStream.of(
                                grid.step(at, -1, 0), grid.step(at, 1, 0), grid.step(at, 0, -1), grid.step(at, 0, 1))
                        .filter(next -> next != NONE)
                        .toArray())
                .toArray(int[][]::new);
    }

    static Points of(int size) {
        return BY_SIZE.computeIfAbsent(size, Points::new);
    }

    int count() {
        return size * size;
    }

    /** The same points, for position texts. Its names do not skip the column i. */
    Grid grid() {
        return grid;
    }

    List<Cell> cells() {
        return cells;
    }

    int[] neighbours(int point) {
        return neighbours[point];
    }

    String name(int point) {
        return cells.get(point).id();
    }

    /** The point with exactly this name, or {@link #NONE}. */
    int named(String name) {
        if (name.length() < 2 || name.length() > 3) {
            return NONE;
        }
        int column = COLUMNS.indexOf(name.charAt(0));
        int row = name.length() == 2 ? name.charAt(1) - '1' : name.charAt(2) - '0' + 9;
        int point = row * size + column;
        return point >= 0 && point < count() && name(point).equals(name) ? point : NONE;
    }

    /** Where so many handicap stones stand, as GTP lays them out. */
    List<Integer> handicap(int stones) {
        int near = size == 9 ? 2 : 3;
        int far = size - 1 - near;
        int middle = size / 2;
        int[] columns = {near, far, near, far, near, far, middle, middle};
        int[] rows = {near, far, far, near, middle, middle, near, far};
        boolean centre = stones >= 5 && stones % 2 == 1;
        var points = new ArrayList<Integer>();
        for (int i = 0; i < (centre ? stones - 1 : stones); i++) {
            points.add(rows[i] * size + columns[i]);
        }
        if (centre) {
            points.add(middle * size + middle);
        }
        return points;
    }
}
