package io.turnwise.bots.army;

import static io.turnwise.bots.army.ArmyRules.BARRIER;
import static io.turnwise.bots.army.ArmyRules.FLAG;
import static io.turnwise.bots.army.ArmyRules.KINDS;
import static io.turnwise.bots.army.ArmyRules.has;

import io.turnwise.rules.Combat.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The probability of each kind for each enemy piece. Set-up priors and behaviour give every piece its odds, which are
 * then scaled, by kind and by piece in turn, until they fit the army's counts (Sinkhorn's method). Only facts make a
 * probability zero.
 */
final class Beliefs {
    private static final int ROUNDS = 5;
    private static final int MAX_COUNTED_STEPS = 8;
    private static final int MAX_COUNTED_PLIES = 400;

    private final PieceTracker tracker;
    private final ArmyRules rules;
    private final Weights weights;
    private final float[][] byCell;
    private final List<float[]> unsettled = new ArrayList<>();
    private final float[] unaccounted = new float[KINDS];

    Beliefs(PieceTracker tracker, Weights weights) {
        this.tracker = tracker;
        this.weights = weights;
        rules = tracker.rules;
        byCell = new float[rules.geometry.size()][];
        for (int kind = 0; kind < KINDS; kind++) {
            unaccounted[kind] = rules.army[kind];
        }
        for (TrackedPiece piece : tracker.enemies) {
            var probabilities = new float[KINDS];
            if (piece.isKnown()) {
                probabilities[piece.kind()] = 1;
                unaccounted[piece.kind()]--;
            } else {
                setOdds(piece, probabilities);
                unsettled.add(probabilities);
            }
            if (piece.cell != TrackedPiece.GONE) {
                byCell[piece.cell] = probabilities;
            }
        }
        sinkhorn();
        for (TrackedPiece piece : tracker.enemies) {
            if (piece.cell != TrackedPiece.GONE && !piece.moved && !piece.isKnown()) {
                byCell[piece.cell][BARRIER] *= 1 + weights.of(Weight.BESIDE_FLAG) * flagBeside(piece.cell);
            }
        }
        sinkhorn();
    }

    /** By kind, the probabilities for the enemy on a cell. */
    float[] at(int cell) {
        return byCell[cell];
    }

    float probability(int cell, int kinds) {
        float probability = 0;
        for (int rest = kinds; rest != 0; rest &= rest - 1) {
            probability += byCell[cell][Integer.numberOfTrailingZeros(rest)];
        }
        return probability;
    }

    /** The probability that the enemy flag is next to a cell. */
    float flagBeside(int cell) {
        float probability = 0;
        for (int neighbour : rules.geometry.neighbours[cell]) {
            probability += byCell[neighbour] == null ? 0 : byCell[neighbour][FLAG];
        }
        return probability;
    }

    private void setOdds(TrackedPiece piece, float[] odds) {
        float[] priors = piece.home == TrackedPiece.GONE ? null : rules.setupPriors(tracker.seat.other(), piece.home);
        for (int kind = 0; kind < KINDS; kind++) {
            if (has(piece.kinds, kind)) {
                odds[kind] = priors == null ? 1 : priors[kind];
                if (kind < BARRIER
                        && (piece.approached | piece.closedInOn | piece.coveredAgainst | piece.spared) != 0) {
                    odds[kind] *= likelihoodRatio(piece, kind);
                }
            }
        }
        if (odds[ArmyRules.ASSASSIN] == 0 && has(piece.kinds, ArmyRules.ASSASSIN)) {
            // A position text may put a Luzhanqi bomb where a set-up could not.
            odds[ArmyRules.ASSASSIN] = 1e-3f;
        }
        if (!piece.moved && piece.cell != TrackedPiece.GONE) {
            float idling =
                    1 + weights.of(Weight.IDLING) * Math.min(tracker.idlePlies(piece.cell), MAX_COUNTED_PLIES) / 100;
            odds[BARRIER] *= idling;
            odds[FLAG] *= idling;
        }
        if (odds[FLAG] > 0) {
            odds[FLAG] *= shelter(piece.home);
        }
        if (rules.showsCombat()) {
            for (int step = 0; step < Math.min(piece.steps, MAX_COUNTED_STEPS); step++) {
                odds[StrategoRules.SCOUT] *= weights.decay(Weight.PLODDING);
            }
        }
    }

    /** Each sort of evidence counts once, however often it is repeated, since people bluff. */
    private float likelihoodRatio(TrackedPiece piece, int kind) {
        float odds = (kind != ArmyRules.ASSASSIN && matches(kind, piece.approached) ? weights.of(Weight.APPROACH) : 1)
                * (matches(kind, piece.closedInOn) ? weights.of(Weight.STALKING) : 1)
                * (matches(kind, piece.coveredAgainst) ? weights.of(Weight.COVERING) : 1);
        for (int rest = piece.spared; rest != 0; rest &= rest - 1) {
            if (rules.fight(kind, Integer.numberOfTrailingZeros(rest)) == Outcome.WON) {
                return odds * weights.decay(Weight.SPARING);
            }
        }
        return odds;
    }

    /** Whether a kind could take down the strongest of some others. */
    private boolean matches(int kind, int others) {
        return others != 0 && rules.fight(kind, Integer.numberOfTrailingZeros(others)) != Outcome.LOST;
    }

    private float shelter(int home) {
        float odds = 1;
        boolean maybeSealed = true;
        for (int neighbour : rules.geometry.neighbours[home]) {
            TrackedPiece guard = tracker.startedAt(neighbour);
            if (guard == null || guard.own || !has(guard.kinds, BARRIER)) {
                maybeSealed = false;
            } else if (guard.isKnown()) {
                odds *= weights.of(Weight.BESIDE_BARRIER);
            }
        }
        return maybeSealed ? odds * weights.of(Weight.SEALED) : odds;
    }

    private void sinkhorn() {
        var scales = new float[KINDS];
        for (int round = 0; round < ROUNDS; round++) {
            Arrays.fill(scales, 0);
            for (float[] probabilities : unsettled) {
                for (int kind = 0; kind < KINDS; kind++) {
                    scales[kind] += probabilities[kind];
                }
            }
            for (int kind = 0; kind < KINDS; kind++) {
                scales[kind] = unaccounted[kind] <= 0 ? 0 : unaccounted[kind] / Math.max(scales[kind], 1e-12f);
            }
            unsettled.forEach(probabilities -> rescale(probabilities, scales));
        }
    }

    /** A piece that no kind is left for, as a position text allows, keeps its own odds. */
    private static void rescale(float[] probabilities, float[] scales) {
        float before = 0;
        float after = 0;
        for (int kind = 0; kind < KINDS; kind++) {
            before += probabilities[kind];
            after += probabilities[kind] * scales[kind];
        }
        float share = 1 / (after > 0 ? after : before);
        for (int kind = 0; kind < KINDS; kind++) {
            probabilities[kind] *= after > 0 ? scales[kind] * share : share;
        }
    }
}
