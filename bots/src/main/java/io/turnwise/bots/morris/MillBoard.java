package io.turnwise.bots.morris;

import io.turnwise.bots.net.Features;
import io.turnwise.rules.Cell;
import io.turnwise.rules.Game;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;

/** The lines and symmetries of the Morris board, worked out from a game's cells. A set of points is a bit a cell. */
final class MillBoard {
    static final int POINTS = 24;
    static final int ALL = (1 << POINTS) - 1;

    private static final int CENTRE = 3;

    private final int[] neighbours = new int[POINTS];

    /** For each point, the rest of its row and the rest of its column. */
    private final int[] partners = new int[2 * POINTS];

    /** By symmetry, byte of a set and the value of that byte. */
    private final int[][] images;

    MillBoard(Game game) {
        List<Cell> cells = game.description().cells();
        for (int point = 0; point < POINTS; point++) {
            addLine(cells, point, 0, Cell::y, Cell::x);
            addLine(cells, point, 1, Cell::x, Cell::y);
        }
        var features = new Features(game);
        images = new int[features.symmetries()][3 * 256];
        for (int symmetry = 0; symmetry < images.length; symmetry++) {
            for (int point = 0; point < POINTS; point++) {
                int image = features.imageOfCell(symmetry, point);
                for (int bits = 0; bits < 256; bits++) {
                    images[symmetry][point / 8 * 256 + bits] |= (bits >> (point % 8) & 1) << image;
                }
            }
        }
    }

    /** A line is the points of a row or column, except that none crosses the centre. Its middle touches its ends. */
    private void addLine(List<Cell> cells, int point, int line, ToIntFunction<Cell> across, ToIntFunction<Cell> along) {
        Cell cell = cells.get(point);
        List<Cell> members = cells.stream()
                .filter(other -> across.applyAsInt(other) == across.applyAsInt(cell))
                .filter(other -> across.applyAsInt(cell) != CENTRE
                        || (along.applyAsInt(other) < CENTRE) == (along.applyAsInt(cell) < CENTRE))
                .sorted(Comparator.comparingInt(along))
                .toList();
        for (Cell other : members) {
            int steps = Math.abs(members.indexOf(other) - members.indexOf(cell));
            partners[2 * point + line] |= steps > 0 ? 1 << cells.indexOf(other) : 0;
            neighbours[point] |= steps == 1 ? 1 << cells.indexOf(other) : 0;
        }
    }

    int neighbours(int point) {
        return neighbours[point];
    }

    /** Whether a token on the point stands in a mill with two of these. */
    boolean inMill(int point, int tokens) {
        return (partners[2 * point] & ~tokens) == 0 || (partners[2 * point + 1] & ~tokens) == 0;
    }

    int symmetries() {
        return images.length;
    }

    int image(int symmetry, int points) {
        int[] table = images[symmetry];
        return table[points & 255] | table[256 + (points >> 8 & 255)] | table[512 + (points >> 16)];
    }
}
