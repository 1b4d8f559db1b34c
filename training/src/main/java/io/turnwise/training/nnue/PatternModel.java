package io.turnwise.training.nnue;

import io.turnwise.bots.nnue.Features;
import io.turnwise.bots.nnue.Network;
import io.turnwise.bots.nnue.Patterns;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.stream.IntStream;

/** The weights of a game's {@link Patterns} in floating point. A sample touches few, so they learn by plain SGD. */
final class PatternModel {
    private final int[] offsets;
    private final int[][] digits;
    private final float[] weights;
    private final int[] chosen;

    PatternModel(Features features) {
        Patterns patterns = features.patterns();
        offsets = IntStream.range(0, patterns.count()).map(patterns::offset).toArray();
        digits = new int[features.rows()][patterns.count()];
        for (int row = 0; row < digits.length; row++) {
            for (int pattern = 0; pattern < patterns.count(); pattern++) {
                digits[row][pattern] = patterns.digit(pattern, row);
            }
        }
        weights = new float[patterns.weights()];
        chosen = new int[patterns.count()];
    }

    /** The patterns' share of the log-odds for a position with the first {@code count} of these rows. */
    float predict(int[] rows, int count) {
        System.arraycopy(offsets, 0, chosen, 0, chosen.length);
        for (int i = 0; i < count; i++) {
            int[] row = digits[rows[i]];
            for (int pattern = 0; pattern < chosen.length; pattern++) {
                chosen[pattern] += row[pattern];
            }
        }
        float logOdds = 0;
        for (int weight : chosen) {
            logOdds += weights[weight];
        }
        return logOdds;
    }

    /** Changes every weight that the last prediction used. */
    void adjust(float change) {
        for (int weight : chosen) {
            weights[weight] += change;
        }
    }

    short[] rounded() {
        var rounded = new short[weights.length];
        for (int i = 0; i < rounded.length; i++) {
            rounded[i] = (short) Math.round(weights[i] * Network.WEIGHT_SCALE);
        }
        return rounded;
    }

    void write(DataOutput out) throws IOException {
        for (float weight : weights) {
            out.writeFloat(weight);
        }
    }

    void read(DataInput in) throws IOException {
        for (int i = 0; i < weights.length; i++) {
            weights[i] = in.readFloat();
        }
    }
}
