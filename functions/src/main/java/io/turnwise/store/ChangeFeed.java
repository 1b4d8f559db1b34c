package io.turnwise.store;

import java.util.function.Consumer;

/** Committed changes, for a process that has to fetch them itself. On AWS, Lambda delivers the table's stream instead. */
@FunctionalInterface
public interface ChangeFeed {
    /** A drain that hands over this many may have left more. */
    int BATCH = 500;

    /** Hands over some of the waiting changes, and returns how many. One that the consumer throws on comes again. */
    int drain(Consumer<Change> consumer);
}
