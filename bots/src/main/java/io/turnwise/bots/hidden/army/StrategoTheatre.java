package io.turnwise.bots.hidden.army;

import static java.util.Objects.requireNonNull;

import io.turnwise.rules.Combat.Outcome;
import io.turnwise.rules.Grid;
import io.turnwise.rules.Seat;
import java.util.Arrays;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The three Stratego games. The customs are those of some 69,000 set-ups that people played on Gravon. */
final class StrategoTheatre extends Theatre {
    static final String LETTERS = "MGCJPLENSYBF";
    static final int GENERAL = 1;
    static final int MINER = 7;
    static final int SCOUT = 8;

    static final Map<String, String> ARMIES = Map.of(
            "stratego", "MGCCJJJPPPPLLLLEEEENNNNNSSSSSSSSYBBBBBBF",
            "stratego-compact", "MGCCJJJPPLLEENNNNNSSSSYBBBBBBF",
            "stratego-barrage", "MGNSSYBF");

    /** By kind, the percentage on each rank from back to front. */
    private static final int[][] CLASSIC_RANKS = {
        {2, 16, 47, 36}, {2, 12, 53, 33}, {5, 33, 41, 21}, {14, 32, 28, 26}, {15, 22, 29, 34}, {16, 20, 24, 40},
        {28, 21, 19, 31}, {46, 30, 15, 9}, {18, 21, 28, 33}, {5, 41, 41, 13}, {40, 32, 17, 11}, {88, 8, 2, 2}
    };

    private static final Map<Integer, int[]> BARRAGE_RANKS = Map.of(
            MARSHAL, new int[] {11, 17, 18, 54},
            GENERAL, new int[] {15, 19, 19, 46},
            BARRIER, new int[] {46, 25, 11, 19},
            FLAG, new int[] {63, 18, 9, 10});

    /** Of flags on the back rank, the percentage on each pair of files from the edge inwards. */
    private static final int[] CLASSIC_FLAG_FILES = {24, 5, 18, 34, 19};

    private static final int[] BARRAGE_FLAG_FILES = {61, 10, 10, 10, 9};

    final int zoneRanks;

    /** Whether the army leaves most of its zone empty. */
    final boolean sparse;

    StrategoTheatre(String id) {
        super(ground(id.equals("stratego-compact") ? 8 : 10), counts(id), MINER, 1 << SCOUT);
        zoneRanks = ground.grid.ranks() / 2 - 1;
        sparse = Arrays.stream(army).sum() < 10 * zoneRanks;
    }

    private static int[] counts(String id) {
        var counts = new int[KINDS];
        requireNonNull(ARMIES.get(id)).chars().forEach(letter -> counts[LETTERS.indexOf(letter)]++);
        return counts;
    }

    private static Ground ground(int ranks) {
        var grid = new Grid(10, ranks);
        return new Ground(
                grid,
                cell -> Stream.of(
                        line(grid, cell, 0, 1),
                        line(grid, cell, 0, -1),
                        line(grid, cell, 1, 0),
                        line(grid, cell, -1, 0)),
                cell -> false,
                cell -> false,
                false);
    }

    private static int[] line(Grid grid, int from, int right, int up) {
        return IntStream.iterate(from, cell -> isLand(grid, cell), cell -> grid.step(cell, right, up))
                .skip(1)
                .toArray();
    }

    private static boolean isLand(Grid grid, int cell) {
        return cell != Grid.NO_SQUARE && (isLane(cell % 10) || Math.abs(2 * (cell / 10) + 1 - grid.ranks()) > 1);
    }

    /** Whether a file passes between the lakes. */
    static boolean isLane(int file) {
        return file % 4 < 2;
    }

    @Override
    Outcome fight(int attacker, int defender) {
        if (defender == BARRIER) {
            return attacker == MINER ? Outcome.WON : Outcome.LOST;
        }
        if (attacker < defender || (attacker == ASSASSIN && defender == MARSHAL)) {
            return Outcome.WON;
        }
        return attacker == defender ? Outcome.TIED : Outcome.LOST;
    }

    @Override
    boolean showsCombat() {
        return true;
    }

    @Override
    double custom(Seat owner, int cell, int kind) {
        int depth = ground.depth(owner, cell);
        if (depth >= zoneRanks) {
            return kind < BARRIER ? 25 : 2;
        }
        int[] ranks = sparse ? BARRAGE_RANKS.get(kind) : CLASSIC_RANKS[kind];
        if (ranks == null) {
            return 25;
        }
        double share = zoneRanks == 4 ? ranks[depth] : depth == 1 ? (ranks[1] + ranks[2]) / 2.0 : ranks[depth * 3 / 2];
        int file = cell % 10;
        if (kind == FLAG && depth == 0) {
            return share * (sparse ? BARRAGE_FLAG_FILES : CLASSIC_FLAG_FILES)[Math.min(file, 9 - file)] / 20;
        }
        boolean leadsLane = !sparse && depth == zoneRanks - 1 && isLane(file);
        return leadsLane && (kind <= GENERAL + 1 || kind == MINER || kind == ASSASSIN) ? share / 2 : share;
    }

    @Override
    String setUp(RandomGenerator random) {
        return new StrategoDeployment(this, random).arrange();
    }
}
