package io.turnwise.api;

import io.turnwise.auth.Caller;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One line of the route table.
 *
 * @param path with {@code {name}} for a parameter
 * @param searches whether it may run a bot, and so belongs to the function that has a whole vCPU
 */
public record Route(String method, String path, Audience audience, boolean searches, Handler handler) {
    /** Answers a request from a caller whom the route admits, or throws a refusal. */
    @FunctionalInterface
    public interface Handler {
        Response handle(Request request, Caller caller);
    }

    /** As API Gateway writes it. */
    public String key() {
        return method + " " + path;
    }

    Route searching() {
        return new Route(method, path, audience, true, handler);
    }

    /** The parameters of a path that fits. */
    Optional<Map<String, String>> match(List<String> segments) {
        var parameters = new HashMap<String, String>();
        int start = 0;
        for (String segment : segments) {
            if (start > path.length()) {
                return Optional.empty();
            }
            int slash = path.indexOf('/', start);
            int end = slash < 0 ? path.length() : slash;
            if (path.startsWith("{", start) && !segment.isEmpty()) {
                parameters.put(path.substring(start + 1, end - 1), segment);
            } else if (segment.length() != end - start || !path.startsWith(segment, start)) {
                return Optional.empty();
            }
            start = end + 1;
        }
        return start > path.length() ? Optional.of(parameters) : Optional.empty();
    }
}
