package io.turnwise.bots.alphabeta;

import io.turnwise.bots.common.SearchResult;

/** Watches and steers a search while it runs, as an engine protocol does. It is called on the searching thread. */
public interface SearchMonitor {
    SearchMonitor NONE = new SearchMonitor() {};

    /** Asked every hundred nodes or so. */
    default boolean shouldStop() {
        return false;
    }

    /** Whether a move at the root, in canonical text, is to be searched. At least one must be. */
    default boolean considers(String move) {
        return true;
    }

    /** Told after each whole iteration. */
    default void deepened(SearchResult soFar) {}
}
