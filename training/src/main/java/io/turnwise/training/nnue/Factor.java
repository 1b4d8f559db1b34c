package io.turnwise.training.nnue;

import io.turnwise.bots.nnue.Features;
import java.util.function.IntBinaryOperator;

/** Weights that a group of rows has in common, so that what is learned on one cell helps on others. */
final class Factor {
    /** Group 0 is that of the rows that are no piece on a cell. It learns nothing. */
    private final int[] groups;

    final Parameters parameters;

    /** @param group the group, from 1 to {@code count}, of a cell and a piece code */
    Factor(Features features, int width, int count, IntBinaryOperator group) {
        parameters = new Parameters(2 * (count + 1), width);
        groups = new int[features.rows()];
        for (int side = 1; side >= 0; side--) {
            for (int cell = 0; cell < features.cells(); cell++) {
                for (int code = 1; code <= features.states(cell); code++) {
                    groups[features.row(side, features.feature(cell, code))] =
                            side * (count + 1) + group.applyAsInt(cell, code);
                }
            }
        }
    }

    float[] values(int row) {
        return parameters.values[groups[row]];
    }

    void addGradient(int row, float[] gradient) {
        if (groups[row] != 0) {
            Parameters.add(parameters.gradients[groups[row]], gradient);
        }
    }
}
