package io.turnwise.bots.army;

import io.turnwise.games.stratego.Field;
import io.turnwise.games.stratego.Kinds;
import io.turnwise.games.stratego.Variant;
import io.turnwise.rules.Combat.Outcome;
import io.turnwise.rules.Grid;
import io.turnwise.rules.Seat;
import java.util.Arrays;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The three Stratego games. The set-up priors are counted from some 69,000 set-ups that people played on Gravon. */
final class StrategoRules extends ArmyRules {
    static final int GENERAL = 1;
    static final int MINER = Kinds.MINER;
    static final int SCOUT = Kinds.SCOUT;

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

    private final Field field;
    final int zoneRanks;

    /** Whether the army leaves most of its zone empty. */
    final boolean sparse;

    StrategoRules(Variant variant) {
        super(geometry(variant.field()), variant::count, MINER, 1 << SCOUT);
        field = variant.field();
        zoneRanks = variant.zoneRanks();
        sparse = Arrays.stream(army).sum() < 10 * zoneRanks;
    }

    private static BoardGeometry geometry(Field field) {
        return new BoardGeometry(
                field.grid,
                cell -> IntStream.of(Field.UP, Field.DOWN, Field.RIGHT, Field.LEFT)
                        .mapToObj(direction -> line(field, cell, direction)),
                cell -> false,
                cell -> false,
                false);
    }

    private static int[] line(Field field, int from, int direction) {
        return IntStream.iterate(
                        from,
                        cell -> cell != Grid.NO_SQUARE && !field.isLake(cell),
                        cell -> field.step(cell, direction))
                .skip(1)
                .toArray();
    }

    /** Whether a file passes between the lakes. */
    boolean isLane(int file) {
        return !field.isLake(10 * zoneRanks + file);
    }

    @Override
    Outcome fight(int attacker, int defender) {
        return Kinds.fight(attacker, defender);
    }

    @Override
    boolean showsCombat() {
        return true;
    }

    @Override
    double setupPrior(Seat owner, int cell, int kind) {
        int depth = geometry.depth(owner, cell);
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
    public String setUp(RandomGenerator random) {
        return new StrategoSetupGenerator(this, random).arrange();
    }
}
