package io.turnwise.bots;

import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Knowledge;
import io.turnwise.rules.Line;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import java.util.List;
import java.util.SplittableRandom;

/**
 * An opponent for some games, open or hidden. It is handed what its seat knows and nothing else. Implementations are
 * found by {@link java.util.ServiceLoader}, are called from many threads, and keep nothing that changes a later answer.
 */
public interface Bot {
    int LOWEST_LEVEL = 1;
    int HIGHEST_LEVEL = 10;

    /**
     * How well this bot suits a game, in that version of its rules. The highest plays it. Ours say 10 for a game that
     * they were written or trained for and 0 for any other; a bot that cannot play the game says -1.
     */
    int fitness(Game game);

    /**
     * A move for the seat that is to move, by the deadline.
     *
     * @param knowledge a {@link Line} in an open game, an {@link Observation} in a hidden one
     * @param level from 1 to 10, fractions included. The bot decides what each means, but below 10 its work is fixed,
     *     so that a seed repeats the choice
     */
    Choice choose(Knowledge knowledge, double level, long seed, Deadline deadline);

    /** Up to {@code lines} moves of the seat that is to move, best first, and at least one. */
    List<Appraisal> analyse(Knowledge knowledge, int lines, long seed, Deadline deadline);

    /** A set-up, which varies with the seed; by default a random one. Asked only in a game that has set-ups. */
    default String setUp(HiddenGame game, Seat seat, long seed) {
        return game.randomSetup(seat, new SplittableRandom(seed));
    }

    /**
     * In a game that is counted, the cells whose stones the bot holds dead; by default none. One stone stands for its
     * chain. The line may be {@linkplain Line#isStopped() stopped}, and then has no legal moves.
     */
    default List<String> deadStones(Line line, long seed, Deadline deadline) {
        return List.of();
    }

    /** The measured ratings of levels 1 to 10, or none if they have not been measured for this game. */
    default List<Integer> ratings(Game game) {
        return List.of();
    }

    /** Loads what a first move would not wait for. {@link Bots#warmUp()} calls this, and then asks for a move. */
    default void warmUp(Game game) {}
}
