package io.turnwise.store;

/** The way in which a list is read, by position. */
public enum Direction {
    DESCENDING,
    ASCENDING
}
