package io.turnwise.bots.common;

import io.turnwise.rules.Line;

/** A way to search an open game. Implementations are thread-safe, and an answer depends on no earlier one. */
public interface Engine {
    /** The best moves at the end of an unfinished line: at least one, however little the limits allow. */
    SearchResult search(Line line, Limits limits);
}
