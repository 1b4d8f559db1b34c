package io.turnwise.bots.army;

import static io.turnwise.bots.army.ArmyRules.KINDS;

import io.turnwise.bots.common.Softmax;
import io.turnwise.games.stratego.Kinds;
import io.turnwise.games.stratego.Variant;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * A Barrage set-up that is made piece by piece, the Flag first. Fitted {@link Factors} give the odds of each cell for
 * the next piece, from the cell and from what stands already. Cells count from the owner's back rank.
 */
public final class Deployment {
    public static final String EXTENSION = ".setups";

    private static final int EMPTY = -1;
    private static final int RANKS = 4;
    private static final int OFFSETS = 7 * 4;
    private static final int[] ORDER =
            "FBMGYNSS".chars().map(Kinds.LETTERS::indexOf).toArray();

    // Where each family of features begins. All are by the kind that is placed, and stored files depend on them.
    private static final int CELL = 0; // rank, files from the edge
    private static final int PAIR = CELL + RANKS * 5; // the other's kind, ranks and files apart
    private static final int SHELTER = PAIR + KINDS * OFFSETS; // copy, steps from the Flag
    private static final int BY_FLAG = SHELTER + 2 * 13; // the Flag's cell, and this one, with the Flag on the left
    private static final int FEATURES = BY_FLAG + RANKS * 5 * RANKS * 10;

    public static final int FACTORS = KINDS * FEATURES;

    private final int[] zone = new int[10 * RANKS];
    private final int[] cells = new int[ORDER.length];
    private int placed;

    public Deployment() {
        Arrays.fill(zone, EMPTY);
    }

    /** A set-up such as the factors were fitted to. */
    static String draw(Factors factors, RandomGenerator random) {
        var deployment = new Deployment();
        while (!deployment.isComplete()) {
            deployment.place(deployment.emptyCells()[Softmax.draw(deployment.probabilities(factors), random)]);
        }
        return SetupText.of(Variant.BARRAGE.field().grid, Kinds.LETTERS, deployment.zone);
    }

    public boolean isComplete() {
        return placed == ORDER.length;
    }

    /** The kind of the next piece. The Scout that is nearer the Flag comes first. */
    public int nextKind() {
        return ORDER[placed];
    }

    public int[] emptyCells() {
        return IntStream.range(0, zone.length)
                .filter(cell -> zone[cell] == EMPTY)
                .toArray();
    }

    /** 0 while there is no Flag. */
    public int stepsFromFlag(int cell) {
        return placed == 0 ? 0 : Math.abs(cell % 10 - cells[0] % 10) + Math.abs(cell / 10 - cells[0] / 10);
    }

    public void place(int cell) {
        zone[cell] = nextKind();
        cells[placed++] = cell;
    }

    /** Of the next piece's going to each of {@link #emptyCells()}. */
    public double[] probabilities(Factors factors) {
        double[] odds = Arrays.stream(emptyCells())
                .mapToDouble(cell ->
                        Arrays.stream(features(cell)).mapToDouble(factors::get).reduce(1, (a, b) -> a * b))
                .toArray();
        double total = Arrays.stream(odds).sum();
        return Arrays.stream(odds).map(each -> each / total).toArray();
    }

    /** The indices of the factors for the next piece's going to a cell. */
    public int[] features(int cell) {
        IntStream.Builder features =
                IntStream.builder().add(CELL + 5 * (cell / 10) + Math.min(cell % 10, 9 - cell % 10));
        int copy = 0;
        for (int i = 0; i < placed; i++) {
            int files = Math.min(Math.abs(cell % 10 - cells[i] % 10), 3);
            features.add(PAIR + OFFSETS * ORDER[i] + 4 * (cell / 10 - cells[i] / 10 + 3) + files);
            copy += ORDER[i] == nextKind() ? 1 : 0;
        }
        if (placed > 0) {
            int mirror = cells[0] % 10 > 4 ? 9 : 0;
            int flag = 5 * (cells[0] / 10) + Math.abs(mirror - cells[0] % 10);
            features.add(SHELTER + 13 * copy + stepsFromFlag(cell));
            features.add(BY_FLAG + RANKS * 10 * flag + 10 * (cell / 10) + Math.abs(mirror - cell % 10));
        }
        return features.build().map(feature -> FEATURES * nextKind() + feature).toArray();
    }
}
