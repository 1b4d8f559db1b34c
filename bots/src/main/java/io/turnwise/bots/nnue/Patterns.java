package io.turnwise.bots.nnue;

import io.turnwise.rules.Cell;
import java.util.ArrayList;
import java.util.List;

/**
 * The n-tuples of a game with one kind of piece: around each cell, as many rings of neighbours as fit, with a weight
 * for every way to fill them. They see mills and blockades exactly, which neurons only approach. With more kinds of
 * piece a table would cover too few cells to pay, so such a game has none.
 *
 * <p>A pattern's entry is the sum of a {@link #digit} from each row of the position, so it is updated just as a neuron
 * is. Patterns that are images of each other share a table. There is a second table for when pieces are in hand, and
 * for the second seat if the seats are not alike.
 */
public final class Patterns {
    private static final int STATES = 3;
    private static final int MAX_CELLS = 9;
    private static final int MAX_ENTRIES = 1 << 16;

    private final Features features;
    private final int phases;
    private final List<Tuple> patterns = new ArrayList<>();
    private int weights;

    private record Tuple(List<Integer> cells, int offset) {}

    Patterns(Features features, List<Cell> board) {
        this.features = features;
        phases = features.slots() > features.cells() ? 2 : 1;
        for (int cell = 0; cell < board.size() && features.kinds() == 1; cell++) {
            List<Integer> around = surroundings(cell, board);
            if (isNew(around)) {
                for (int symmetry = 0; symmetry < features.symmetries(); symmetry++) {
                    List<Integer> image = image(symmetry, around);
                    if (isNew(image)) {
                        patterns.add(new Tuple(image, weights));
                    }
                }
                weights += entries(around.size());
            }
        }
    }

    public int count() {
        return patterns.size();
    }

    /** How many weights all the tables hold. */
    public int weights() {
        return weights;
    }

    /** Where a pattern's table starts among the weights. */
    public int offset(int pattern) {
        return patterns.get(pattern).offset();
    }

    /** What a row adds to a pattern's entry. */
    public int digit(int pattern, int row) {
        List<Integer> cells = patterns.get(pattern).cells();
        int feature = row % features.count();
        if (feature == Features.BIAS) {
            return row == Features.BIAS ? 0 : phases * fillings(cells.size());
        }
        int slot = features.slot(feature);
        if (slot == features.cells()) {
            return fillings(cells.size());
        }
        int state = feature - features.feature(slot, 1) + 1;
        return cells.contains(slot) ? state * fillings(cells.indexOf(slot)) : 0;
    }

    private List<Integer> surroundings(int centre, List<Cell> board) {
        List<Integer> inner = List.of(centre);
        while (true) {
            var outer = new ArrayList<>(inner);
            for (int cell = 0; cell < board.size(); cell++) {
                for (int member : inner) {
                    if (!outer.contains(cell) && areNeighbours(member, cell, board)) {
                        outer.add(cell);
                    }
                }
            }
            if (outer.size() == inner.size() || outer.size() > MAX_CELLS || entries(outer.size()) > MAX_ENTRIES) {
                return inner;
            }
            inner = outer;
        }
    }

    /** Cells that only look adjacent, as across the middle of a Morris board, do not under every symmetry. */
    private boolean areNeighbours(int one, int other, List<Cell> board) {
        for (int symmetry = 0; symmetry < features.symmetries(); symmetry++) {
            Cell from = board.get(features.imageOfCell(symmetry, one));
            Cell to = board.get(features.imageOfCell(symmetry, other));
            if (!followEachOther(from, to, board)) {
                return false;
            }
        }
        return true;
    }

    /** Whether two cells are next in a row or a column, or are opposite corners of a full square of four. */
    private static boolean followEachOther(Cell from, Cell to, List<Cell> board) {
        int width = Math.abs(from.x() - to.x());
        int height = Math.abs(from.y() - to.y());
        int spanned = 0;
        for (Cell cell : board) {
            if ((cell.x() - from.x()) * (cell.x() - to.x()) <= 0 && (cell.y() - from.y()) * (cell.y() - to.y()) <= 0) {
                spanned++;
            }
        }
        return (width == 0 || height == 0) ? spanned == 2 : (width == 1 && height == 1 && spanned == 4);
    }

    private List<Integer> image(int symmetry, List<Integer> cells) {
        return cells.stream().map(cell -> features.imageOfCell(symmetry, cell)).toList();
    }

    private boolean isNew(List<Integer> cells) {
        return patterns.stream()
                .noneMatch(known ->
                        known.cells().size() == cells.size() && known.cells().containsAll(cells));
    }

    private int entries(int cells) {
        return fillings(cells) * phases * (features.rows() / features.count());
    }

    private static int fillings(int cells) {
        return (int) Math.pow(STATES, cells);
    }
}
