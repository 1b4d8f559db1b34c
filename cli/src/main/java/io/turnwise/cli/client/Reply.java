package io.turnwise.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import io.turnwise.platform.Json;
import java.io.IOException;

/**
 * A server's answer.
 *
 * @param replayed whether the request had been carried out before
 */
public record Reply(int status, boolean replayed, String body) {
    public boolean isOk() {
        return status / 100 == 2;
    }

    /** A missing node if the body is not JSON, as a proxy's error page is not. */
    public JsonNode json() {
        try {
            return Json.parse(body.getBytes(UTF_8));
        } catch (IOException notJson) {
            return MissingNode.getInstance();
        }
    }

    /** The code of a refusal, or an empty text. */
    public String code() {
        return isOk() ? "" : json().path("code").asText();
    }

    /** Why the request was refused. */
    public String detail() {
        return json().path("detail").asText("the server answered " + status);
    }

    /** This reply if the request succeeded, and otherwise an exception with the cause. */
    public Reply ok() throws IOException {
        if (!isOk()) {
            throw new IOException(detail());
        }
        return this;
    }
}
