package io.turnwise.training.nnue;

import io.turnwise.bots.nnue.Features;

/**
 * How self-play is arranged. A large game's moves are slow and its games are long, so it learns from small rounds, looks
 * further ahead for its labels, and is measured less often.
 *
 * @param width the number of neurons, unless another is asked for
 * @param tasks how many parts a round has, which may run at the same time
 * @param taskPlies how many plies a task plays, at least
 * @param gamePlies after how many plies a game is cut short
 * @param cutsLastGame whether a task stops at its plies even in the middle of a game
 * @param firstLambda the λ of TD(λ) in the first round, from which it falls towards the last
 * @param rate the learning rate at first
 * @param reuse how many samples a round fits for each ply that it plays
 * @param adjudicates whether most games end as soon as their result is clear
 * @param baselinePairs how many pairs of games a point of the learning curve is
 */
record Schedule(
        int width,
        int tasks,
        int taskPlies,
        int gamePlies,
        boolean cutsLastGame,
        double firstLambda,
        double lastLambda,
        double rate,
        int reuse,
        boolean adjudicates,
        int curvePoints,
        int baselinePairs) {
    private static final Schedule SMALL =
            new Schedule(NnueTrainer.DEFAULT_WIDTH, 32, 512, 300, false, 1, 0.85, 0.003, 12, true, 12, 80);
    private static final Schedule LARGE = new Schedule(8, 8, 1024, 1024, true, 0.97, 0.97, 0.006, 8, false, 3, 4);

    static Schedule of(Features features) {
        return features.isByRegion() ? LARGE : SMALL;
    }

    int roundPlies() {
        return tasks * taskPlies;
    }
}
