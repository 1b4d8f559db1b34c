package io.turnwise.bots.nnue;

import io.turnwise.rules.Cell;
import io.turnwise.rules.Game;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Symmetry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * How a game's positions become a network's inputs.
 *
 * <p>A position is a row of <em>slots</em>: the cells, each holding a piece code, then the hands, each holding a count.
 * Every state of a slot but 0 is a <em>feature</em>. A feature, as a seat sees it, picks a <em>row</em> of
 * weights. If the game says that its seats are alike they share their rows; else each has its own.
 *
 * <p>A large game has more features than self-play can teach or a small file hold. There the cells of a
 * <em>region</em>, a fifth of one rank, share their rows.
 */
public final class Features {
    /** The feature that every position has. */
    public static final int BIAS = 0;

    /** A game with more features than this is large. */
    private static final int MAX_BY_CELL = 1 << 14;

    private static final int REGIONS_PER_RANK = 5;

    private final List<Cell> board;
    private final int cells;
    private final int codes;
    private final int terms;
    private final int[] handCodes;
    private final int[] offsets;
    private final List<int[]> symmetries;
    private final int[][] rowsBySide;
    private final int rows;
    private final boolean byRegion;
    private final Patterns patterns;

    public Features(Game game) {
        this(game, true);
    }

    /** Features with rows of their own for every cell, however large the game, as older files have them. */
    public static Features byCell(Game game) {
        return new Features(game, false);
    }

    private Features(Game game, boolean allowsRegions) {
        Position start = game.start();
        board = game.description().cells();
        cells = board.size();
        codes = 2 * game.description().pieces().size();
        terms = game.termCount();
        IntUnaryOperator fullHand = code -> Math.max(start.inHand(code), start.inHand(enemyCode(code)));
        handCodes = IntStream.rangeClosed(1, codes)
                .filter(code -> fullHand.applyAsInt(code) > 0)
                .toArray();
        offsets = new int[slots() + 1];
        for (int slot = 0; slot < slots(); slot++) {
            offsets[slot + 1] = offsets[slot] + (slot < cells ? codes : fullHand.applyAsInt(handCodes[slot - cells]));
        }

        int[] identity = IntStream.range(0, count()).toArray();
        Optional<int[]> swap = game.symmetries().stream()
                .filter(Symmetry::swapsSeats)
                .findFirst()
                .map(this::permutation);
        byRegion = allowsRegions && count() > MAX_BY_CELL && kinds() > 1;
        int[] firstRows = byRegion ? regionRows() : identity;
        int perSeat = Arrays.stream(firstRows).max().orElseThrow() + 1;
        var secondRows = new int[count()];
        Arrays.setAll(
                secondRows,
                feature -> swap.isPresent() ? firstRows[swap.get()[feature]] : perSeat + firstRows[feature]);
        rows = swap.isPresent() ? perSeat : 2 * perSeat;
        rowsBySide = new int[][] {firstRows, secondRows};
        symmetries = closure(
                identity,
                game.symmetries().stream()
                        .filter(symmetry -> !symmetry.swapsSeats())
                        .map(this::permutation)
                        .toList());
        patterns = new Patterns(this, board);
    }

    public Patterns patterns() {
        return patterns;
    }

    /** Whether the game is large, so that cells share rows. */
    public boolean isByRegion() {
        return byRegion;
    }

    public int cells() {
        return cells;
    }

    /** A cell's row on the board, counted from 0. */
    public int rank(int cell) {
        return board.get(cell).y();
    }

    public int ranks() {
        return 1 + board.stream().mapToInt(Cell::y).max().orElseThrow();
    }

    public int slots() {
        return cells + handCodes.length;
    }

    public int kinds() {
        return codes / 2;
    }

    /** How many features there are. */
    public int count() {
        return offsets[slots()] + 1;
    }

    /** How many {@link Position#terms} the game has. */
    public int terms() {
        return terms;
    }

    public int rows() {
        return rows;
    }

    public int state(Position position, int slot) {
        return slot < cells ? position.pieceAt(slot) : Math.min(position.inHand(code(slot, 1)), states(slot));
    }

    /** A slot's highest state. */
    public int states(int slot) {
        return offsets[slot + 1] - offsets[slot];
    }

    /** The feature of a state above 0. */
    public int feature(int slot, int state) {
        return offsets[slot] + state;
    }

    /** The slot of a feature other than {@link #BIAS}. */
    int slot(int feature) {
        int found = Arrays.binarySearch(offsets, feature);
        return (found >= 0 ? found : -found - 1) - 1;
    }

    /** The code of the pieces that a state above 0 stands for. */
    public int code(int slot, int state) {
        return slot < cells ? state : handCodes[slot - cells];
    }

    /** How many pieces a state above 0 stands for: positive if they belong to the side, else negative. */
    public int balance(int side, int slot, int state) {
        int pieces = slot < cells ? 1 : state;
        return Pieces.owner(code(slot, state)).ordinal() == side ? pieces : -pieces;
    }

    /** The row of a feature as the seat with this ordinal sees it. */
    public int row(int side, int feature) {
        return rowsBySide[side][feature];
    }

    /** How many ways there are to turn a position into one of the same worth, leaving it as it is included. */
    public int symmetries() {
        return symmetries.size();
    }

    public int image(int symmetry, int feature) {
        return symmetries.get(symmetry)[feature];
    }

    public int imageOfCell(int symmetry, int cell) {
        return slot(image(symmetry, feature(cell, 1)));
    }

    private int[] regionRows() {
        int columns = 1 + board.stream().mapToInt(Cell::x).max().orElseThrow();
        int regions = REGIONS_PER_RANK * ranks();
        var regionRows = new int[count()];
        for (int slot = 0; slot < slots(); slot++) {
            int offset = regions * codes + offsets[slot] - offsets[cells];
            if (slot < cells) {
                // By the cell's centre, so that the regions are symmetric.
                int band = (2 * board.get(slot).x() + 1) * REGIONS_PER_RANK / (2 * columns);
                offset = (rank(slot) * REGIONS_PER_RANK + band) * codes;
            }
            for (int state = 1; state <= states(slot); state++) {
                regionRows[feature(slot, state)] = offset + state;
            }
        }
        return regionRows;
    }

    private int[] permutation(Symmetry symmetry) {
        var images = new int[count()];
        for (int slot = 0; slot < slots(); slot++) {
            int target = slot < cells ? imageOf(board.get(slot), board, symmetry) : slot;
            for (int state = 1; state <= states(slot); state++) {
                int image = feature(target, state);
                if (symmetry.swapsSeats()) {
                    // The hands of a kind are neighbours, first's before second's.
                    image = slot < cells
                            ? feature(target, enemyCode(state))
                            : feature(cells + ((slot - cells) ^ 1), state);
                }
                images[feature(slot, state)] = image;
            }
        }
        return images;
    }

    private static int imageOf(Cell cell, List<Cell> board, Symmetry symmetry) {
        int x = symmetry.x().applyAsInt(cell.x(), cell.y());
        int y = symmetry.y().applyAsInt(cell.x(), cell.y());
        for (int i = 0; i < board.size(); i++) {
            if (board.get(i).x() == x && board.get(i).y() == y) {
                return i;
            }
        }
        throw new IllegalArgumentException("a symmetry takes " + cell.id() + " off the board");
    }

    private static List<int[]> closure(int[] identity, List<int[]> generators) {
        var group = new ArrayList<>(List.of(identity));
        for (int i = 0; i < group.size(); i++) {
            for (int[] generator : generators) {
                int[] product = group.get(i).clone();
                Arrays.setAll(product, feature -> generator[product[feature]]);
                if (group.stream().noneMatch(known -> Arrays.equals(known, product))) {
                    group.add(product);
                }
            }
        }
        return group;
    }

    private static int enemyCode(int code) {
        return Pieces.code(Pieces.owner(code).other(), Pieces.kind(code));
    }
}
