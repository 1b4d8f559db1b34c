package io.turnwise.training.rnad;

import io.turnwise.bots.barrage.Decision;
import java.util.random.RandomGenerator;

/** A zero-sum game for two, as the learner meets it. */
public interface Environment {
    /** An untrained network for its {@link Decision}s. */
    Network network(RandomGenerator random);

    Episode begin(RandomGenerator random);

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

        /**
         * The index of the move that a stronger player would make.
         *
         * @throws IllegalArgumentException if the environment has no teacher
         */
        default int teachersMove(long seed) {
            throw new IllegalArgumentException("only Barrage's network has a teacher to imitate");
        }
    }
}
