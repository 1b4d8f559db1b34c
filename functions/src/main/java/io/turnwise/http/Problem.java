package io.turnwise.http;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.platform.Json;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** A refusal, on its way to becoming an RFC 9457 answer. */
public final class Problem extends RuntimeException {
    private final Code code;
    private final ObjectNode body;
    private final Map<String, String> headers = new HashMap<>();

    Problem(Code code, String detail) {
        super(detail, null, false, false);
        this.code = code;
        body = Json.object()
                .put("status", code.status)
                .put("title", code.title)
                .put("detail", detail)
                .put("code", Json.name(code));
        if (code == Code.UNAUTHORIZED) {
            headers.put("WWW-Authenticate", "Bearer");
        }
    }

    /** Adds a field that programs can act on. */
    public Problem with(String field, long value) {
        body.put(field, value);
        return this;
    }

    public Problem withHeader(String name, String value) {
        headers.put(name, value);
        return this;
    }

    public Problem retryAfter(Duration wait) {
        return withHeader(
                "Retry-After", Long.toString(Math.max(1, wait.plusMillis(999).toSeconds())));
    }

    public Response response() {
        return new Response(code.status, headers, Json.write(body)).with("Content-Type", "application/problem+json");
    }
}
