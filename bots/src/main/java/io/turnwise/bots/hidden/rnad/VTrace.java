package io.turnwise.bots.hidden.rnad;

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
     * @param surprise how much better than the value the move turned out
     */
    record Estimate(double target, double surprise) {}

    VTrace(double lambda) {
        this.lambda = lambda;
    }

    /**
     * Steps back over a move of the opponent's.
     *
     * @param reward what the game paid our player for it
     * @param payment what the mover is expected to pay for straying
     * @param importance the move's chance now over its chance when it was played
     */
    void opponentMoved(double reward, double payment, double importance) {
        unweighted += reward + payment;
        weighted = payment + importance * (reward + weighted);
        ratio *= importance;
    }

    /** Steps back over a move of our player's, before which the target network gave this value. */
    Estimate moved(double reward, double payment, double importance, double value) {
        double clipped = Math.min(1, importance * ratio);
        double target = value
                + clipped * (reward + unweighted - payment + nextValue - value)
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
