package io.turnwise.match;

/** Whether anyone may watch a match. */
public enum Visibility {
    PRIVATE,
    PUBLIC
}
