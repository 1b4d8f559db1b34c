package io.turnwise.bots.army;

import static io.turnwise.bots.army.ArmyRules.KINDS;

import java.util.List;

/**
 * What a seat knows of the Stratego pieces whose kinds it does not know.
 *
 * @param counts how many of them are of each kind
 */
@SuppressWarnings("ArrayRecordComponent")
public record Evidence(List<Unknown> pieces, int[] counts) {
    /** Of the file of the {@link Factors} that weigh it. */
    public static final String EXTENSION = ".beliefs";

    /** How many those are: one at {@code 12 * feature + kind} for the odds of each kind. */
    public static final int FACTORS = BeliefFeatures.COUNT * KINDS;

    /**
     * One of those pieces.
     *
     * @param home the cell on which it began
     * @param kinds a bit for each kind that no fact rules out
     * @param features the {@link BeliefFeatures} that hold of it
     */
    public record Unknown(int home, int kinds, int[] features) {
        private float[] odds(Factors factors) {
            var odds = new float[KINDS];
            for (int kind = 0; kind < KINDS; kind++) {
                odds[kind] = kinds >> kind & 1;
            }
            for (int feature : features) {
                for (int kind = 0; kind < KINDS; kind++) {
                    odds[kind] *= factors.get(KINDS * feature + kind);
                }
            }
            return odds;
        }
    }

    /** By piece and kind. */
    public float[][] probabilities(Factors factors) {
        float[][] odds = pieces.stream().map(piece -> piece.odds(factors)).toArray(float[][]::new);
        Sinkhorn.scale(odds, counts);
        return odds;
    }
}
