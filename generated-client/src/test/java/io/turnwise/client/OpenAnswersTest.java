package io.turnwise.client;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Keeps every answer in {@code openapi.yaml} in the form in which a generated client lets it grow. */
class OpenAnswersTest {
    private final JsonNode document;
    private final Set<String> visited = new HashSet<>();
    private final List<String> faults = new ArrayList<>();

    OpenAnswersTest() throws IOException {
        document = new YAMLMapper()
                .readTree(Path.of(System.getProperty("turnwise.root"), "openapi.yaml")
                        .toFile());
    }

    @Test
    void everyAnswerMayGainFieldsAndValues() {
        document.get("paths").findValues("responses").forEach(answers -> answers.forEach(this::visitMessage));
        document.get("webhooks").findValues("requestBody").forEach(this::visitMessage);
        document.at("/components/responses").forEach(this::visitMessage);

        assertThat(visited).contains("#/components/schemas/Result", "#/components/schemas/Event");
        assertThat(faults).isEmpty();
    }

    private void visitMessage(JsonNode message) {
        message.path("content")
                .forEach(media -> visit(message.path("description").asText(), media.path("schema")));
    }

    private void visit(String place, JsonNode schema) {
        boolean listsFields = schema.has("properties") || schema.has("allOf");
        if (listsFields && !schema.path("additionalProperties").asBoolean()) {
            faults.add(place + " needs additionalProperties: true");
        }
        if (schema.has("properties") && schema.has("allOf")) {
            faults.add(place + " needs its properties inside its allOf");
        }
        if (schema.has("enum") || schema.has("const")) {
            faults.add(place + " needs its values under x-extensible-enum");
        }
        visitParts(place, schema);
    }

    private void visitParts(String place, JsonNode schema) {
        String ref = schema.path("$ref").asText();
        if (!ref.isEmpty() && visited.add(ref)) {
            visit(ref, document.requiredAt(ref.substring(1)));
        }
        schema.path("allOf").forEach(part -> visitParts(place, part));
        schema.path("oneOf").forEach(part -> visit(place, part));
        schema.path("anyOf").forEach(part -> visit(place, part));
        schema.path("properties").properties().forEach(field -> visit(place + "." + field.getKey(), field.getValue()));
        for (String members : List.of("items", "additionalProperties")) {
            if (schema.has(members)) {
                visit(place + "." + members, schema.get(members));
            }
        }
    }
}
