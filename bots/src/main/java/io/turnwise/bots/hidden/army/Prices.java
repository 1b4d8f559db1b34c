package io.turnwise.bots.hidden.army;

import static io.turnwise.bots.hidden.army.Theatre.ASSASSIN;
import static io.turnwise.bots.hidden.army.Theatre.BARRIER;
import static io.turnwise.bots.hidden.army.Theatre.FLAG;
import static io.turnwise.bots.hidden.army.Theatre.KINDS;
import static io.turnwise.bots.hidden.army.Theatre.MARSHAL;

import io.turnwise.rules.Combat.Outcome;

/**
 * What each kind and its secret are worth, given what is left of both armies. A rank is worth the more the fewer
 * enemies can match it, so one formula serves every army and every ending. The unit is the average movable piece.
 */
final class Prices {
    static final int US = 0;
    static final int THEM = 1;

    // All by side and kind.
    private final float[][] counts = new float[2][KINDS];
    private final float[][] worth = new float[2][KINDS];
    private final float[][] secrecy = new float[2][KINDS];

    private final float[] movers = new float[2];
    private final float[] strength = new float[2];
    private final Theatre theatre;
    private final Weights weights;

    Prices(Ledger ledger, Beliefs beliefs, Weights weights) {
        this.weights = weights;
        theatre = ledger.theatre;
        float hiddenShare = count(ledger, beliefs);
        priceRanks(US);
        priceRanks(THEM);
        priceAssassin(US);
        priceAssassin(THEM);
        float average = (total(US) + total(THEM)) / (movers[US] + movers[THEM]);
        for (int side = US; side <= THEM; side++) {
            for (int kind = 0; kind < BARRIER; kind++) {
                worth[side][kind] /= average;
            }
            priceSecrets(side);
            priceSkills(side, hiddenShare);
            strength[side] = total(side);
        }
        float keenness = (float) StrictMath.pow(strength[US] / strength[THEM], weights.of(Weight.TRADING));
        for (int kind = 0; kind < BARRIER; kind++) {
            worth[THEM][kind] *= keenness;
        }
        priceDefeat(US, weights.of(Weight.OWN_FLAG));
        priceDefeat(THEM, weights.of(Weight.FLAG));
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
    double prospects(float gain) {
        double lead = (strength[US] - strength[THEM] + gain) / (strength[US] + strength[THEM]);
        return 1 / (1 + StrictMath.exp(-7 * lead));
    }

    /** What a side gains in pieces by an attack, secrets aside. */
    float exchange(int side, int attacker, int defender, Outcome outcome) {
        return (outcome == Outcome.LOST ? 0 : worth[side ^ 1][defender])
                - (outcome == Outcome.WON ? 0 : worth[side][attacker]);
    }

    /** Counts both armies, and tells how much of the enemy's is still hidden. */
    private float count(Ledger ledger, Beliefs beliefs) {
        int hidden = 0;
        for (int cell = 0; cell < theatre.ground.size(); cell++) {
            Unit unit = ledger.at(cell);
            if (unit == null || theatre.ground.traps[cell]) {
                continue;
            }
            if (unit.own) {
                counts[US][unit.kind()]++;
                continue;
            }
            hidden += unit.exposed ? 0 : 1;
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
        return (float) hidden / ledger.enemies.size();
    }

    private void priceRanks(int side) {
        float rivals = weights.of(Weight.RANK_OFFSET);
        for (int kind = 0; kind < BARRIER; kind++) {
            float equals = counts[side ^ 1][kind] + weights.of(Weight.RANK_CROWDING) * counts[side][kind];
            worth[side][kind] = (float) StrictMath.pow(rivals + equals / 2, -weights.of(Weight.RANK_POWER));
            rivals += equals;
        }
    }

    /** A Spy lives for the Marshal; a Luzhanqi bomb takes down the best that is left. */
    private void priceAssassin(int side) {
        float unfilled = 1;
        for (int prey = MARSHAL; prey < (theatre.showsCombat() ? 1 : ASSASSIN); prey++) {
            float present = Math.min(unfilled, counts[side ^ 1][prey]);
            worth[side][ASSASSIN] += weights.of(Weight.ASSASSIN) * present * worth[side ^ 1][prey];
            unfilled -= present;
        }
    }

    private void priceSecrets(int side) {
        // A secret is worth less as the enemies that it could surprise grow few.
        float audience = movers[side ^ 1] / (movers[side ^ 1] + 2);
        float share = weights.of(side == US ? Weight.OWN_SECRECY : Weight.SECRECY);
        for (int kind = 0; kind < BARRIER; kind++) {
            secrecy[side][kind] = audience * (share * worth[side][kind] + weights.of(Weight.DISCOVERY));
        }
        secrecy[side][BARRIER] = weights.of(Weight.BARRIER_SECRECY);
    }

    private void priceSkills(int side, float hiddenShare) {
        float barriers = counts[side ^ 1][BARRIER];
        worth[side][theatre.sapper] +=
                weights.of(Weight.SAPPER) * barriers / (barriers + 1) / Math.max(1, counts[side][theatre.sapper]);
        if (theatre.showsCombat()) {
            worth[side][StrategoTheatre.SCOUT] +=
                    weights.of(Weight.SCOUT) * hiddenShare / Math.max(1, counts[side][StrategoTheatre.SCOUT] / 3);
        }
        for (int kind = 0; kind < BARRIER; kind++) {
            worth[side][kind] += weights.of(Weight.MOBILITY) / movers[side];
        }
        worth[side][BARRIER] = weights.of(Weight.BARRIER);
    }

    /** Losing the last movable piece loses as surely as losing the flag. */
    private void priceDefeat(int side, float weight) {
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
