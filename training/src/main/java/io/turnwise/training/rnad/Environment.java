package io.turnwise.training.rnad;

import java.util.random.RandomGenerator;

/** A zero-sum game for two, as the learner meets it. */
public interface Environment {
    /** The size of network that its {@link Decision}s are written for. */
    Shape shape();

    Episode begin(RandomGenerator random);

    /**
     * The size of a network.
     *
     * @param features how many features there are
     * @param heads how many sorts of move there are
     * @param width how many hidden neurons to use
     */
    record Shape(int features, int heads, int width) {}

    /** One game in progress. Chance has already been settled wherever a player is to move. */
    interface Episode {
        boolean isOver();

        /** At the end: 1 if the first player has won, -1 if the second has, or what the game pays. */
        double payoff();

        /** 0 or 1. */
        int mover();

        Decision decision();

        /** Makes the move with this index in the last {@link #decision()}. */
        void play(int move);
    }
}
