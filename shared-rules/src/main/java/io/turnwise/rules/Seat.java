package io.turnwise.rules;

/** One of the two sides of a match. */
public enum Seat {
    FIRST,
    SECOND;

    public Seat other() {
        return this == FIRST ? SECOND : FIRST;
    }

    /** The seat's name in the API: {@code first} or {@code second}. */
    public String id() {
        return this == FIRST ? "first" : "second";
    }

    /** The seat with this ordinal. */
    public static Seat of(int ordinal) {
        return ordinal == 0 ? FIRST : SECOND;
    }
}
