package io.turnwise.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.dialect.Dialects;
import io.turnwise.platform.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Holds real traffic against {@code openapi.yaml}, and more strictly than a client would: no field may be undescribed,
 * and no value of an extensible enum unlisted.
 */
public final class OpenApi {
    public static final JsonNode DOCUMENT = read();

    private static final SchemaRegistry REGISTRY = SchemaRegistry.withDefaultDialect(Dialects.getOpenApi31());
    private static final Map<JsonNode, Schema> SCHEMAS = new ConcurrentHashMap<>();

    private static final Set<Integer> ON_ANY_ROUTE = Set.of(413, 500, 503);
    private static final Set<Integer> NO_SUCH_ROUTE = Set.of(404, 405);

    private OpenApi() {}

    public static void check(String method, String path, String requestBody, Answer answer) {
        JsonNode operation = operation(method, path);
        JsonNode response = response(operation, answer.status());
        if (method.equals("OPTIONS") || answer.status() == 304) {
            return;
        }
        assertThat(response.isMissingNode())
                .as("%s %s has no %d", method, path, answer.status())
                .isFalse();
        if (answer.status() == 204) {
            assertThat(answer.body()).isEmpty();
            return;
        }
        String type = answer.headers().get("Content-Type").split(";", 2)[0];
        assertThat(response.path("content").has(type))
                .as("%s %s gave %s", method, path, type)
                .isTrue();
        if (type.endsWith("json")) {
            assertThat(errors(response.path("content").path(type).path("schema"), answer.json()))
                    .as(answer.body())
                    .isEmpty();
        }
        JsonNode requestSchema = operation.at("/requestBody/content/application~1json/schema");
        if (answer.status() < 300 && requestBody.startsWith("{") && !requestSchema.isMissingNode()) {
            assertThat(errors(requestSchema, withoutNulls(requestBody)))
                    .as(requestBody)
                    .isEmpty();
        }
    }

    /** An operation has to list each refusal that it gives, but for those that can befall any request. */
    private static JsonNode response(JsonNode operation, int status) {
        if (operation.isMissingNode() ? NO_SUCH_ROUTE.contains(status) : ON_ANY_ROUTE.contains(status)) {
            return DOCUMENT.at("/components/responses/Problem");
        }
        JsonNode response = operation.at("/responses/" + status);
        return response.has("$ref") ? DOCUMENT.at(response.get("$ref").asText().substring(1)) : response;
    }

    /** A field set to null counts as absent. */
    private static JsonNode withoutNulls(String body) {
        return Json.read(Json.canonical(Json.read(body, JsonNode.class)), JsonNode.class);
    }

    /** What is wrong with a value under a named schema. */
    public static List<String> errors(String schema, JsonNode value) {
        return errors(Json.object().put("$ref", "#/components/schemas/" + schema), value);
    }

    private static List<String> errors(JsonNode schema, JsonNode value) {
        Schema compiled = SCHEMAS.computeIfAbsent(schema, unused -> {
            ObjectNode whole = schema.deepCopy();
            ObjectNode schemas = DOCUMENT.at("/components/schemas").deepCopy();
            schemas.forEach(OpenApi::close);
            whole.putObject("components").set("schemas", schemas);
            return REGISTRY.getSchema(whole.put("unevaluatedProperties", false));
        });
        synchronized (compiled) {
            return compiled.validate(value).stream().map(Object::toString).toList();
        }
    }

    /** Closes objects where they are used and not where they are defined, since one may extend another. */
    private static void close(JsonNode schema) {
        if (schema.has("x-extensible-enum")) {
            ((ObjectNode) schema).set("enum", ((ObjectNode) schema).remove("x-extensible-enum"));
        }
        boolean listsFields = schema.has("properties") || schema.has("allOf");
        if (listsFields && schema.path("additionalProperties").isBoolean()) {
            ((ObjectNode) schema).remove("additionalProperties");
        }
        Stream.of("allOf", "anyOf", "oneOf").map(schema::path).forEach(parts -> parts.forEach(OpenApi::close));
        Stream.concat(
                        schema.path("properties").valueStream(),
                        Stream.of(schema.path("items"), schema.path("additionalProperties")))
                .filter(JsonNode::isObject)
                .forEach(member -> {
                    ((ObjectNode) member).put("unevaluatedProperties", false);
                    close(member);
                });
    }

    private static JsonNode operation(String method, String path) {
        return DOCUMENT.get("paths")
                .propertyStream()
                .filter(entry -> path.matches(entry.getKey().replaceAll("\\{\\w+}", "[^/]+")))
                .map(entry -> entry.getValue().path(method.toLowerCase(Locale.ROOT)))
                .findFirst()
                .orElse(DOCUMENT.path("no such path"));
    }

    private static JsonNode read() {
        try {
            return new YAMLMapper()
                    .readTree(Backend.ROOT.resolve("openapi.yaml").toFile());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
