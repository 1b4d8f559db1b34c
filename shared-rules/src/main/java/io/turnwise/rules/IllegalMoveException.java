package io.turnwise.rules;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A move that the rules refuse. Its message tells the mover nothing that the mover may not know. */
public final class IllegalMoveException extends RuntimeException {
    private final @Nullable Integer ply;

    public IllegalMoveException(String message) {
        this(message, null);
    }

    private IllegalMoveException(String message, @Nullable Integer ply) {
        super(message);
        this.ply = ply;
    }

    /** Where the move stands in a list or a record, counted from 0. */
    public OptionalInt ply() {
        return ply == null ? OptionalInt.empty() : OptionalInt.of(ply);
    }

    /** The same refusal, placed in a line of play. */
    public IllegalMoveException atPly(int ply) {
        return new IllegalMoveException("at ply " + ply + ", " + getMessage(), ply);
    }
}
