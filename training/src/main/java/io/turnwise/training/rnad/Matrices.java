package io.turnwise.training.rnad;

import java.nio.FloatBuffer;
import java.util.Arrays;

/** The rows of a {@link Network}'s parameters, or of anything laid out like them, as a whole. */
final class Matrices {
    private Matrices() {}

    static float[][] zerosLike(float[][] rows) {
        return Arrays.stream(rows).map(row -> new float[row.length]).toArray(float[][]::new);
    }

    static int bytes(float[][] rows) {
        return Float.BYTES * Arrays.stream(rows).mapToInt(row -> row.length).sum();
    }

    static void write(float[][] rows, FloatBuffer file) {
        Arrays.stream(rows).forEach(file::put);
    }

    static void read(float[][] rows, FloatBuffer file) {
        Arrays.stream(rows).forEach(file::get);
    }
}
