package io.turnwise.training.rnad;

/**
 * The settings of a {@link RnadLearner}.
 *
 * @param eta the weight of the KL penalty for departing from the regularising policy
 * @param beta how far a logit may be pushed from the mean
 * @param lambda how much of the later corrections v-trace passes back; 1 is as published, and less trades noise for bias
 * @param rate Adam's learning rate
 * @param annealing the rate is divided by 1 plus this times the steps taken
 * @param targetRate how fast the target network follows the live one
 * @param games how many games a step plays
 * @param steps how many steps an iteration has
 */
public record Hyperparameters(
        double eta,
        double beta,
        double lambda,
        double rate,
        double annealing,
        double targetRate,
        int games,
        int steps) {
    /** For long games on a board, where one move changes little and is penalised hundreds of times. */
    public static final Hyperparameters BOARD = new Hyperparameters(0.01, 2, 0.8, 0.002, 0, 0.05, 8, 60);

    public static final Hyperparameters KUHN = new Hyperparameters(0.2, 3, 1, 0.002, 0, 0.02, 128, 400);

    /**
     * Its payoffs are larger and noisier than Kuhn's, so logits stay closer together and the target averages for
     * longer.
     */
    public static final Hyperparameters LEDUC = new Hyperparameters(0.2, 1.5, 0, 0.015, 0.0002, 0.0006, 128, 3000);
}
