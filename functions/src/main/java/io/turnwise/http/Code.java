package io.turnwise.http;

/** The stable error codes of the API. */
public enum Code {
    INVALID_REQUEST(400, "Invalid request"),
    INVALID_POSITION(400, "Invalid position"),
    INVALID_SGF(400, "Invalid SGF"),
    UNAUTHORIZED(401, "Unauthorized"),
    FORBIDDEN(403, "Forbidden"),
    NOT_FOUND(404, "Not found"),
    UNKNOWN_GAME(404, "Unknown game"),
    METHOD_NOT_ALLOWED(405, "Method not allowed"),
    MATCH_OVER(409, "The match is over"),
    STALE_VERSION(409, "Stale version"),
    NOT_YOUR_TURN(409, "Not your turn"),
    NOT_ALLOWED(409, "Not allowed"),
    IDEMPOTENCY_CONFLICT(409, "Idempotency conflict"),
    TOO_LARGE(413, "Too large"),
    ILLEGAL_MOVE(422, "Illegal move"),
    RATE_LIMITED(429, "Rate limited"),
    INTERNAL(500, "Internal error"),
    UNAVAILABLE(503, "Unavailable");

    final int status;
    final String title;

    Code(int status, String title) {
        this.status = status;
        this.title = title;
    }

    /** A refusal with this code, whose detail names the cause. */
    public Problem because(String detail) {
        return new Problem(this, detail);
    }
}
