package io.turnwise.compatibility;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * An OpenAPI document as flat statements about what goes over the wire, so that the way in which its schemas are named
 * and composed makes no difference. A later document must keep every guarantee, and add no demand where clients already go.
 */
final class HttpContract {
    private static final Set<String> METHODS = Set.of("get", "put", "post", "delete", "options", "head", "patch");

    private enum Sender {
        CLIENT,
        SERVICE
    }

    private record Statement(String place, String fact) {
        @Override
        public String toString() {
            return place + ": " + fact;
        }
    }

    private final JsonNode document;
    private final Set<Statement> guarantees = new LinkedHashSet<>();
    private final Set<Statement> demands = new LinkedHashSet<>();
    /** An example can keep an enum's value listed, but is no guarantee itself. */
    private final Set<Statement> examples = new HashSet<>();

    private final Set<String> refsBeingRead = new HashSet<>();

    HttpContract(JsonNode document) {
        this.document = document;
        readRoutes(document.path("paths"), Sender.CLIENT, Sender.SERVICE);
        readRoutes(document.path("webhooks"), Sender.SERVICE, Sender.CLIENT);
    }

    /** What a client of the earlier contract would find broken. */
    List<String> breaksSince(HttpContract earlier) {
        Stream<String> lost = earlier.guarantees.stream()
                .filter(guarantee -> !guarantees.contains(guarantee) && !examples.contains(guarantee))
                .map(guarantee -> "lost " + guarantee);
        Stream<String> added = demands.stream()
                .filter(demand -> !earlier.demands.contains(demand))
                .filter(demand -> earlier.guarantees.contains(new Statement(demand.place(), "exists")))
                .map(demand -> "new " + demand);
        return Stream.concat(lost, added).toList();
    }

    private void readRoutes(JsonNode routes, Sender asker, Sender answerer) {
        for (Map.Entry<String, JsonNode> path : routes.properties()) {
            JsonNode item = resolve(path.getValue());
            for (Map.Entry<String, JsonNode> method : item.properties()) {
                if (METHODS.contains(method.getKey())) {
                    String route = method.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey();
                    JsonNode operation = method.getValue();
                    guarantee(route, "exists");
                    guarantee(
                            route,
                            "operationId " + operation.path("operationId").asText());
                    readParameters(route, item, asker);
                    readRequest(route, operation, asker);
                    readResponses(route, operation, answerer);
                }
            }
        }
    }

    private void readRequest(String route, JsonNode operation, Sender sender) {
        JsonNode security = operation.has("security") ? operation.get("security") : document.path("security");
        if (!security.isEmpty() && security.valueStream().noneMatch(JsonNode::isEmpty)) {
            demand(route, "needs a credential");
        }
        for (JsonNode option : security) {
            for (Map.Entry<String, JsonNode> scheme : option.properties()) {
                // A kind of credential is named by its role, or else by a scheme of its own.
                guarantee(route, "takes " + scheme.getValue().path(0).asText(scheme.getKey()));
            }
        }
        readParameters(route, operation, sender);
        JsonNode body = resolve(operation.path("requestBody"));
        if (body.path("required").asBoolean()) {
            require(route, "a body", sender);
        }
        readContent(route + " request", body, sender);
    }

    private void readParameters(String route, JsonNode owner, Sender sender) {
        for (JsonNode reference : owner.path("parameters")) {
            JsonNode parameter = resolve(reference);
            String name =
                    parameter.path("in").asText() + " " + parameter.path("name").asText();
            if (parameter.path("required").asBoolean()) {
                require(route, name, sender);
            }
            readValue(route + " " + name, parameter.path("schema"), sender);
        }
    }

    private void readResponses(String route, JsonNode operation, Sender sender) {
        for (Map.Entry<String, JsonNode> entry : operation.path("responses").properties()) {
            String status = entry.getKey();
            if (!status.equals("default")) {
                guarantee(route, "status " + status);
            }
            // Errors share one place, since to spell out the statuses of "default" loses nothing.
            String place = route + " " + (status.matches("default|[45]..") ? "error" : status);
            JsonNode response = resolve(entry.getValue());
            for (Map.Entry<String, JsonNode> header : response.path("headers").properties()) {
                readValue(
                        place + " header " + header.getKey(),
                        resolve(header.getValue()).path("schema"),
                        sender);
            }
            readContent(place, response, sender);
        }
    }

    private void readContent(String place, JsonNode message, Sender sender) {
        for (Map.Entry<String, JsonNode> media : message.path("content").properties()) {
            readValue(place + " " + media.getKey() + " $", media.getValue().path("schema"), sender);
        }
    }

    private void readValue(String place, JsonNode schema, Sender sender) {
        guarantee(place, "exists");
        if (sender == Sender.CLIENT) {
            alwaysRequired(schema).forEach(field -> demand(place, "requires " + field));
        }
        readSchema(place, schema, sender);
    }

    private void readSchema(String place, JsonNode schema, Sender sender) {
        String ref = schema.path("$ref").asText();
        if (!ref.isEmpty() && refsBeingRead.add(ref)) {
            readSchema(place, resolve(schema), sender);
            refsBeingRead.remove(ref);
        }
        all(schema, "allOf", "anyOf", "oneOf").forEach(part -> readSchema(place, part, sender));

        all(schema, "type").forEach(type -> allowType(place, type.asText(), sender));
        for (JsonNode value : all(schema, "const", "enum", "x-extensible-enum")) {
            guarantee(place, "value " + value);
            if (value.isTextual()) {
                allowType(place, "string", sender);
            }
        }
        if (!schema.has("enum")) {
            all(schema, "examples").forEach(value -> examples.add(new Statement(place, "value " + value)));
        }

        if (sender == Sender.SERVICE) {
            all(schema, "required").forEach(field -> guarantee(place, "always has " + field.asText()));
        }
        for (Map.Entry<String, JsonNode> field : schema.path("properties").properties()) {
            readValue(place + "." + field.getKey(), field.getValue(), sender);
        }
        if (schema.has("items")) {
            readValue(place + "[]", schema.get("items"), sender);
        }
        if (schema.path("additionalProperties").isObject()) {
            readValue(place + ".*", schema.get("additionalProperties"), sender);
        }
    }

    /** The fields that a client must send, whichever alternative it picks. */
    private Set<String> alwaysRequired(JsonNode schema) {
        Set<String> fields = new LinkedHashSet<>();
        all(schema, "required").forEach(field -> fields.add(field.asText()));
        if (schema.has("$ref")) {
            fields.addAll(alwaysRequired(resolve(schema)));
        }
        all(schema, "allOf").forEach(part -> fields.addAll(alwaysRequired(part)));
        List<Set<String>> alternatives = all(schema, "anyOf", "oneOf").stream()
                .filter(alternative -> !alternative.path("type").asText().equals("null"))
                .map(this::alwaysRequired)
                .toList();
        alternatives.stream()
                .flatMap(Set::stream)
                .filter(field -> alternatives.stream().allMatch(required -> required.contains(field)))
                .forEach(fields::add);
        return fields;
    }

    private void allowType(String place, String type, Sender sender) {
        (sender == Sender.CLIENT ? guarantees : demands).add(new Statement(place, "may be " + type));
    }

    private void require(String place, String part, Sender sender) {
        (sender == Sender.CLIENT ? demands : guarantees).add(new Statement(place, "requires " + part));
    }

    private void guarantee(String place, String fact) {
        guarantees.add(new Statement(place, fact));
    }

    private void demand(String place, String fact) {
        demands.add(new Statement(place, fact));
    }

    private JsonNode resolve(JsonNode node) {
        return node.has("$ref") ? document.requiredAt(node.get("$ref").asText().substring(1)) : node;
    }

    /** The values of keywords that each hold one value or a list. */
    private static List<JsonNode> all(JsonNode schema, String... keywords) {
        List<JsonNode> values = new ArrayList<>();
        for (String keyword : keywords) {
            JsonNode value = schema.path(keyword);
            if (value.isArray()) {
                value.forEach(values::add);
            } else if (!value.isMissingNode()) {
                values.add(value);
            }
        }
        return values;
    }
}
