package io.turnwise.rules;

/**
 * A way in which a game's players or engines write moves, such as SAN. It is stateless, and leaves a position as it
 * found it.
 */
public interface Notation {
    /** Its name in lower case, such as {@code san}. */
    String id();

    /** The text of a legal move that is about to be made. */
    String write(Position position, long move);

    /**
     * Every legal move that the text can mean: none if it is foreign or illegal, several if it is ambiguous.
     *
     * @param text anything that was typed, in its own case, but with plain characters and without spaces
     */
    long[] read(Position position, String text);
}
