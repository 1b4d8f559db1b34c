package io.turnwise.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.platform.Json;
import java.util.List;
import java.util.Map;

/** What the API answered. */
public record Answer(int status, Map<String, String> headers, String body) {
    public JsonNode json() {
        return Json.read(body, JsonNode.class);
    }

    /** The value at a JSON pointer. */
    public JsonNode at(String pointer) {
        return json().at(pointer);
    }

    public String text(String pointer) {
        JsonNode value = at(pointer);
        assertThat(value.isMissingNode())
                .as("%s is missing from %s", pointer, body)
                .isFalse();
        return value.asText();
    }

    /** A field of each element of an array. */
    public List<String> each(String array, String field) {
        return at(array)
                .valueStream()
                .map(element -> element.at(field).asText())
                .toList();
    }

    public List<String> ids() {
        return ok().each("/items", "/id");
    }

    public boolean replayed() {
        return headers.containsKey("Idempotent-Replayed");
    }

    public Answer ok() {
        assertThat(status).as(body).isBetween(200, 299);
        return this;
    }

    public Answer refused(int expectedStatus, String code) {
        assertThat(status + " " + at("/code").asText()).as(body).isEqualTo(expectedStatus + " " + code);
        return this;
    }

    public Answer naming(String cause) {
        assertThat(text("/detail")).contains(cause);
        return this;
    }
}
