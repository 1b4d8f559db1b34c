package io.turnwise.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.platform.Json;
import java.util.HashMap;
import java.util.Map;

/** Calls the API with one credential. Bodies are written with single quotes, which are sent as double ones. */
public record Client(Transport transport, Map<String, String> headers) {
    /** Carries a request to the service, in process or over HTTP. */
    @FunctionalInterface
    public interface Transport {
        Answer send(String method, String target, Map<String, String> headers, byte[] body);
    }

    public Client as(String credential) {
        return with("authorization", "Bearer " + credential);
    }

    public Client with(String header, String value) {
        var more = new HashMap<>(headers);
        more.put(header, value);
        return new Client(transport, more);
    }

    public Answer get(String target) {
        return call("GET", target, "");
    }

    public Answer post(String target) {
        return call("POST", target, "");
    }

    public Answer post(String target, String body) {
        return call("POST", target, body);
    }

    public Answer post(String target, JsonNode body) {
        return send("POST", target, Json.write(body).getBytes(UTF_8));
    }

    public Answer put(String target, String body) {
        return call("PUT", target, body);
    }

    public Answer delete(String target) {
        return call("DELETE", target, "");
    }

    public Answer call(String method, String target, String body) {
        return send(method, target, body.replace('\'', '"').getBytes(UTF_8));
    }

    public Answer send(String method, String target, byte[] body) {
        return transport.send(method, target, headers, body);
    }

    /** With a site key: a client for one of the site's players. */
    public Client player(String id) {
        return as(post("/v1/players/" + id + "/tokens").ok().text("/token"));
    }

    /** With a site key: creates a match. */
    public LiveMatch create(String body) {
        return new LiveMatch(this, post("/v1/matches", body).ok());
    }

    /** With a site key: creates a match of Spock with these fields too. */
    public LiveMatch spock(String fields) {
        return create("{'game':'spock'" + (fields.isEmpty() ? "" : "," + fields) + "}");
    }
}
