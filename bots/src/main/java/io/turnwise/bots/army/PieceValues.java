package io.turnwise.bots.army;

import static io.turnwise.bots.army.ArmyRules.ASSASSIN;
import static io.turnwise.bots.army.ArmyRules.BARRIER;
import static io.turnwise.bots.army.ArmyRules.FLAG;
import static io.turnwise.bots.army.ArmyRules.KINDS;
import static io.turnwise.bots.army.ArmyRules.MARSHAL;

import io.turnwise.rules.Combat.Outcome;

/**
 * What each kind and its secret are worth, given what is left of both armies. A rank is worth the more the fewer
 * enemies can match it, so one formula serves every army and every endgame. The unit is the average movable piece.
 */
final class PieceValues {
    static final int US = 0;
    static final int THEM = 1;

    // All by side and kind.
    private final float[][] counts = new float[2][KINDS];
    private final float[][] worth = new float[2][KINDS];
    private final float[][] secrecy = new float[2][KINDS];

    private final float[] movers = new float[2];
    private final float[] strength = new float[2];
    private final ArmyRules rules;
    private final Weights weights;

    PieceValues(PieceTracker tracker, Beliefs beliefs, Weights weights) {
        this.weights = weights;
        rules = tracker.rules;
        float hiddenShare = count(tracker, beliefs);
        valueRanks(US);
        valueRanks(THEM);
        valueAssassin(US);
        valueAssassin(THEM);
        float average = (total(US) + total(THEM)) / (movers[US] + movers[THEM]);
        for (int side = US; side <= THEM; side++) {
            for (int kind = 0; kind < BARRIER; kind++) {
                worth[side][kind] /= average;
            }
            valueSecrecy(side);
            valueAbilities(side, hiddenShare);
            strength[side] = total(side);
        }
        float tradeFactor = (float) StrictMath.pow(strength[US] / strength[THEM], weights.of(Weight.TRADING));
        for (int kind = 0; kind < BARRIER; kind++) {
            worth[THEM][kind] *= tradeFactor;
        }
        valueFlag(US, weights.of(Weight.OWN_FLAG));
        valueFlag(THEM, weights.of(Weight.FLAG));
    }

    float worth(int side, int kind) {
        return worth[side][kind];
    }

    float secrecy(int side, int kind) {
        return secrecy[side][kind];
    }

    /** Our share of the strength on the board. */
    float share() {
        return strength[US] / (strength[US] + strength[THEM]);
    }

    /** Our expected result after gaining so much, from 0 to 1. */
    double expectedScore(float gain) {
        double lead = (strength[US] - strength[THEM] + gain) / (strength[US] + strength[THEM]);
        return 1 / (1 + StrictMath.exp(-7 * lead));
    }

    /** What a side gains in pieces by an attack, secrets aside. */
    float exchange(int side, int attacker, int defender, Outcome outcome) {
        return (outcome == Outcome.LOST ? 0 : worth[side ^ 1][defender])
                - (outcome == Outcome.WON ? 0 : worth[side][attacker]);
    }

    /** Counts both armies, and tells how much of the enemy's is still hidden. */
    private float count(PieceTracker tracker, Beliefs beliefs) {
        int hidden = 0;
        for (int cell = 0; cell < rules.geometry.size(); cell++) {
            TrackedPiece piece = tracker.at(cell);
            if (piece == null || rules.geometry.headquarters[cell]) {
                continue;
            }
            if (piece.own) {
                counts[US][piece.kind()]++;
                continue;
            }
            hidden += piece.exposed ? 0 : 1;
            for (int kind = 0; kind < KINDS; kind++) {
                counts[THEM][kind] += beliefs.at(cell)[kind];
            }
        }
        for (int side = US; side <= THEM; side++) {
            for (int kind = 0; kind < BARRIER; kind++) {
                movers[side] += counts[side][kind];
            }
            movers[side] = Math.max(movers[side], 1);
        }
        return (float) hidden / tracker.enemies.size();
    }

    private void valueRanks(int side) {
        float rivals = weights.of(Weight.RANK_OFFSET);
        for (int kind = 0; kind < BARRIER; kind++) {
            float equals = counts[side ^ 1][kind] + weights.of(Weight.RANK_CROWDING) * counts[side][kind];
            worth[side][kind] = (float) StrictMath.pow(rivals + equals / 2, -weights.of(Weight.RANK_POWER));
            rivals += equals;
        }
    }

    /** A Spy lives for the Marshal; a Luzhanqi bomb takes down the best that is left. */
    private void valueAssassin(int side) {
        float unfilled = 1;
        for (int victim = MARSHAL; victim < (rules.showsCombat() ? 1 : ASSASSIN); victim++) {
            float present = Math.min(unfilled, counts[side ^ 1][victim]);
            worth[side][ASSASSIN] += weights.of(Weight.ASSASSIN) * present * worth[side ^ 1][victim];
            unfilled -= present;
        }
    }

    private void valueSecrecy(int side) {
        // A secret is worth less as the enemies that it could surprise grow few.
        float surpriseShare = movers[side ^ 1] / (movers[side ^ 1] + 2);
        float share = weights.of(side == US ? Weight.OWN_SECRECY : Weight.SECRECY);
        for (int kind = 0; kind < BARRIER; kind++) {
            secrecy[side][kind] = surpriseShare * (share * worth[side][kind] + weights.of(Weight.DISCOVERY));
        }
        secrecy[side][BARRIER] = weights.of(Weight.BARRIER_SECRECY);
    }

    private void valueAbilities(int side, float hiddenShare) {
        float barriers = counts[side ^ 1][BARRIER];
        worth[side][rules.sapper] +=
                weights.of(Weight.SAPPER) * barriers / (barriers + 1) / Math.max(1, counts[side][rules.sapper]);
        if (rules.showsCombat()) {
            worth[side][StrategoRules.SCOUT] +=
                    weights.of(Weight.SCOUT) * hiddenShare / Math.max(1, counts[side][StrategoRules.SCOUT] / 3);
        }
        for (int kind = 0; kind < BARRIER; kind++) {
            worth[side][kind] += weights.of(Weight.MOBILITY) / movers[side];
        }
        worth[side][BARRIER] = weights.of(Weight.BARRIER);
    }

    /** Losing the last movable piece loses as surely as losing the flag. */
    private void valueFlag(int side, float weight) {
        worth[side][FLAG] = weight * strength[side] + Math.max(2, Math.min(strength[side], worth[side ^ 1][MARSHAL]));
        float last = Math.max(0, 2 - movers[side]);
        for (int kind = 0; kind < BARRIER; kind++) {
            worth[side][kind] += last * Math.max(0, 0.9f * worth[side][FLAG] - worth[side][kind]);
        }
    }

    private float total(int side) {
        float total = 1e-3f;
        for (int kind = 0; kind < BARRIER; kind++) {
            total += counts[side][kind] * worth[side][kind];
        }
        return total;
    }
}
