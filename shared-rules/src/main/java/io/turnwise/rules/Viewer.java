package io.turnwise.rules;

/** Whose eyes a game is seen through. */
public enum Viewer {
    FIRST,
    SECOND,
    SPECTATOR,
    /** Sees everything. */
    REFEREE;

    public static Viewer of(Seat seat) {
        return seat == Seat.FIRST ? FIRST : SECOND;
    }

    /** Whether this viewer may know what that seat knows. */
    public boolean knows(Seat seat) {
        return this == REFEREE || this == of(seat);
    }
}
