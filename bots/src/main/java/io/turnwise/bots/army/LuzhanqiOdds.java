package io.turnwise.bots.army;

import static io.turnwise.bots.army.ArmyRules.BARRIER;
import static io.turnwise.bots.army.ArmyRules.FLAG;
import static io.turnwise.bots.army.ArmyRules.KINDS;
import static io.turnwise.bots.army.ArmyRules.has;

import io.turnwise.rules.Combat.Outcome;
import java.util.List;

/** The odds of each kind in Luzhanqi, from set-up priors and behaviour. With no records to fit, they are tuned. */
final class LuzhanqiOdds {
    private static final int MAX_COUNTED_PLIES = 400;

    private final PieceTracker tracker;
    private final ArmyRules rules;
    private final Weights weights;

    LuzhanqiOdds(PieceTracker tracker, Weights weights) {
        this.tracker = tracker;
        this.weights = weights;
        rules = tracker.rules;
    }

    /** As {@link ArmyRules#guessKinds}. */
    float[][] probabilities() {
        List<TrackedPiece> unknown = tracker.unknown();
        float[][] odds = unknown.stream().map(this::odds).toArray(float[][]::new);
        Sinkhorn.scale(odds, tracker.unknownCounts());
        var flagBeside = new float[rules.geometry.size()];
        for (TrackedPiece piece : tracker.enemies) {
            if (piece.cell != TrackedPiece.GONE && has(piece.kinds, FLAG)) {
                float flag = piece.isKnown() ? 1 : odds[unknown.indexOf(piece)][FLAG];
                for (int neighbour : rules.geometry.neighbours[piece.cell]) {
                    flagBeside[neighbour] += flag;
                }
            }
        }
        for (int i = 0; i < odds.length; i++) {
            if (unknown.get(i).cell != TrackedPiece.GONE) {
                odds[i][BARRIER] *= 1 + weights.of(Weight.BESIDE_FLAG) * flagBeside[unknown.get(i).cell];
            }
        }
        Sinkhorn.scale(odds, tracker.unknownCounts());
        return odds;
    }

    private float[] odds(TrackedPiece piece) {
        var odds = new float[KINDS];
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
        return odds;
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
}
