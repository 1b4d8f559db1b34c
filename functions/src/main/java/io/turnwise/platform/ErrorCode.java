package io.turnwise.platform;

/** The stable codes by which a refusal is known to programs. */
public enum ErrorCode {
    INVALID_REQUEST,
    INVALID_POSITION,
    INVALID_SGF,
    INVALID_RECORD,
    UNAUTHORIZED,
    FORBIDDEN,
    NOT_FOUND,
    UNKNOWN_GAME,
    METHOD_NOT_ALLOWED,
    MATCH_OVER,
    STALE_VERSION,
    NOT_YOUR_TURN,
    NOT_ALLOWED,
    IDEMPOTENCY_CONFLICT,
    TOO_LARGE,
    ILLEGAL_MOVE,
    RATE_LIMITED,
    INTERNAL,
    UNAVAILABLE;

    /** A refusal with this code, whose detail names the cause. */
    public Refusal because(String detail) {
        return new Refusal(this, detail);
    }
}
