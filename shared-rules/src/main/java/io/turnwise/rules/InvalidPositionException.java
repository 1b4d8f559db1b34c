package io.turnwise.rules;

/** A position text that is malformed, or that no game may start from. */
public final class InvalidPositionException extends RuntimeException {
    public InvalidPositionException(String message) {
        super(message);
    }
}
