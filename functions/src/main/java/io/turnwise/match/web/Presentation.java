package io.turnwise.match.web;

import io.turnwise.http.Request;
import java.time.Instant;

/**
 * How a request wants a match shown.
 *
 * @param now decides whether a pause is still shown
 */
public record Presentation(Instant now, Describe describe) {
    public static Presentation of(Request request) {
        return new Presentation(request.arrivedAt(), Describe.of(request));
    }
}
