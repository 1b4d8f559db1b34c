package io.turnwise.http;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Json;
import io.turnwise.platform.Refusal;
import java.util.HashMap;
import java.util.Map;

/** The status and the title that RFC 9457 gives a refusal. */
public record Problem(int status, String title) {
    public static Response response(Refusal refusal) {
        Problem problem = of(refusal.code());
        ObjectNode body = Json.object()
                .put("status", problem.status)
                .put("title", problem.title)
                .put("detail", refusal.getMessage())
                .put("code", Json.name(refusal.code()));
        refusal.facts().forEach(body::put);
        var headers = new HashMap<>(Map.of("Content-Type", "application/problem+json"));
        if (refusal.code() == ErrorCode.UNAUTHORIZED) {
            headers.put("WWW-Authenticate", "Bearer");
        }
        refusal.retryAfter()
                .ifPresent(wait -> headers.put(
                        "Retry-After",
                        Long.toString(Math.max(1, wait.plusMillis(999).toSeconds()))));
        return new Response(problem.status, headers, Json.write(body));
    }

    private static Problem of(ErrorCode code) {
        return switch (code) {
            case INVALID_REQUEST -> new Problem(400, "Invalid request");
            case INVALID_POSITION -> new Problem(400, "Invalid position");
            case INVALID_SGF -> new Problem(400, "Invalid SGF");
            case INVALID_RECORD -> new Problem(400, "Invalid record");
            case UNAUTHORIZED -> new Problem(401, "Unauthorized");
            case FORBIDDEN -> new Problem(403, "Forbidden");
            case NOT_FOUND -> new Problem(404, "Not found");
            case UNKNOWN_GAME -> new Problem(404, "Unknown game");
            case METHOD_NOT_ALLOWED -> new Problem(405, "Method not allowed");
            case MATCH_OVER -> new Problem(409, "The match is over");
            case STALE_VERSION -> new Problem(409, "Stale version");
            case NOT_YOUR_TURN -> new Problem(409, "Not your turn");
            case NOT_ALLOWED -> new Problem(409, "Not allowed");
            case IDEMPOTENCY_CONFLICT -> new Problem(409, "Idempotency conflict");
            case TOO_LARGE -> new Problem(413, "Too large");
            case ILLEGAL_MOVE -> new Problem(422, "Illegal move");
            case RATE_LIMITED -> new Problem(429, "Rate limited");
            case INTERNAL -> new Problem(500, "Internal error");
            case UNAVAILABLE -> new Problem(503, "Unavailable");
        };
    }
}
