package io.turnwise.match;

import java.util.OptionalLong;

/** What the clocks showed in the course of a match. */
@FunctionalInterface
interface ClockLog {
    /** The mover's seconds after the move at a ply; empty for a move that was made on no clock. */
    OptionalLong secondsLeft(int ply);
}
