package io.turnwise.training.rnad;

/** Two-player v-trace: one player's value targets and action values, from a game walked backwards. */
final class VTrace {
    private final double lambda;

    // What has happened since the player's next move: the rewards with and without importance weights, and the weight.
    private double weighted;
    private double unweighted;
    private double ratio = 1;

    private double nextValue;
    private double nextTarget;

    /**
     * @param target what the value should have been
     * @param advantage how much better than the value the move turned out
     */
    record Estimate(double target, double advantage) {}

    VTrace(double lambda) {
        this.lambda = lambda;
    }

    /**
     * Steps back over a move of the opponent's.
     *
     * @param reward what the game paid our player for it
     * @param klPenalty the mover's expected penalty for departing from the regularising policy
     * @param importance the move's probability now over that when it was played; {@link RnadLearner} always gives 1
     */
    void opponentMoved(double reward, double klPenalty, double importance) {
        unweighted += reward + klPenalty;
        weighted = klPenalty + importance * (reward + weighted);
        ratio *= importance;
    }

    /** Steps back over a move of our player's, before which the target network gave this value. */
    Estimate moved(double reward, double klPenalty, double importance, double value) {
        double clipped = Math.min(1, importance * ratio);
        double target = value
                + clipped * (reward + unweighted - klPenalty + nextValue - value)
                + lambda * clipped * (nextTarget - nextValue);
        var estimate = new Estimate(target, reward + weighted + ratio * nextTarget - value);
        weighted = 0;
        unweighted = 0;
        ratio = 1;
        nextValue = value;
        nextTarget = target;
        return estimate;
    }
}
