package io.turnwise.bots.army;

/**
 * The enemy's attacks at one node that it may or may not be able and willing to make. It takes the best one that
 * turns out to be open to it, and otherwise its best sure move.
 */
final class ChanceAttacks {
    private static final int CAPACITY = 8;

    // By rising value.
    private final float[] values = new float[CAPACITY];
    private final float[] probabilities = new float[CAPACITY];
    private int size;

    void clear() {
        size = 0;
    }

    /** Adds one whose probability is below 1. */
    void add(float probability, float value) {
        if (size == CAPACITY) {
            return;
        }
        int place = size++;
        for (; place > 0 && values[place - 1] > value; place--) {
            values[place] = values[place - 1];
            probabilities[place] = probabilities[place - 1];
        }
        values[place] = value;
        probabilities[place] = probability;
    }

    /** The node's value, given that of the best sure move. */
    float valueWith(float sure) {
        float value = sure;
        for (int i = 0; i < size; i++) {
            value += probabilities[i] * Math.max(0, values[i] - value);
        }
        return value;
    }

    /** The inverse of {@link #valueWith}, which turns a window for the node into one for its sure moves. */
    float sureFor(float value) {
        float sure = value;
        for (int i = size - 1; i >= 0; i--) {
            sure -= probabilities[i] / (1 - probabilities[i]) * Math.max(0, values[i] - sure);
        }
        return sure;
    }
}
