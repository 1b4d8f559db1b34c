package io.turnwise.training.engine;

import io.turnwise.rules.Seat;

/** The time that an engine has for its next move, in milliseconds. */
public sealed interface ThinkingTime {
    /** The most that the mover can take. */
    long limit(Seat mover);

    record PerMove(long millis) implements ThinkingTime {
        @Override
        public long limit(Seat mover) {
            return millis;
        }
    }

    /** What each seat has left, and what either gains by a move. The engine shares out its own. */
    record Clocks(long first, long second, long increment) implements ThinkingTime {
        @Override
        public long limit(Seat mover) {
            return mover == Seat.FIRST ? first : second;
        }
    }
}
