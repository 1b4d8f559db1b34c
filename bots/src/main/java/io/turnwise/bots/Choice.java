package io.turnwise.bots;

import org.jspecify.annotations.Nullable;

/**
 * A bot's move and what it took to find.
 *
 * @param move a legal move in canonical text
 * @param failure what the search threw, if it did; the move is then the one held at that moment
 */
public record Choice(
        String move, long nodes, int depth, @Nullable Throwable failure) {
    public Choice(String move, long nodes, int depth) {
        this(move, nodes, depth, null);
    }
}
