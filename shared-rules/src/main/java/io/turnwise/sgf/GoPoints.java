package io.turnwise.sgf;

import io.turnwise.rules.Cell;
import io.turnwise.rules.Game;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** SGF's names for the cells of a Go board: a letter for the column and one for the row, from the top left. */
final class GoPoints {
    static final int NONE = -1;

    private final List<Cell> cells;
    private final int size;

    GoPoints(Game game) {
        cells = game.description().cells();
        size = (int) Math.sqrt(cells.size());
    }

    int size() {
        return size;
    }

    String name(int cell) {
        return cells.get(cell).id();
    }

    /** The cell with this canonical name, whose columns skip the letter i. */
    int named(String name) {
        int column = name.charAt(0) - (name.charAt(0) > 'i' ? 'b' : 'a');
        return (Integer.parseInt(name, 1, name.length(), 10) - 1) * size + column;
    }

    String letters(int cell) {
        return new String(new char[] {(char) ('a' + cell % size), (char) ('a' + size - 1 - cell / size)});
    }

    /** The cell that a value names, or {@link #NONE}. Mail and editors may have wrapped a line inside it. */
    int at(String value) {
        String letters = (value.length() == 2 ? value : value.replaceAll("\\s", "")).toLowerCase(Locale.ROOT);
        if (letters.length() != 2) {
            return NONE;
        }
        int column = letters.charAt(0) - 'a';
        int row = letters.charAt(1) - 'a';
        return column >= 0 && column < size && row >= 0 && row < size ? (size - 1 - row) * size + column : NONE;
    }

    /** The cells of a point or of a rectangle such as {@code aa:cc}; none if it leaves the board. */
    int[] within(String value) {
        String[] corners = value.split(":", 2);
        int one = at(corners[0]);
        int other = at(corners[corners.length - 1]);
        if (one == NONE || other == NONE) {
            return new int[0];
        }
        int width = Math.abs(one % size - other % size) + 1;
        int height = Math.abs(one / size - other / size) + 1;
        int corner = Math.min(one / size, other / size) * size + Math.min(one % size, other % size);
        var within = new int[width * height];
        Arrays.setAll(within, i -> corner + i / width * size + i % width);
        return within;
    }
}
