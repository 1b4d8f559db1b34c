package io.turnwise.training.arena;

import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Knowledge;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import java.util.List;
import java.util.SplittableRandom;

/** A contestant in the arena. Each thread has its own, which plays one game after another. */
public interface Player extends AutoCloseable {
    /** What a player says in place of a move to give up. */
    String RESIGN = "resign";

    /** Comes before each game, with a seed of that game's own. */
    default void beginGame(long seed) {}

    /** A move for the seat that has this knowledge, and is to move, or {@link #RESIGN}. */
    String move(Knowledge knowledge, long seed);

    /** The cells of the stones that it holds dead, once play has stopped for counting. */
    default List<String> deadStones(Line line, long seed) {
        return List.of();
    }

    default String setUp(HiddenGame game, Seat seat, long seed) {
        return game.randomSetup(seat, new SplittableRandom(seed));
    }

    @Override
    default void close() {}
}
