package io.turnwise.match;

/** Whether a match goes on. */
public enum Status {
    ACTIVE,
    FINISHED,
    ABORTED
}
