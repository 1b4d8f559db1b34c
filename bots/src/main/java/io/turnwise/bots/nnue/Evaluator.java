package io.turnwise.bots.nnue;

import io.turnwise.rules.Position;

/**
 * Follows a search up and down its tree and scores its positions. It is not thread-safe, and allocates nothing once
 * built.
 *
 * <p>A move only notes which features came and went. The NNUE accumulators are updated lazily, when a score is asked
 * for. An accumulator holds the first seat's view, and then the second's.
 */
public final class Evaluator {
    private final Network network;
    private final Features features;
    private final int cells;
    private final int slots;
    private final long allCells;
    private final long[][] rows;
    private final long[] zeroRow;
    private final long[][] accumulators;
    private final TermSums termSums;
    private final int[] states;
    private final int[] changed;

    // Three stacks, with the height of each at every ply: features gained, features lost, and slots' former states.
    private final int[] added;
    private final int[] removed;
    private final int[] former;
    private final int[] addedEnds;
    private final int[] removedEnds;
    private final int[] formerEnds;

    private int ply;
    private int computedUpTo;
    private int rootFeatures;

    public Evaluator(Network network, int maxPly) {
        this.network = network;
        features = network.features();
        cells = features.cells();
        slots = features.slots();
        allCells = cells >= Long.SIZE ? -1 : (1L << cells) - 1;
        rows = network.rowsByFeature();
        zeroRow = new long[rows[Features.BIAS].length];
        accumulators = new long[maxPly + 1][zeroRow.length];
        termSums = network.newTermSums();
        states = new int[slots];
        changed = new int[cells];
        added = new int[maxPly * slots];
        removed = new int[maxPly * slots];
        former = new int[maxPly * slots];
        addedEnds = new int[maxPly + 1];
        removedEnds = new int[maxPly + 1];
        formerEnds = new int[maxPly + 1];
    }

    /** Starts afresh from a position. */
    public void reset(Position position) {
        ply = 0;
        computedUpTo = 0;
        rootFeatures = 0;
        long[] accumulator = accumulators[0];
        update(accumulator, network.emptyAccumulator(), rows[Features.BIAS], zeroRow);
        for (int slot = 0; slot < slots; slot++) {
            states[slot] = features.state(position, slot);
            if (states[slot] != 0) {
                rootFeatures++;
                update(accumulator, accumulator, rows[features.feature(slot, states[slot])], zeroRow);
            }
        }
    }

    /** Follows a move that has just been made, given its {@link Position#touchedCells}. */
    public void push(Position position, long touchedCells) {
        ply++;
        addedEnds[ply] = addedEnds[ply - 1];
        removedEnds[ply] = removedEnds[ply - 1];
        formerEnds[ply] = formerEnds[ply - 1];
        // The mask folds a larger board into 64 bits, so there the position's own list comes first.
        int listed = cells > Long.SIZE ? position.changedCells(changed) : -1;
        for (int i = 0; i < listed; i++) {
            observe(changed[i], position.pieceAt(changed[i]));
        }
        for (long bits = listed < 0 ? touchedCells & allCells : 0; bits != 0; bits &= bits - 1) {
            int cell = Long.numberOfTrailingZeros(bits);
            do {
                observe(cell, position.pieceAt(cell));
                cell += Long.SIZE;
            } while (cell < cells);
        }
        for (int hand = cells; hand < slots; hand++) {
            observe(hand, features.state(position, hand));
        }
    }

    /** Undoes {@link #push}. */
    public void pop() {
        for (int i = formerEnds[ply - 1]; i < formerEnds[ply]; i++) {
            states[former[i] >>> 16] = former[i] & 0xFFFF;
        }
        ply--;
        computedUpTo = Math.min(computedUpTo, ply);
    }

    /** How many cells and hands hold something. */
    public int occupiedSlots() {
        return rootFeatures + addedEnds[ply] - removedEnds[ply];
    }

    /** The present position's worth to the side to move, in {@link Network#SCORE_SCALE}ths of log-odds. */
    public int score(Position position) {
        while (computedUpTo < ply) {
            updateAccumulator(++computedUpTo);
        }
        termSums.sum(position);
        return network.score(accumulators[ply], position.toMove().ordinal(), termSums);
    }

    private void observe(int slot, int state) {
        int before = states[slot];
        if (state == before) {
            return;
        }
        states[slot] = state;
        former[formerEnds[ply]++] = slot << 16 | before;
        if (before != 0) {
            removed[removedEnds[ply]++] = features.feature(slot, before);
        }
        if (state != 0) {
            added[addedEnds[ply]++] = features.feature(slot, state);
        }
    }

    private void updateAccumulator(int step) {
        long[] from = accumulators[step - 1];
        long[] to = accumulators[step];
        int nextAdded = addedEnds[step - 1];
        int nextRemoved = removedEnds[step - 1];
        do {
            long[] plus = nextAdded < addedEnds[step] ? rows[added[nextAdded++]] : zeroRow;
            long[] minus = nextRemoved < removedEnds[step] ? rows[removed[nextRemoved++]] : zeroRow;
            update(to, from, plus, minus);
            from = to;
        } while (nextAdded < addedEnds[step] || nextRemoved < removedEnds[step]);
    }

    private static void update(long[] to, long[] from, long[] plus, long[] minus) {
        for (int i = 0; i < to.length; i++) {
            to[i] = from[i] + plus[i] - minus[i];
        }
    }
}
