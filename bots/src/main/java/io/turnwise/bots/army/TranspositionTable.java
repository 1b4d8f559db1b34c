package io.turnwise.bots.army;

/**
 * The best move and a bound on the value of positions that one search has met. The moves that a node tries depend on
 * how it was reached, which is its context. A move is worth trying in any context, but a bound holds only in its own.
 */
final class TranspositionTable {
    private static final int AT_LEAST = 1 << 16;
    private static final int AT_MOST = 1 << 17;
    private static final int DEPTH_SHIFT = 18;

    /** Two words an entry: the key above the context, and the value above the depth, bounds and move. */
    private final long[] entries;

    /** @param bits the logarithm of the number of entries, of 16 bytes each */
    TranspositionTable(int bits) {
        entries = new long[2 << bits];
    }

    /** A value that settles the node for this window, or NaN. */
    float probe(long key, int context, int depth, float alpha, float beta) {
        int slot = slot(key);
        int facts = (int) entries[slot + 1];
        if (entries[slot] != (key << 24 | context) || facts >> DEPTH_SHIFT < depth) {
            return Float.NaN;
        }
        float value = Float.intBitsToFloat((int) (entries[slot + 1] >> 32));
        boolean settles = ((facts & AT_LEAST) != 0 || value <= alpha) && ((facts & AT_MOST) != 0 || value >= beta);
        return settles ? value : Float.NaN;
    }

    /** The quiet move that was best, or {@link MoveGenerator#PASS}. */
    int move(long key) {
        int slot = slot(key);
        return (entries[slot] ^ key << 24) >>> 24 == 0 ? (char) entries[slot + 1] : MoveGenerator.PASS;
    }

    /** @param context 24 bits */
    void store(long key, int context, int depth, int move, float value, float alpha, float beta) {
        int slot = slot(key);
        entries[slot] = key << 24 | context;
        entries[slot + 1] = (long) Float.floatToRawIntBits(value) << 32
                | depth << DEPTH_SHIFT
                | (value > alpha ? AT_LEAST : 0)
                | (value < beta ? AT_MOST : 0)
                | move;
    }

    private int slot(long key) {
        return (int) (key >>> 40) & (entries.length - 2);
    }
}
