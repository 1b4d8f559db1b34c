package io.turnwise.http;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.platform.Json;
import java.util.HashMap;
import java.util.Map;

/** An HTTP answer. Every body that we send is text. */
public record Response(int status, Map<String, String> headers, String body) {
    private static final String PUBLIC = "public, max-age=300";

    public static Response ok(JsonNode body) {
        return json(200, body);
    }

    public static Response json(int status, JsonNode body) {
        return new Response(status, Map.of("Content-Type", "application/json"), Json.write(body));
    }

    public static Response text(String contentType, String body) {
        return new Response(200, Map.of("Content-Type", contentType), body);
    }

    public static Response created(String location, JsonNode body) {
        return json(201, body).with("Location", location);
    }

    public static Response noContent() {
        return new Response(204, Map.of(), "");
    }

    public Response with(String header, String value) {
        var more = new HashMap<>(headers);
        more.put(header, value);
        return new Response(status, more, body);
    }

    /** Marks an answer that is the same for everyone, and may be cached for a while. */
    public Response madePublic() {
        return with("Cache-Control", PUBLIC);
    }

    public boolean isPublic() {
        return PUBLIC.equals(headers.get("Cache-Control"));
    }

    /** Marks the answer to a repeated request, if that is what it is. */
    public Response replayed(boolean replayed) {
        return replayed ? with("Idempotent-Replayed", "true") : this;
    }
}
