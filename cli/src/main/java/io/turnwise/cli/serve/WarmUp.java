package io.turnwise.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPResponse;
import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.api.Platform;
import io.turnwise.api.Service;
import io.turnwise.api.Settings;
import io.turnwise.bot.Engine;
import io.turnwise.bots.Bots;
import io.turnwise.lambda.HttpFunction;
import io.turnwise.lambda.Invocation;
import io.turnwise.platform.Json;
import io.turnwise.platform.Log;
import io.turnwise.platform.Time;
import io.turnwise.store.MemoryStore;
import java.security.SecureRandom;
import java.util.Map;

/** Loads the bots and a move's classes, or the first reply would do so on the player's time. It stores nothing. */
final class WarmUp {
    private static final String MATCH_WITH_A_BOT = """
            {"game": "spock", "seats": {"second": {"bot": {"level": 10, "timeMs": 10}}}, "clock": {"type": "perMove", "seconds": 60}}""";

    private WarmUp() {}

    /** Makes a match and a move in it, and returns the answer to the move. */
    static APIGatewayV2HTTPResponse run(Settings settings) {
        Bots.warmUp();
        var silent = new Log(line -> {}, Time.SYSTEM, false);
        var scratch = new Service(
                new Platform(new MemoryStore(), Time.SYSTEM, new SecureRandom(), Engine.BOTS, silent, settings));
        String key = scratch.sites().create("warm-up").key();
        var function = new HttpFunction(scratch);
        JsonNode match =
                Json.read(post(function, "/v1/matches", key, MATCH_WITH_A_BOT).getBody(), JsonNode.class);
        return post(
                function,
                "/v1/matches/" + match.get("id").asText() + "/moves",
                match.at("/tokens/first").asText(),
                Json.write(Map.of("move", match.at("/state/legalMoves/0"), "version", match.get("version"))));
    }

    private static APIGatewayV2HTTPResponse post(HttpFunction function, String path, String credential, String body) {
        return function.answer(
                Invocation.httpEvent(
                        "POST", path, "", Map.of("authorization", "Bearer " + credential), body.getBytes(UTF_8)),
                new Invocation("warm-up"));
    }
}
