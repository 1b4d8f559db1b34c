package io.turnwise.bots.nnue;

import io.turnwise.rules.Position;
import java.util.Arrays;

/**
 * Follows a search up and down its tree and scores its positions. It is not thread-safe, and allocates nothing once
 * built.
 *
 * <p>A move only notes which features came and went. The NNUE accumulators are updated lazily, when a score is
 * asked for, and only as the side to move sees them, so a leaf usually costs a single pass over the neurons.
 */
public final class Evaluator {
    /** Added to every lane, so that lanes never borrow from each other and the top bit says "not negative". */
    private static final long LANE_TOPS = 0x8000_8000_8000_8000L;

    private final Features features;
    private final int cells;
    private final int slots;
    private final long allCells;
    private final long[][][] weights;
    private final int neuronWords;
    private final int[] patternOffsets;
    private final short[] patternWeights;
    private final long[] zeroRow;
    private final long[][][] accumulators;
    private final int[] computedUpTo = new int[2];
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
    private int rootSide;
    private int rootFeatures;

    public Evaluator(Network network, int maxPly) {
        features = network.features();
        cells = features.cells();
        slots = features.slots();
        allCells = cells >= Long.SIZE ? -1 : (1L << cells) - 1;
        weights = new long[][][] {network.packed(0), network.packed(1)};
        neuronWords = network.neuronWords();
        patternOffsets = network.patternOffsets();
        patternWeights = network.patternWeights();
        zeroRow = new long[network.words()];
        accumulators = new long[2][maxPly + 1][network.words()];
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
        rootSide = position.toMove().ordinal();
        rootFeatures = 0;
        for (int slot = 0; slot < slots; slot++) {
            states[slot] = features.state(position, slot);
            rootFeatures += states[slot] == 0 ? 0 : 1;
        }
        for (int side = 0; side < 2; side++) {
            long[] accumulator = accumulators[side][0];
            Arrays.fill(accumulator, 0);
            Arrays.fill(accumulator, 0, neuronWords, LANE_TOPS);
            update(accumulator, accumulator, weights[side][Features.BIAS], zeroRow);
            for (int slot = 0; slot < slots; slot++) {
                if (states[slot] != 0) {
                    update(accumulator, accumulator, weights[side][features.feature(slot, states[slot])], zeroRow);
                }
            }
            computedUpTo[side] = 0;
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
        computedUpTo[0] = Math.min(computedUpTo[0], ply);
        computedUpTo[1] = Math.min(computedUpTo[1], ply);
    }

    /** How many cells and hands hold something. */
    public int occupiedSlots() {
        return rootFeatures + addedEnds[ply] - removedEnds[ply];
    }

    /** The present position's worth to the side to move, in {@link Network#SCORE_SCALE}ths of log-odds. */
    public int score() {
        int side = (rootSide + ply) & 1;
        for (int step = computedUpTo[side] + 1; step <= ply; step++) {
            updateAccumulator(side, step);
        }
        computedUpTo[side] = ply;
        long[] accumulator = accumulators[side][ply];
        return (neurons(accumulator) + patterns(accumulator)) / (Network.WEIGHT_SCALE / Network.SCORE_SCALE);
    }

    private int neurons(long[] accumulator) {
        long lanes = 0;
        for (int i = 0; i < neuronWords; i++) {
            long tops = accumulator[i] & LANE_TOPS;
            lanes += accumulator[i] & (tops - (tops >>> 15));
        }
        return (char) lanes - (char) (lanes >>> 16) + (char) (lanes >>> 32) - (char) (lanes >>> 48);
    }

    private int patterns(long[] accumulator) {
        int total = 0;
        for (int i = 0; i < patternOffsets.length; i++) {
            // A shift counts modulo 64, which picks the lane.
            int entry = (char) (accumulator[neuronWords + (i >> 2)] >>> (i * Short.SIZE));
            total += patternWeights[patternOffsets[i] + entry];
        }
        return total;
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

    private void updateAccumulator(int side, int step) {
        long[][] rows = weights[side];
        long[] from = accumulators[side][step - 1];
        long[] to = accumulators[side][step];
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
