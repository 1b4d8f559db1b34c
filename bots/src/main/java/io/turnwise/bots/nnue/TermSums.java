package io.turnwise.bots.nnue;

import io.turnwise.rules.Position;
import io.turnwise.rules.TermList;

/** What a position's evaluation terms add to the first neurons, four to a word. */
final class TermSums {
    static final int WORDS = Weights.TERM_NEURONS / Network.LANES;

    /** For each term of the game, or none if the network has no use for them. */
    private final long[] rows;

    private final TermList terms = new TermList();
    private final long[] sums = new long[WORDS];

    TermSums(long[] rows) {
        this.rows = rows;
    }

    void sum(Position position) {
        if (rows.length == 0) {
            return;
        }
        terms.clear();
        position.terms(terms);
        // Four variables stay in registers, where a loop over the words would not.
        long first = 0;
        long second = 0;
        long third = 0;
        long fourth = 0;
        for (int i = 0; i < terms.size(); i++) {
            int row = WORDS * terms.get(i);
            fourth += rows[row + 3];
            first += rows[row];
            second += rows[row + 1];
            third += rows[row + 2];
        }
        sums[0] = first;
        sums[1] = second;
        sums[2] = third;
        sums[3] = fourth;
    }

    /** Adds the sums to the view that begins at a word of an accumulator, or takes them off with a sign of -1. */
    void addTo(long[] accumulator, int view, int sign) {
        if (rows.length > 0) {
            for (int word = 0; word < WORDS; word++) {
                accumulator[view + word] += sign * sums[word];
            }
        }
    }
}
