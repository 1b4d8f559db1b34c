package io.turnwise.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HttpApiTest {
    private static final YAMLMapper YAML = new YAMLMapper();

    @Test
    void theReleasedApiIsWhole() throws IOException {
        JsonNode today = YAML.readTree(Baseline.ROOT.resolve("openapi.yaml").toFile());

        assertThat(new HttpContract(today).breaksSince(new HttpContract(released())))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /paths/~1v1~1health                               |                             | lost GET /v1/health: exists
            /paths/~1v1~1health/get/operationId               | ping                        | operationId getHealth
            /paths/~1v1~1health/get/security                  | [{siteKey: []}]             | needs a credential
            /paths/~1v1~1matches/post/security                | [{bearer: [siteKey]}]       | takes playerToken
            /paths/~1v1~1games/get/parameters                 | []                          | query cursor: exists
            /paths/~1v1~1matches/post/responses/201           |                             | status 201
            /paths/~1v1~1matches/post/responses/201/headers   |                             | Idempotent-Replayed: exists
            /paths/~1/get/responses/200/content               | {text/plain: {}}            | text/html $: exists
            /paths/~1/get/responses/default                   |                             | error application/problem+json
            /components/parameters/limit/required             | true                        | requires query limit
            /components/parameters/format/schema/enum         | [sgf]                       | query format: value "dagaz"
            /components/schemas/Piece/properties/revealed     |                             | $.state.board.*.revealed: exists
            /components/schemas/Combat/properties/outcome     | {enum: [won, lost]}         | outcome: value "tied"
            /components/schemas/Combat/properties/outcome     | {type: string}              | outcome: value "won"
            /components/schemas/Combat/properties/outcome     | {x-extensible-enum: [won]}  | outcome: value "lost"
            /components/schemas/Search/required               | [timeMs, nodes]             | always has depth
            /components/schemas/Search/properties/nodes/type  | string                      | nodes: may be string
            /components/schemas/Event/properties/timestamp    |                             | POST event request
            /components/schemas/Question/properties/lines     |                             | $.lines: exists
            /components/schemas/Bot/properties/seed/type      | string                      | seed: may be integer
            /components/schemas/Bot/required                  | [level]                     | $.bot: requires level
            /components/schemas/LineOfPlay/required           | [sgf]                       | $: requires sgf
            """)
    void aBreakIsFound(String pointer, String value, String report) throws IOException {
        assertThat(breaksAfterSetting(pointer, value)).anyMatch(line -> line.contains(report));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /components/schemas/Combat/properties/outcome | {anyOf: [{enum: [won, lost, tied]}, {type: string}]}
            /components/schemas/Combat/properties/outcome | {type: string, x-extensible-enum: [won, lost, tied]}
            /components/schemas/Combat/properties/outcome | {type: string, examples: [won, lost, tied]}
            /components/schemas/Combat/properties/outcome | {enum: [won, lost, tied, fled]}
            /components/schemas/Bot/properties/style      | {type: object, required: [name]}
            /components/schemas/Bot/anyOf                 | [{required: [level]}, {}]
            /components/schemas/Turn/properties/next      | {$ref: "#/components/schemas/Turn"}
            /paths/~1v1~1matches/post/security            | [{bearer: [siteKey]}, {bearer: [playerToken]}]
            /paths/~1v1~1new                              | {get: {security: [{bearer: []}]}}
            """)
    void growthIsNoBreak(String pointer, String value) throws IOException {
        assertThat(breaksAfterSetting(pointer, value)).isEmpty();
    }

    /** @param value in YAML, or null to remove what is there */
    private static List<String> breaksAfterSetting(String pointer, String value) throws IOException {
        JsonNode released = released();
        JsonNode changed = released.deepCopy();
        JsonPointer at = JsonPointer.compile(pointer);
        var parent = (ObjectNode) changed.requiredAt(at.head());
        if (value == null) {
            parent.remove(at.last().getMatchingProperty());
        } else {
            parent.set(at.last().getMatchingProperty(), YAML.readTree(value));
        }
        return new HttpContract(changed).breaksSince(new HttpContract(released));
    }

    private static JsonNode released() throws IOException {
        return YAML.readTree(Baseline.file("openapi.yaml").toFile());
    }
}
