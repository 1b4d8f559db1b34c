package io.turnwise.bots.go;

/** The families of facts about a move that the policies weigh. Their order is part of the format of trained ones. */
enum Feature {
    // The playouts' policy.
    SHAPE,
    RARE_SHAPE,
    CONTACT,
    CONTACT_SHAPE,
    PLAYOUT_REPLY,
    PLAYOUT_SELF_ATARI,

    // The tree's policy.
    PATTERN,
    RARE_PATTERN,
    REPLY,
    SELF_ATARI,
    LINES,
    DISTANCE,
    DISTANCES,
    CAPTURE,
    ATARI,
    ESCAPE,
    DEFENCE,
    LADDERED,
    CONTACT_CHAIN;

    /** The key of one fact of the family, well mixed and never 0. */
    int key(long detail) {
        long mixed = (detail ^ detail >>> 31) * 0x9E3779B97F4A7C15L + ordinal();
        mixed = (mixed ^ mixed >>> 29) * 0xBF58476D1CE4E5B9L;
        int key = (int) (mixed >>> 32);
        return key == 0 ? 1 : key;
    }

    int key(int first, int second, int third) {
        return key((long) first << 32 | (long) second << 16 | third);
    }
}
