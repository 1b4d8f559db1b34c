package io.turnwise.bots.army;

/** Bounds on the values of positions that one search has met. */
final class TranspositionTable {
    private final long[] keys;
    private final float[] lower;
    private final float[] upper;

    /** @param bits the logarithm of the number of entries, of 16 bytes each */
    TranspositionTable(int bits) {
        keys = new long[1 << bits];
        lower = new float[1 << bits];
        upper = new float[1 << bits];
    }

    /** A value that settles the node for this window, or NaN. */
    float probe(long key, float alpha, float beta) {
        int slot = slot(key);
        if (keys[slot] != key) {
            return Float.NaN;
        }
        if (lower[slot] >= beta || lower[slot] == upper[slot]) {
            return lower[slot];
        }
        return upper[slot] <= alpha ? upper[slot] : Float.NaN;
    }

    void store(long key, float value, float alpha, float beta) {
        int slot = slot(key);
        keys[slot] = key;
        lower[slot] = value > alpha ? value : Float.NEGATIVE_INFINITY;
        upper[slot] = value < beta ? value : Float.POSITIVE_INFINITY;
    }

    private int slot(long key) {
        return (int) (key >>> 40) & (keys.length - 1);
    }
}
