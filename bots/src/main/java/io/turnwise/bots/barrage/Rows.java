package io.turnwise.bots.barrage;

/** Arithmetic on rows of weights. Each row is an array of its own, which lets the JIT compiler vectorise the loops. */
public final class Rows {
    private Rows() {}

    public static void add(float[] sum, float[] row) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += row[i];
        }
    }

    public static void add(float[] sum, float factor, float[] row) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += factor * row[i];
        }
    }

    /** Adds the rows with these indices to a sum, and gives it back. */
    static float[] gather(float[] sum, float[][] rows, int[] indices) {
        int next = 0;
        // A short loop costs more to enter than to run, so each takes four rows.
        for (; next + 4 <= indices.length; next += 4) {
            float[] first = rows[indices[next]];
            float[] second = rows[indices[next + 1]];
            float[] third = rows[indices[next + 2]];
            float[] fourth = rows[indices[next + 3]];
            for (int i = 0; i < sum.length; i++) {
                sum[i] += (first[i] + second[i]) + (third[i] + fourth[i]);
            }
        }
        for (; next < indices.length; next++) {
            add(sum, rows[indices[next]]);
        }
        return sum;
    }

    /** For rows whose length is a multiple of 4. */
    public static float dot(float[] one, float[] other) {
        float first = 0;
        float second = 0;
        float third = 0;
        float fourth = 0;
        for (int i = 0; i < one.length; i += 4) {
            first += one[i] * other[i];
            second += one[i + 1] * other[i + 1];
            third += one[i + 2] * other[i + 2];
            fourth += one[i + 3] * other[i + 3];
        }
        return (first + second) + (third + fourth);
    }

    /** Sets what is below 0 to 0, and gives the row back. */
    static float[] rectify(float[] row) {
        for (int i = 0; i < row.length; i++) {
            row[i] = Math.max(row[i], 0);
        }
        return row;
    }
}
