package io.turnwise.bots.army;

import io.turnwise.rules.Combat.Outcome;

/** The ways in which one attack may end, by {@link Outcome} ordinal. It is filled again and again. */
final class AttackOutcomes {
    static final int WON = 0;
    static final int LOST = 1;
    static final int TIED = 2;

    /** The flag falls and the game ends. */
    static final int DECIDED = 3;

    static final int COUNT = 4;

    final float[] probabilities = new float[COUNT];

    /** The attacker's gain in each outcome, times its probability. */
    final float[] weightedGains = new float[COUNT];

    /** The kinds of the enemy piece that lead to each outcome. */
    final int[] kinds = new int[COUNT];

    void clear() {
        for (int outcome = 0; outcome < COUNT; outcome++) {
            probabilities[outcome] = 0;
            weightedGains[outcome] = 0;
            kinds[outcome] = 0;
        }
    }

    void add(int outcome, int kind, float probability, float gain) {
        probabilities[outcome] += probability;
        weightedGains[outcome] += probability * gain;
        kinds[outcome] |= 1 << kind;
    }

    float expectedGain() {
        return weightedGains[WON] + weightedGains[LOST] + weightedGains[TIED] + weightedGains[DECIDED];
    }

    /** The likeliest outcome after which play goes on. */
    int likeliest() {
        int best = probabilities[WON] >= probabilities[LOST] ? WON : LOST;
        return probabilities[best] >= probabilities[TIED] ? best : TIED;
    }
}
