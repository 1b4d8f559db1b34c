package io.turnwise.training.rnad;

/**
 * The settings of a {@link RnadLearner}.
 *
 * @param eta the weight of the KL penalty for departing from the regularising policy
 * @param beta how far a logit may be pushed from the mean
 * @param rarity a move less likely than this is pushed less, in proportion; 0 is NeuRD as published, and 1 is a policy
 *     gradient, which is far less noisy where most moves are rare
 * @param lambda how much of the later corrections v-trace passes back; 1 is as published, and less trades noise for
 *     bias
 * @param rate Adam's learning rate
 * @param annealing the rate is divided by 1 plus this times the steps taken
 * @param targetRate how fast the target network follows the live one
 * @param games how many games a step plays
 * @param shards in how many parts their gradient is summed, which is how many cores can share that work
 * @param steps how many steps an iteration has
 */
public record Hyperparameters(
        double eta,
        double beta,
        double rarity,
        double lambda,
        double rate,
        double annealing,
        double targetRate,
        int games,
        int shards,
        int steps) {
    /** For long games on a board, where one move changes little and is penalised hundreds of times. */
    public static final Hyperparameters BOARD = new Hyperparameters(0.01, 2, 0, 0.8, 0.002, 0, 0.05, 8, 1, 60);

    /** It starts from a teacher's sharp policy, which a low {@code beta} would flatten. */
    public static final Hyperparameters BARRAGE =
            new Hyperparameters(0.02, 10, 0.5, 0.8, 0.0012, 0.0002, 0.05, 16, 4, 200);

    public static final Hyperparameters KUHN = new Hyperparameters(0.2, 3, 0, 1, 0.002, 0, 0.02, 128, 1, 400);

    /**
     * Its payoffs are larger and noisier than Kuhn's, so logits stay closer together and the target averages for
     * longer.
     */
    public static final Hyperparameters LEDUC =
            new Hyperparameters(0.2, 1.5, 0, 0, 0.015, 0.0002, 0.0006, 128, 1, 3000);
}
