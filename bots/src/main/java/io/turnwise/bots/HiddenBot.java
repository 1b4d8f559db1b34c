package io.turnwise.bots;

import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import java.util.List;

/**
 * The form of {@link Bot} for games with hidden information only. It is handed one seat's observation and nothing else,
 * so it cannot peek. Implementations are stateless and are found by {@link java.util.ServiceLoader}; they compete with
 * every other bot by their fitness.
 */
public interface HiddenBot {
    /** How well this bot suits a game. The highest plays it; a bot for any game says 0, and one that cannot play -1. */
    int fitness(HiddenGame game);

    /** A sound set-up, which varies with the seed. */
    String setUp(HiddenGame game, Seat seat, long seed);

    /**
     * A move for the observer, who is to move.
     *
     * @param level from 1 to 10, fractions included; below 10 the work is fixed, so that a seed repeats the choice
     */
    Choice choose(Observation observation, double level, long seed, Deadline deadline);

    /** Up to {@code lines} of the observer's moves, best first, and at least one. */
    List<Appraisal> analyse(Observation observation, int lines, long seed, Deadline deadline);

    /** The measured ratings of levels 1 to 10, or none if they have not been measured for this game. */
    default List<Integer> ratings(HiddenGame game) {
        return List.of();
    }
}
