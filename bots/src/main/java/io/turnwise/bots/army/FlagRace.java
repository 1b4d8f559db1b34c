package io.turnwise.bots.army;

import static io.turnwise.bots.army.ArmyRules.BARRIER;

import io.turnwise.rules.Combat.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The risk that an enemy gets to our flag before a piece that can stop it does. Each enemy races for each gate, which
 * is a cell beside the flag, against the nearest of our pieces that would not lose to it.
 */
final class FlagRace {
    private static final int FAR = BoardGeometry.FAR;
    private static final int ABSENT = -1;
    private static final float NEGLIGIBLE = 1e-4f;

    private final List<Gate> gates = new ArrayList<>();
    private final List<Integer> intruders = new ArrayList<>();
    private final Beliefs beliefs;

    /** By an intruder's steps to go, how likely it is to make the run. */
    private final float[] nearness = new float[FAR + 1];

    /** By {@code FAR} plus the steps by which the defender trails, how likely it is to come too late. */
    private final float[] lateness = new float[2 * FAR + 1];

    /** By cell, the enemy kinds that our piece there would stop. */
    private final int[] stoppedKinds;

    private final float risk;

    private static final class Gate {
        final int[] distances;

        /** The enemy kinds that can enter. */
        final int kinds;

        // By enemy kind: our nearest piece that stops it, its steps to the gate, and those of the next nearest.
        final int[] guards = new int[BARRIER];
        final int[] nearest = new int[BARRIER];
        final int[] second = new int[BARRIER];

        Gate(int[] distances, int kinds) {
            this.distances = distances;
            this.kinds = kinds;
            Arrays.fill(guards, ABSENT);
            Arrays.fill(nearest, FAR);
            Arrays.fill(second, FAR);
        }

        void addGuard(int cell, int stoppedKinds) {
            for (int rest = kinds & stoppedKinds; rest != 0; rest &= rest - 1) {
                int kind = Integer.numberOfTrailingZeros(rest);
                second[kind] = Math.min(second[kind], Math.max(nearest[kind], distances[cell]));
                if (distances[cell] < nearest[kind]) {
                    nearest[kind] = distances[cell];
                    guards[kind] = cell;
                }
            }
        }
    }

    FlagRace(PieceTracker tracker, Beliefs beliefs, Weights weights) {
        this.beliefs = beliefs;
        ArmyRules rules = tracker.rules;
        stoppedKinds = new int[rules.geometry.size()];
        tabulate(weights);
        // On Luzhanqi's railways, steps say little about who arrives first.
        for (int cell : rules.allRun() ? new int[0] : rules.geometry.neighbours[tracker.ownFlag()]) {
            gates.add(new Gate(
                    rules.geometry.distances(cell, tracker::isOwnBarrier),
                    tracker.isOwnBarrier(cell) ? 1 << rules.sapper : ArmyRules.MOBILE));
        }
        for (TrackedPiece piece : tracker.own) {
            if (tracker.canMove(piece)) {
                for (int kind = 0; kind < BARRIER; kind++) {
                    stoppedKinds[piece.cell] |= rules.fight(piece.kind(), kind) == Outcome.LOST ? 0 : 1 << kind;
                }
                gates.forEach(gate -> gate.addGuard(piece.cell, stoppedKinds[piece.cell]));
            }
        }
        for (TrackedPiece piece : tracker.enemies) {
            if (tracker.canMove(piece) && riskFrom(piece.cell) > NEGLIGIBLE) {
                intruders.add(piece.cell);
            }
        }
        risk = riskAfter(ABSENT, ABSENT);
    }

    private void tabulate(Weights weights) {
        float near = 1;
        for (int steps = 0; steps < FAR; steps++, near *= weights.decay(Weight.RACE_DISTANCE)) {
            nearness[steps] = near;
        }
        double factor = StrictMath.exp(weights.of(Weight.RACE_SHARPNESS));
        double odds = weights.of(Weight.RACE_ODDS) * StrictMath.pow(factor, -FAR);
        for (int i = 0; i < lateness.length; i++, odds *= factor) {
            lateness[i] = (float) (odds / (1 + odds));
        }
    }

    /** How much less the risk is after one of our pieces has moved. */
    float reliefByMove(int from, int to) {
        return risk - riskAfter(from, to);
    }

    /** How much more it is without our piece on a cell. */
    float riskWithout(int cell) {
        return riskAfter(cell, ABSENT) - risk;
    }

    /** The part of it that comes from the enemy on a cell. */
    float riskFrom(int cell) {
        return riskFrom(cell, ABSENT, ABSENT);
    }

    private float riskAfter(int from, int to) {
        float total = 0;
        for (int intruder : intruders) {
            total += riskFrom(intruder, from, to);
        }
        return total;
    }

    /** At the gate that suits the intruder best, once our piece on {@code from} has gone to {@code to}. */
    private float riskFrom(int cell, int from, int to) {
        float[] probabilities = beliefs.at(cell);
        float worst = 0;
        for (Gate gate : gates) {
            int steps = gate.distances[cell];
            float late = 0;
            for (int rest = gate.kinds; rest != 0; rest &= rest - 1) {
                int kind = Integer.numberOfTrailingZeros(rest);
                int guard = gate.guards[kind] == from ? gate.second[kind] : gate.nearest[kind];
                if (to != ABSENT && ArmyRules.has(stoppedKinds[from], kind)) {
                    guard = Math.min(guard, gate.distances[to]);
                }
                late += probabilities[kind] * lateness[FAR + guard - steps];
            }
            worst = Math.max(worst, late * nearness[steps]);
        }
        return worst;
    }
}
