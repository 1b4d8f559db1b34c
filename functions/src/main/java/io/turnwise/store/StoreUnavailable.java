package io.turnwise.store;

/** The store did not answer, or cannot be used by this release. The message is fit to show to a caller. */
public final class StoreUnavailable extends RuntimeException {
    public StoreUnavailable(String message) {
        super(message);
    }

    public StoreUnavailable(String message, Throwable cause) {
        super(message, cause);
    }
}
