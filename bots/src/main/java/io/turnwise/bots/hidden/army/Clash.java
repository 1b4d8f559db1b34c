package io.turnwise.bots.hidden.army;

import io.turnwise.rules.Combat.Outcome;

/** The ways in which one attack may end, by {@link Outcome} ordinal. It is filled again and again. */
final class Clash {
    static final int WON = 0;
    static final int LOST = 1;
    static final int TIED = 2;

    /** The flag falls and the game ends. */
    static final int DECIDED = 3;

    static final int ENDINGS = 4;

    final float[] chances = new float[ENDINGS];

    /** The attacker's gain in each ending, times its chance. */
    final float[] stakes = new float[ENDINGS];

    /** The kinds of the enemy piece that lead to each ending. */
    final int[] kinds = new int[ENDINGS];

    void clear() {
        for (int ending = 0; ending < ENDINGS; ending++) {
            chances[ending] = 0;
            stakes[ending] = 0;
            kinds[ending] = 0;
        }
    }

    void add(int ending, int kind, float chance, float gain) {
        chances[ending] += chance;
        stakes[ending] += chance * gain;
        kinds[ending] |= 1 << kind;
    }

    float expectedGain() {
        return stakes[WON] + stakes[LOST] + stakes[TIED] + stakes[DECIDED];
    }

    /** The likeliest ending after which play goes on. */
    int likeliest() {
        int best = chances[WON] >= chances[LOST] ? WON : LOST;
        return chances[best] >= chances[TIED] ? best : TIED;
    }
}
