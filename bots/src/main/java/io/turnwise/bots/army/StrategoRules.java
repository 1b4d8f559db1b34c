package io.turnwise.bots.army;

import io.turnwise.bots.common.Trained;
import io.turnwise.games.stratego.Field;
import io.turnwise.games.stratego.Kinds;
import io.turnwise.games.stratego.StrategoGame;
import io.turnwise.games.stratego.Variant;
import io.turnwise.rules.Combat.Outcome;
import io.turnwise.rules.Grid;
import io.turnwise.rules.Seat;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * The three Stratego games. The set-up priors are counted from some 65,000 classic set-ups that people played on
 * Gravon.
 */
final class StrategoRules extends ArmyRules {
    static final int GENERAL = 1;
    static final int MINER = Kinds.MINER;
    static final int SCOUT = Kinds.SCOUT;

    /** By kind, the percentage on each rank from back to front. */
    private static final int[][] RANKS = {
        {2, 16, 47, 36}, {2, 12, 53, 33}, {5, 33, 41, 21}, {14, 32, 28, 26}, {15, 22, 29, 34}, {16, 20, 24, 40},
        {28, 21, 19, 31}, {46, 30, 15, 9}, {18, 21, 28, 33}, {5, 41, 41, 13}, {40, 32, 17, 11}, {88, 8, 2, 2}
    };

    /** Of flags on the back rank, the percentage on each pair of files from the edge inwards. */
    private static final int[] FLAG_FILES = {24, 5, 18, 34, 19};

    private final Variant variant;
    private final Factors beliefs;
    private final Factors setups;
    private final Field field;
    final int zoneRanks;

    StrategoRules(StrategoGame game) {
        super(geometry(game.variant().field()), game.variant()::count, MINER, 1 << SCOUT);
        Variant variant = game.variant();
        this.variant = variant;
        beliefs = fitted(game, Evidence.EXTENSION, Evidence.FACTORS);
        setups = fitted(game, Deployment.EXTENSION, Deployment.FACTORS);
        field = variant.field();
        zoneRanks = variant.zoneRanks();
    }

    private static Factors fitted(StrategoGame game, String extension, int size) {
        return Trained.read(game, extension)
                .map(bytes -> Factors.fromBytes(bytes, size))
                .orElseGet(() -> new Factors(size));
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
    float[][] guessKinds(PieceTracker tracker, Weights weights) {
        return BeliefFeatures.of(tracker).probabilities(beliefs);
    }

    @Override
    double setupPrior(Seat owner, int cell, int kind) {
        int depth = geometry.depth(owner, cell);
        int[] ranks = RANKS[kind];
        double share = zoneRanks == 4 ? ranks[depth] : depth == 1 ? (ranks[1] + ranks[2]) / 2.0 : ranks[depth * 3 / 2];
        int file = cell % 10;
        if (kind == FLAG && depth == 0) {
            return share * FLAG_FILES[Math.min(file, 9 - file)] / 20;
        }
        boolean leadsLane = depth == zoneRanks - 1 && isLane(file);
        return leadsLane && (kind <= GENERAL + 1 || kind == MINER || kind == ASSASSIN) ? share / 2 : share;
    }

    @Override
    public String setUp(RandomGenerator random) {
        return variant == Variant.BARRAGE
                ? Deployment.draw(setups, random)
                : new StrategoSetupGenerator(this, random).arrange();
    }
}
