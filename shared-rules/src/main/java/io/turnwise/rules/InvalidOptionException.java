package io.turnwise.rules;

/** An option that a game does not have, or a value that it does not allow. */
public final class InvalidOptionException extends RuntimeException {
    public InvalidOptionException(String message) {
        super(message);
    }
}
