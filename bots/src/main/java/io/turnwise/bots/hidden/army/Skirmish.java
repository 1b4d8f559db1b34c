package io.turnwise.bots.hidden.army;

/** The board on which the search moves {@link Token}s. */
final class Skirmish {
    private final int[] tokens;

    // Both indexed by 2 * side + word.
    private final long[] occupied = new long[4];
    private final long[] fighters = new long[4];

    private final Ground ground;
    private long hash;

    Skirmish(Ledger ledger, Beliefs beliefs) {
        ground = ledger.theatre.ground;
        tokens = new int[ground.size()];
        for (int cell = 0; cell < tokens.length; cell++) {
            Unit unit = ledger.at(cell);
            if (unit != null && unit.own) {
                put(cell, Token.of(unit, unit.kinds, unit.kind() < Theatre.BARRIER));
            } else if (unit != null) {
                put(cell, Token.of(unit, likelyKinds(beliefs.at(cell)), beliefs.chance(cell, Theatre.MOBILE) > 0.5));
            }
        }
    }

    private static int likelyKinds(float[] chances) {
        int kinds = 0;
        for (int kind = 0; kind < Theatre.KINDS; kind++) {
            kinds |= chances[kind] > 0.002 ? 1 << kind : 0;
        }
        return kinds;
    }

    int at(int cell) {
        return tokens[cell];
    }

    void put(int cell, int token) {
        toggle(cell, tokens[cell]);
        toggle(cell, token);
        tokens[cell] = token;
    }

    private void toggle(int cell, int token) {
        if (token != Token.NONE) {
            int word = 2 * Token.side(token) + (cell >> 6);
            occupied[word] ^= 1L << cell;
            if ((token & Theatre.MOBILE) != 0 && !ground.traps[cell]) {
                fighters[word] ^= 1L << cell;
            }
            hash ^= mix((long) token << 7 | cell);
        }
    }

    static long mix(long value) {
        long mixed = value * 0x9E3779B97F4A7C15L;
        return (mixed ^ mixed >>> 32) * 0xBF58476D1CE4E5B9L;
    }

    /** One word of the side's pieces that may be able to move. */
    long fighters(int side, int word) {
        return fighters[2 * side + word];
    }

    /** One word of the cells that the side holds. */
    long occupied(int side, int word) {
        return occupied[2 * side + word];
    }

    /** Whether the side has a piece within so many moves of a cell. */
    boolean hasNear(int side, int cell, int radius) {
        return ground.isNear(cell, radius, occupied[2 * side], occupied[2 * side + 1]);
    }

    long hash() {
        return hash;
    }
}
