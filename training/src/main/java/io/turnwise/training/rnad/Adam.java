package io.turnwise.training.rnad;

/** Adam without momentum, as DeepNash has it. */
final class Adam {
    /** No derivative or advantage counts for more. */
    static final double CLIP = 10_000;

    private static final double DECAY = 0.999;
    private static final double EPSILON = 1e-8;

    final float[][] meanSquares;

    private final float[][] parameters;

    Adam(float[][] parameters) {
        this.parameters = parameters;
        meanSquares = Matrices.zerosLike(parameters);
    }

    /**
     * Moves the parameters against a gradient, and clears that.
     *
     * @param number which step this is, from 1
     */
    void step(float[][] gradient, double rate, long number) {
        double unbias = 1 / (1 - Math.pow(DECAY, (double) number));
        for (int row = 0; row < gradient.length; row++) {
            float[] squares = meanSquares[row];
            for (int i = 0; i < squares.length; i++) {
                double derivative = Math.max(-CLIP, Math.min(CLIP, gradient[row][i]));
                squares[i] = (float) (DECAY * squares[i] + (1 - DECAY) * derivative * derivative);
                if (derivative != 0) {
                    parameters[row][i] -= (float) (rate * derivative / (Math.sqrt(squares[i] * unbias) + EPSILON));
                    gradient[row][i] = 0;
                }
            }
        }
    }
}
