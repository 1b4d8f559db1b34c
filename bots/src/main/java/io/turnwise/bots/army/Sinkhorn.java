package io.turnwise.bots.army;

import static io.turnwise.bots.army.ArmyRules.KINDS;

import java.util.Arrays;

/** Turns odds into probabilities that fit an army's counts, by scaling them by kind and by piece in turn. */
final class Sinkhorn {
    private static final int ROUNDS = 6;

    private Sinkhorn() {}

    /**
     * Scales in place.
     *
     * @param odds by piece and kind
     * @param counts how many of these pieces are of each kind
     */
    static void scale(float[][] odds, int[] counts) {
        var scales = new float[KINDS];
        for (int round = 0; round < ROUNDS; round++) {
            Arrays.fill(scales, 0);
            for (float[] piece : odds) {
                for (int kind = 0; kind < KINDS; kind++) {
                    scales[kind] += piece[kind];
                }
            }
            for (int kind = 0; kind < KINDS; kind++) {
                scales[kind] = counts[kind] <= 0 ? 0 : counts[kind] / Math.max(scales[kind], 1e-12f);
            }
            for (float[] piece : odds) {
                rescale(piece, scales);
            }
        }
    }

    /** A piece that no kind is left for, as a position text allows, keeps its own odds. */
    private static void rescale(float[] probabilities, float[] scales) {
        float before = 0;
        float after = 0;
        for (int kind = 0; kind < KINDS; kind++) {
            before += probabilities[kind];
            after += probabilities[kind] * scales[kind];
        }
        float share = 1 / (after > 0 ? after : before);
        for (int kind = 0; kind < KINDS; kind++) {
            probabilities[kind] *= after > 0 ? scales[kind] * share : share;
        }
    }
}
