package io.turnwise.rules;

import java.util.Set;

/**
 * A position of a game that passes bring to a stop, and that is then counted, as Go is. Its {@link #result()} has the
 * reason {@code SCORE} and counts every piece as alive. Players may instead agree that some are dead, or resume play.
 * Only Go's records can hold that, so this is not yet for games from other jars.
 */
public interface ScoredPosition extends Position {
    /** How many of the latest moves were passes, since play was last resumed. */
    int passes();

    /** Lets a stopped game go on, as if nobody had passed. */
    void resume();

    /** How many enemy pieces the seat has captured. */
    int prisoners(Seat captor);

    /**
     * The count as the board stands, stopped or not.
     *
     * @param dead occupied cells, each of which stands for all the pieces that live and die with its own
     */
    Count count(Set<Integer> dead);
}
