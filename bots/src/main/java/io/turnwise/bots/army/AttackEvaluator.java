package io.turnwise.bots.army;

import static io.turnwise.bots.army.ArmyRules.BARRIER;
import static io.turnwise.bots.army.ArmyRules.FLAG;
import static io.turnwise.bots.army.ArmyRules.KINDS;
import static io.turnwise.bots.army.ArmyRules.MOBILE;
import static io.turnwise.bots.army.PieceValues.THEM;
import static io.turnwise.bots.army.PieceValues.US;

import io.turnwise.rules.Combat.Outcome;

/**
 * Evaluates attacks. Ours are weighed by our beliefs. The enemy's are resolved against the true kind of our piece, even
 * a hidden one, and those that it would lose for no gain are left out. So the enemy is modelled as better informed than
 * it is. Its ignorance shows only in how likely it is to attack a hidden piece, which follows from the counts of our
 * hidden kinds.
 */
final class AttackEvaluator {
    /** The share of its worth that a piece forfeits by entering a cell that it cannot leave. */
    static final float HEADQUARTERS_COST = 0.8f;

    private final BoardGeometry geometry;
    private final Beliefs beliefs;
    private final PieceValues pieceValues;
    private final float wariness;

    // By attacker * KINDS + defender; the exchanges also by attacking side.
    private final int[] outcomeByPair = new int[KINDS * KINDS];
    private final float[][] exchanges = new float[2][KINDS * KINDS];

    /** By enemy kind, the probability that it attacks a hidden piece that has not moved, and one that has. */
    private final float[][] attackProbabilities = new float[2][KINDS];

    private float flagAttackProbability;

    /** By cell at the root, what removing that piece gains beyond its worth. */
    private final float[] captureBonuses;

    AttackEvaluator(
            PieceTracker tracker, Beliefs beliefs, PieceValues pieceValues, Weights weights, float[] captureBonuses) {
        this.beliefs = beliefs;
        this.pieceValues = pieceValues;
        this.captureBonuses = captureBonuses;
        geometry = tracker.rules.geometry;
        wariness = weights.of(Weight.WARINESS);
        for (int attacker = 0; attacker < BARRIER; attacker++) {
            for (int defender = 0; defender < KINDS; defender++) {
                Outcome outcome = tracker.rules.fight(attacker, defender);
                int pair = attacker * KINDS + defender;
                outcomeByPair[pair] = defender == FLAG ? AttackOutcomes.DECIDED : outcome.ordinal();
                for (int side = US; side <= THEM; side++) {
                    exchanges[side][pair] =
                            pieceValues.exchange(side, attacker, defender, defender == FLAG ? Outcome.WON : outcome);
                }
                if (outcome == Outcome.LOST) {
                    exchanges[US][pair] *= weights.of(defender == BARRIER ? Weight.BARRIER_CAUTION : Weight.CAUTION);
                }
            }
        }
        estimateAttackProbabilities(tracker, weights);
    }

    private void estimateAttackProbabilities(PieceTracker tracker, Weights weights) {
        var hidden = new float[KINDS];
        float movable = 1e-3f;
        float moved = 0;
        float unmoved = 1e-3f;
        for (TrackedPiece piece : tracker.own) {
            if (piece.cell != TrackedPiece.GONE && !piece.exposed) {
                hidden[piece.kind()]++;
                movable += piece.kind() < BARRIER ? 1 : 0;
                moved += piece.moved ? 1 : 0;
                unmoved += piece.moved ? 0 : 1;
            }
        }
        for (int attacker = 0; attacker < BARRIER; attacker++) {
            float fromMovable = 0;
            float fromBarriers = 0;
            for (int kind = 0; kind < FLAG; kind++) {
                float gain = hidden[kind] * (exchanges[THEM][attacker * KINDS + kind] + pieceValues.secrecy(US, kind));
                fromMovable += kind < BARRIER ? gain : 0;
                fromBarriers += kind < BARRIER ? 0 : gain;
            }
            attackProbabilities[0][attacker] =
                    attackProbability((fromBarriers + fromMovable * (1 - moved / movable)) / unmoved, weights);
            attackProbabilities[1][attacker] = attackProbability(fromMovable / movable, weights);
        }
        flagAttackProbability = tracker.rules.showsCombat() ? Math.min(1, 0.4f + 1.5f / unmoved) : 1;
    }

    private static float attackProbability(float expectedGain, Weights weights) {
        double odds =
                weights.of(Weight.BOLDNESS) * StrictMath.exp(Math.min(20, weights.of(Weight.GREED) * expectedGain));
        return (float) (0.1 + 0.9 * odds / (1 + odds));
    }

    float worth(int ownKind) {
        return pieceValues.worth(US, ownKind);
    }

    /** Fills in our attack. Its probabilities add up to 1. */
    void ours(int attacker, int defender, int cell, AttackOutcomes outcomes) {
        outcomes.clear();
        int kind = PackedPiece.kind(attacker);
        int origin = PackedPiece.origin(defender);
        float[] probabilities = beliefs.at(origin);
        float scale = 1 / beliefs.probability(origin, PackedPiece.kinds(defender));
        float shown = PackedPiece.is(attacker, PackedPiece.EXPOSED) ? 0 : pieceValues.secrecy(US, kind);
        boolean learns = !PackedPiece.is(defender, PackedPiece.EXPOSED);
        for (int rest = PackedPiece.kinds(defender); rest != 0; rest &= rest - 1) {
            int other = Integer.numberOfTrailingZeros(rest);
            int outcome = outcomeByPair[kind * KINDS + other];
            float gain = exchanges[US][kind * KINDS + other] - shown + (learns ? pieceValues.secrecy(THEM, other) : 0);
            if (outcome != AttackOutcomes.LOST) {
                gain += captureBonuses[2 * origin + (other == BARRIER ? 1 : 0)];
            }
            if (outcome == AttackOutcomes.WON && geometry.headquarters[cell]) {
                gain -= HEADQUARTERS_COST * pieceValues.worth(US, kind);
            }
            outcomes.add(outcome, other, probabilities[other] * scale, gain);
        }
    }

    /**
     * Fills in an enemy attack. Its probabilities are those that the enemy is able and willing to make it.
     *
     * @param able the kinds that could make the move
     */
    void theirs(int attacker, int defender, int able, AttackOutcomes outcomes) {
        outcomes.clear();
        int kind = PackedPiece.kind(defender);
        int origin = PackedPiece.origin(attacker);
        float[] probabilities = beliefs.at(origin);
        float scale = 1 / beliefs.probability(origin, PackedPiece.kinds(attacker));
        boolean defenderHidden = !PackedPiece.is(defender, PackedPiece.EXPOSED);
        float[] byAttacker = attackProbabilities[PackedPiece.is(defender, PackedPiece.MOVED) ? 1 : 0];
        boolean shows = !PackedPiece.is(attacker, PackedPiece.EXPOSED);
        for (int rest = PackedPiece.kinds(attacker) & able & MOBILE; rest != 0; rest &= rest - 1) {
            int other = Integer.numberOfTrailingZeros(rest);
            int outcome = outcomeByPair[other * KINDS + kind];
            float gain = exchanges[THEM][other * KINDS + kind]
                    + (defenderHidden ? pieceValues.secrecy(US, kind) : 0)
                    - (shows ? pieceValues.secrecy(THEM, other) : 0)
                    + (outcome == AttackOutcomes.LOST ? 0 : captureBonuses[2 * PackedPiece.origin(defender)]);
            if (gain > 0 || outcome != AttackOutcomes.LOST) {
                float willing = kind == FLAG ? flagAttackProbability : defenderHidden ? byAttacker[other] : 1;
                outcomes.add(outcome, other, probabilities[other] * scale * willing, gain);
            }
        }
        float winning = outcomes.probabilities[AttackOutcomes.WON];
        if (!defenderHidden && winning > 0) {
            float factor = wariness / (winning * wariness + 1 - winning);
            outcomes.probabilities[AttackOutcomes.WON] *= factor;
            outcomes.weightedGains[AttackOutcomes.WON] *= factor;
        }
    }
}
