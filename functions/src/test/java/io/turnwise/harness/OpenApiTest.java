package io.turnwise.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpenApiTest {
    @ParameterizedTest
    @CsvSource({"'', status", "'', viewer", "/state, phase", "/state/board/a1, seat", "/tokens, third", "/state, venue"
    })
    void whatTheDocumentLeavesOpenToClientsIsClosedToOurAnswers(String object, String field) {
        ObjectNode match = new TestService().site.spock("").created().json().deepCopy();
        assertThat(OpenApi.errors("CreatedMatch", match)).isEmpty();

        ((ObjectNode) match.at(object)).put(field, "unlisted");

        assertThat(OpenApi.errors("CreatedMatch", match)).anyMatch(error -> error.contains(field));
    }
}
