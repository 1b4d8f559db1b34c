package io.turnwise.lambda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.api.Route;
import io.turnwise.dynamo.Table;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Client;
import io.turnwise.harness.OpenApi;
import io.turnwise.harness.TestService;
import io.turnwise.platform.Json;
import io.turnwise.store.Change;
import io.turnwise.webhook.WebhookDispatcher;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Holds the route table, the template and the OpenAPI document against each other. */
class DeploymentTest {
    private final List<Route> routes = new TestService().service.api().routes();
    private final JsonNode resources = Table.template().get("Resources");

    @Test
    void theOpenApiDocumentHasExactlyTheRoutes() {
        List<String> documented = OpenApi.DOCUMENT
                .get("paths")
                .propertyStream()
                .flatMap(path -> path.getValue()
                        .propertyStream()
                        .filter(operation -> !operation.getKey().equals("parameters"))
                        .map(operation -> operation.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey()))
                .toList();

        assertThat(routes).map(Route::key).containsExactlyInAnyOrderElementsOf(documented);
        assertThat(new TestService().anonymous.get("/v1/openapi.json").body()).isEqualTo(Json.write(OpenApi.DOCUMENT));
    }

    @Test
    void theCheckOfAnswersCatchesWrongMissingAndUndescribedFields() {
        JsonNode match = new TestService().site.spock("").read().json();
        List<Consumer<ObjectNode>> faults = List.of(
                answer -> answer.put("version", "1"),
                answer -> answer.remove("status"),
                answer -> answer.put("extra", 1),
                answer -> answer.withObject("/state/board/a1").put("extra", 1));

        assertThat(OpenApi.errors("Match", match)).isEmpty();
        for (Consumer<ObjectNode> fault : faults) {
            ObjectNode faulty = match.deepCopy();
            fault.accept(faulty);
            assertThat(OpenApi.errors("Match", faulty)).isNotEmpty();
        }
    }

    @Test
    void theCheckOfTrafficCatchesAnUnlistedRefusalAndABadRequestThatHoldsANull() {
        Client site = new TestService().site;
        Answer unknownGame = site.get("/v1/games/none");
        Answer created = site.spock("").created();

        OpenApi.check("POST", "/v1/matches", "{\"game\":\"spock\",\"clock\":null}", created);
        assertThatThrownBy(() -> OpenApi.check("GET", "/v1/health", "", unknownGame))
                .hasMessageContaining("has no 404");
        assertThatThrownBy(() -> OpenApi.check("POST", "/v1/matches", "{\"game\":7,\"clock\":null}", created))
                .hasMessageContaining("/game");
    }

    @Test
    void exactlyTheRoutesThatSearchGoToTheFunctionWithAWholeVcpu() {
        JsonNode search = resources.at("/SearchFunction/Properties");

        assertThat(search.get("Events")
                        .valueStream()
                        .map(event -> event.at("/Properties/Method").asText() + " "
                                + event.at("/Properties/Path").asText()))
                .containsExactlyInAnyOrderElementsOf(
                        routes.stream().filter(Route::searches).map(Route::key).toList());
        assertThat(search.get("MemorySize").asInt()).isGreaterThanOrEqualTo(1769);
        assertThat(resources
                        .at("/ApiFunction/Properties/Events/Default/Properties")
                        .has("Path"))
                .isFalse();
    }

    @Test
    void theGatewaysCorsIsTheHandlers() {
        Map<String, String> preflight =
                new TestService().anonymous.call("OPTIONS", "/v1/matches", "").headers();
        JsonNode cors = resources.at("/HttpApi/Properties/CorsConfiguration");

        Map.of("AllowMethods", "Allow-Methods", "AllowHeaders", "Allow-Headers", "ExposeHeaders", "Expose-Headers")
                .forEach((setting, header) -> assertThat(cors.get(setting)
                                .valueStream()
                                .map(JsonNode::asText)
                                .collect(Collectors.joining(", ")))
                        .isEqualTo(preflight.get("Access-Control-" + header)));
    }

    @Test
    void theStreamAndTheQueueAreSetAsTheCodeExpects() {
        String pattern = resources
                .at("/StreamFunction/Properties/Events/Changes/Properties/FilterCriteria/Filters/0/Pattern")
                .asText();

        assertThat(Json.read(pattern, JsonNode.class).findValuesAsText("prefix"))
                .isEqualTo(Change.FOLLOWED);
        assertThat(resources
                        .at("/WebhookQueue/Properties/RedrivePolicy/maxReceiveCount")
                        .asInt())
                .isEqualTo(WebhookDispatcher.ATTEMPTS);
    }
}
