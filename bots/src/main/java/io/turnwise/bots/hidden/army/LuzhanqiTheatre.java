package io.turnwise.bots.hidden.army;

import io.turnwise.rules.Combat.Outcome;
import io.turnwise.rules.Grid;
import io.turnwise.rules.Seat;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Luzhanqi. Its lines leave out the corners that an engineer may turn, which only the root's legal moves offer. */
final class LuzhanqiTheatre extends Theatre {
    static final String LETTERS = "MGDRCJPLEBXF";
    static final int ENGINEER = 8;

    private static final Grid GRID = new Grid(5, 12);
    private static final Set<String> CAMPS = Set.of("b3", "d3", "c4", "b5", "d5", "b8", "d8", "c9", "b10", "d10");
    private static final Set<String> HEADQUARTERS = Set.of("b1", "d1", "b12", "d12");
    private static final Set<Integer> RAILWAY_RANKS = Set.of(1, 5, 6, 10);

    /** By kind, the share on each rank from back to front. These are a judgement, not a count of real set-ups. */
    private static final int[][] RANKS = {
        {1, 5, 12, 20, 28, 30}, {1, 6, 14, 20, 26, 30}, {2, 10, 15, 18, 20, 32}, {4, 16, 18, 18, 18, 22},
        {8, 16, 18, 18, 18, 20}, {14, 16, 18, 18, 16, 16}, {28, 14, 14, 16, 14, 16}, {40, 10, 12, 14, 12, 14},
        {4, 18, 22, 20, 22, 12}, {4, 14, 22, 28, 32, 0}, {55, 45, 0, 0, 0, 0}, {100, 0, 0, 0, 0, 0}
    };

    LuzhanqiTheatre() {
        super(
                new Ground(
                        GRID, LuzhanqiTheatre::lines, LuzhanqiTheatre::isCamp, LuzhanqiTheatre::isHeadquarters, true),
                new int[] {1, 1, 2, 2, 2, 2, 3, 3, 3, 2, 3, 1},
                ENGINEER,
                MOBILE);
    }

    private static boolean isCamp(int cell) {
        return CAMPS.contains(GRID.name(cell));
    }

    private static boolean isHeadquarters(int cell) {
        return HEADQUARTERS.contains(GRID.name(cell));
    }

    private static Stream<int[]> lines(int from) {
        return IntStream.range(0, 9).filter(way -> way != 4).mapToObj(way -> line(from, way % 3 - 1, way / 3 - 1));
    }

    private static int[] line(int from, int right, int up) {
        int first = GRID.step(from, right, up);
        if (first == Grid.NO_SQUARE || !isLink(from, first)) {
            return new int[0];
        }
        if (!isRailway(from, first)) {
            return new int[] {first};
        }
        return IntStream.iterate(
                        first,
                        cell -> cell != Grid.NO_SQUARE && isRailway(from, cell),
                        cell -> GRID.step(cell, right, up))
                .toArray();
    }

    private static boolean isLink(int from, int to) {
        if (from % 5 != to % 5 && from / 5 != to / 5) {
            return isCamp(from) || isCamp(to);
        }
        return (from < 30) == (to < 30) || from % 5 % 2 == 0;
    }

    /** Whether two cells lie on one of the six long railways. */
    private static boolean isRailway(int from, int to) {
        if (from / 5 == to / 5) {
            return RAILWAY_RANKS.contains(from / 5);
        }
        return from % 5 == to % 5 && from % 5 % 4 == 0 && Math.min(from, to) >= 5 && Math.max(from, to) < 55;
    }

    @Override
    Outcome fight(int attacker, int defender) {
        if (attacker == ASSASSIN || defender == ASSASSIN || attacker == defender) {
            return Outcome.TIED;
        }
        boolean wins = defender == BARRIER ? attacker == ENGINEER : attacker < defender;
        return wins ? Outcome.WON : Outcome.LOST;
    }

    @Override
    boolean showsCombat() {
        return false;
    }

    @Override
    double custom(Seat owner, int cell, int kind) {
        int depth = ground.depth(owner, cell);
        if (depth >= 6) {
            return kind < BARRIER ? 16 : 0;
        }
        return kind == FLAG && !ground.traps[cell] ? 0 : RANKS[kind][depth];
    }

    @Override
    String setUp(RandomGenerator random) {
        return new LuzhanqiDeployment(this, random).arrange();
    }
}
