package io.turnwise.bots.hidden.army;

import static io.turnwise.bots.hidden.army.Prices.THEM;
import static io.turnwise.bots.hidden.army.Prices.US;
import static io.turnwise.bots.hidden.army.Theatre.BARRIER;
import static io.turnwise.bots.hidden.army.Theatre.FLAG;
import static io.turnwise.bots.hidden.army.Theatre.MOBILE;

import io.turnwise.rules.Combat.Outcome;
import java.util.Arrays;

/** What the two flags add to the worth of the pieces near them, and the guard who minds the worst intruder. */
final class Defence {
    private static final int FAR = 40;

    private final Ledger ledger;
    private final Ground ground;
    private final Beliefs beliefs;
    private final Weights weights;
    private final float[] bounties;
    private final int[] toFlag;

    private int[] toIntruder;
    private int guard = Unit.GONE;
    private float urgency;

    Defence(Ledger ledger, Beliefs beliefs, Prices prices, Weights weights) {
        this.ledger = ledger;
        this.beliefs = beliefs;
        this.weights = weights;
        ground = ledger.theatre.ground;
        bounties = new float[2 * ground.size()];
        int flag = ledger.own.stream()
                .filter(unit -> unit.kind() == FLAG)
                .findFirst()
                .orElseThrow()
                .home;
        toFlag = distances(flag, true);
        toIntruder = toFlag;
        int[] aroundBarriers = distances(flag, false);
        float flagWorth = prices.worth(US, FLAG);
        int intruder = Unit.GONE;
        for (Unit unit : ledger.enemies) {
            int cell = unit.cell;
            if (cell == Unit.GONE || ground.traps[cell]) {
                continue;
            }
            float reach = Math.max(
                    beliefs.chance(cell, MOBILE) * nearness(aroundBarriers[cell]),
                    beliefs.at(cell)[ledger.theatre.sapper] * nearness(toFlag[cell] - 1));
            bounties[2 * cell] = weights.of(Weight.INTRUDER) * flagWorth * reach;
            bounties[2 * cell + 1] = weights.of(Weight.SHELTER) * prices.worth(THEM, FLAG) * beliefs.flagBeside(cell);
            intruder = (intruder == Unit.GONE || bounties[2 * cell] > bounties[2 * intruder]) ? cell : intruder;
        }
        for (int neighbour : ground.neighbours[flag]) {
            if (isOwnBarrier(neighbour)) {
                bounties[2 * neighbour] = weights.of(Weight.OWN_SHELTER) * flagWorth;
            }
        }
        if (intruder != Unit.GONE) {
            appointGuard(intruder);
        }
    }

    /** Two for each cell: what removing its piece gains beyond its worth, and the same if it is an enemy barrier. */
    float[] bounties() {
        return bounties;
    }

    /** The worth of a move in bringing the guard between the intruder and the flag. */
    float guarding(int from, int to) {
        return from == guard ? urgency * (detour(from) - detour(to)) : 0;
    }

    private float detour(int cell) {
        return 0.55f * toFlag[cell] + 0.45f * toIntruder[cell];
    }

    private void appointGuard(int intruder) {
        toIntruder = distances(intruder, false);
        float best = 0;
        for (Unit unit : ledger.own) {
            if (unit.cell == Unit.GONE || unit.kind() >= BARRIER || ground.traps[unit.cell]) {
                continue;
            }
            float stops = 0;
            for (int kind = 0; kind < BARRIER; kind++) {
                boolean holds = ledger.theatre.fight(unit.kind(), kind) != Outcome.LOST;
                stops += holds ? beliefs.at(intruder)[kind] : 0;
            }
            float fitness = stops * stops / (2 + detour(unit.cell));
            if (fitness > best && toIntruder[unit.cell] < FAR) {
                best = fitness;
                guard = unit.cell;
                urgency = weights.of(Weight.GUARD) * bounties[2 * intruder] * stops;
            }
        }
    }

    private float nearness(int distance) {
        float nearness = distance >= FAR - 1 ? 0 : 1;
        for (int step = 1; step < distance && nearness > 0; step++) {
            nearness *= weights.fade(Weight.INTRUDER_DISTANCE);
        }
        return nearness;
    }

    /** Steps from a cell, as though nothing but our barriers stood in the way, or not even they. */
    private int[] distances(int origin, boolean throughBarriers) {
        var distances = new int[ground.size()];
        Arrays.fill(distances, FAR);
        var queue = new int[ground.size()];
        int end = 0;
        queue[end++] = origin;
        distances[origin] = 0;
        for (int next = 0; next < end; next++) {
            for (int neighbour : ground.neighbours[queue[next]]) {
                int distance = distances[queue[next]] + 1;
                if (distance < distances[neighbour] && (throughBarriers || !isOwnBarrier(neighbour))) {
                    distances[neighbour] = distance;
                    queue[end++] = neighbour;
                }
            }
        }
        return distances;
    }

    private boolean isOwnBarrier(int cell) {
        Unit unit = ledger.at(cell);
        return unit != null && unit.own && unit.kind() == BARRIER;
    }
}
