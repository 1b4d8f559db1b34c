package io.turnwise.rules;

import java.util.random.RandomGenerator;

/** A game in which the players do not see everything. */
public interface HiddenGame extends Game {
    @Override
    HiddenPosition start();

    @Override
    HiddenPosition parse(String text);

    /** Whether the game opens with each seat arranging its army in secret. */
    default boolean hasSetup() {
        return false;
    }

    /** A lawful set-up, drawn without skill. Asked only of a game that {@link #hasSetup()}. */
    default String randomSetup(Seat seat, RandomGenerator random) {
        throw new IllegalStateException(id() + " has no set-up");
    }

    /** A source of full positions that fit what a seat has observed of a game in play. */
    Sampler sampler(Observation observation);

    /** Guesses at what is hidden. */
    @FunctionalInterface
    interface Sampler {
        /** A new position that gives the observer the same board and the same legal moves. */
        HiddenPosition sample(RandomGenerator random);
    }
}
