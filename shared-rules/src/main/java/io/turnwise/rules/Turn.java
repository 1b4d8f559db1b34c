package io.turnwise.rules;

import org.jspecify.annotations.Nullable;

/**
 * A move as one viewer witnessed it.
 *
 * @param move its canonical text, or null if the viewer may not know it
 * @param combat the attack that it made on a hidden piece, or null
 */
public record Turn(
        Seat seat, @Nullable String move, @Nullable Combat combat) {
    public Turn(Seat seat, @Nullable String move) {
        this(seat, move, null);
    }
}
