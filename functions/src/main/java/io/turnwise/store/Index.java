package io.turnwise.store;

/** The ways in which items are listed. An item is on at most one list of each. */
public enum Index {
    /** Under whatever owns it: its site, its webhook, its match. */
    OWNER,
    /** Under the first of its two players. */
    FIRST,
    /** Under the second. */
    SECOND,
    /** By when the sweep has to look at it. */
    DUE,
    /** Under the tag that its site gave it. */
    TAG
}
