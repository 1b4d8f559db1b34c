package io.turnwise.bots;

import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Knowledge;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import java.util.List;

/**
 * A {@link Bot} for games with hidden information only. It is handed one seat's observation and nothing else, so it
 * cannot peek. It may be registered as a provider of either interface.
 */
public interface HiddenBot extends Bot {
    /** How well this bot suits a game. The highest plays it; a bot for any game says 0, and one that cannot play -1. */
    int fitness(HiddenGame game);

    /** A sound set-up, which varies with the seed. */
    @Override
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

    @Override
    default int fitness(Game game) {
        return game instanceof HiddenGame hidden ? fitness(hidden) : -1;
    }

    @Override
    default Choice choose(Knowledge knowledge, double level, long seed, Deadline deadline) {
        return choose((Observation) knowledge, level, seed, deadline);
    }

    @Override
    default List<Appraisal> analyse(Knowledge knowledge, int lines, long seed, Deadline deadline) {
        return analyse((Observation) knowledge, lines, seed, deadline);
    }

    @Override
    default List<Integer> ratings(Game game) {
        return game instanceof HiddenGame hidden ? ratings(hidden) : List.of();
    }
}
