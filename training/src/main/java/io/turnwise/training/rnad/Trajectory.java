package io.turnwise.training.rnad;

import io.turnwise.bots.barrage.Decision;
import io.turnwise.bots.common.Softmax;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A game of self-play.
 *
 * @param payoff what the first player won
 */
record Trajectory(List<Move> moves, double payoff) {
    /** So that the network also learns what to do after its own mistakes, it makes this share of the moves (DAgger). */
    private static final double PUPILS_SHARE = 0.2;

    /**
     * A move.
     *
     * @param index the move that was made, or under a teacher the one that it would have made
     * @param probability how likely the policy was to make it
     */
    record Move(int mover, Decision decision, int index, double probability) {}

    static Trajectory play(Environment environment, Network network, RandomGenerator random) {
        var moves = new ArrayList<Move>();
        Environment.Episode episode = environment.begin(random);
        while (!episode.isOver()) {
            Decision decision = episode.decision();
            double[] probabilities =
                    Softmax.probabilities(network.forward(decision).logits());
            int index = Softmax.draw(probabilities, random);
            moves.add(new Move(episode.mover(), decision, index, probabilities[index]));
            episode.play(index);
        }
        return new Trajectory(moves, episode.payoff());
    }

    static Trajectory taught(Environment environment, Network pupil, RandomGenerator random) {
        var moves = new ArrayList<Move>();
        Environment.Episode episode = environment.begin(random);
        while (!episode.isOver()) {
            Decision decision = episode.decision();
            int index = episode.teachersMove(random.nextLong());
            moves.add(new Move(episode.mover(), decision, index, 1));
            episode.play(random.nextDouble() < PUPILS_SHARE ? new Policy(pupil).choose(decision, random) : index);
        }
        return new Trajectory(moves, episode.payoff());
    }

    /** What the game paid the mover for a move. */
    double reward(int ply) {
        return ply < moves.size() - 1 ? 0 : moves.get(ply).mover() == 0 ? payoff : -payoff;
    }
}
