package io.turnwise.training.arena;

import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Knowledge;
import io.turnwise.rules.Seat;
import java.util.SplittableRandom;

/** A contestant in the arena. Each thread has its own, which plays one game after another. */
public interface Player extends AutoCloseable {
    /** A move for the seat that has this knowledge, and is to move. */
    String move(Knowledge knowledge, long seed);

    default String setUp(HiddenGame game, Seat seat, long seed) {
        return game.randomSetup(seat, new SplittableRandom(seed));
    }

    @Override
    default void close() {}
}
