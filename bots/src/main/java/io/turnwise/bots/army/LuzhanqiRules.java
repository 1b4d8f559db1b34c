package io.turnwise.bots.army;

import io.turnwise.games.luzhanqi.Kinds;
import io.turnwise.games.luzhanqi.Terrain;
import io.turnwise.rules.Combat.Outcome;
import io.turnwise.rules.Grid;
import io.turnwise.rules.Seat;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Luzhanqi. Its lines leave out the corners that an engineer may turn, which only the root's legal moves offer. */
final class LuzhanqiRules extends ArmyRules {

    /** By kind, the share on each rank from back to front. These are a judgement, not a count of real set-ups. */
    private static final int[][] RANKS = {
        {1, 5, 12, 20, 28, 30}, {1, 6, 14, 20, 26, 30}, {2, 10, 15, 18, 20, 32}, {4, 16, 18, 18, 18, 22},
        {8, 16, 18, 18, 18, 20}, {14, 16, 18, 18, 16, 16}, {28, 14, 14, 16, 14, 16}, {40, 10, 12, 14, 12, 14},
        {4, 18, 22, 20, 22, 12}, {4, 14, 22, 28, 32, 0}, {55, 45, 0, 0, 0, 0}, {100, 0, 0, 0, 0, 0}
    };

    LuzhanqiRules() {
        super(
                new BoardGeometry(
                        Terrain.GRID,
                        LuzhanqiRules::lines,
                        cell -> Terrain.holds(Terrain.CAMPS, cell),
                        cell -> Terrain.holds(Terrain.HEADQUARTERS, cell),
                        true),
                Kinds::count,
                Kinds.ENGINEER,
                MOBILE);
    }

    private static Stream<int[]> lines(int from) {
        return IntStream.range(0, 9).filter(way -> way != 4).mapToObj(way -> line(from, way % 3 - 1, way / 3 - 1));
    }

    /** The cells in one direction that an ordinary piece reaches on an empty board. */
    private static int[] line(int from, int right, int up) {
        long reach = Terrain.reach(from, 0, false);
        return IntStream.iterate(
                        Terrain.GRID.step(from, right, up),
                        cell -> cell != Grid.NO_SQUARE && Terrain.holds(reach, cell),
                        cell -> Terrain.GRID.step(cell, right, up))
                .toArray();
    }

    @Override
    Outcome fight(int attacker, int defender) {
        return Kinds.fight(attacker, defender);
    }

    @Override
    boolean showsCombat() {
        return false;
    }

    @Override
    float[][] guessKinds(PieceTracker tracker, Weights weights) {
        return new LuzhanqiOdds(tracker, weights).probabilities();
    }

    @Override
    double setupPrior(Seat owner, int cell, int kind) {
        int depth = geometry.depth(owner, cell);
        if (depth >= 6) {
            return kind < BARRIER ? 16 : 0;
        }
        return kind == FLAG && !geometry.headquarters[cell] ? 0 : RANKS[kind][depth];
    }

    @Override
    public String setUp(RandomGenerator random) {
        return new LuzhanqiSetupGenerator(this, random).arrange();
    }
}
