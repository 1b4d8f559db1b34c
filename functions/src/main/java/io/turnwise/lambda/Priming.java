package io.turnwise.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.api.Platform;
import io.turnwise.api.Service;
import io.turnwise.bots.Bots;
import io.turnwise.dynamo.DynamoWarmUpStore;
import io.turnwise.platform.Json;
import io.turnwise.platform.Log;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.store.MemoryStore;
import io.turnwise.store.Store;
import io.turnwise.store.StoreUnavailable;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Warms a function before its snapshot is taken, by playing on a throwaway service in memory. Nothing is written, and
 * the throwaway's random state is not the real service's.
 */
final class Priming {
    private static final int MOVES_A_GAME = 12;

    private final HttpFunction function;
    private final String key;

    private Priming(Platform real, Store store) {
        var service = new Service(new Platform(
                store,
                real.time(),
                new SplittableRandom(0),
                real.engine(),
                new Log(line -> {}, real.time(), true),
                real.settings()));
        function = new HttpFunction(service);
        key = service.sites().create("priming").key();
    }

    /** Returns the service, after priming if no request is waiting for it. */
    static Service ifAhead(Service service) {
        if (Environment.startsAhead()) {
            prime(service.platform());
        }
        return service;
    }

    private static void prime(Platform real) {
        Bots.warmUp();
        var priming = new Priming(real, new DynamoWarmUpStore(new MemoryStore()));
        Stream.of("/", "/v1/embed.js", "/v1/openapi.json", "/v1/games")
                .forEach(path -> priming.call("GET", path, Json.object()));
        Games.all().forEach(priming::play);
        try {
            real.store().get("priming");
        } catch (StoreUnavailable unreachable) {
            real.log().error("priming could not reach the table", Map.of(), unreachable);
        }
    }

    private void play(Game game) {
        call("GET", "/v1/games/" + game.id(), Json.object());
        ObjectNode order = Json.object().put("game", game.id());
        ObjectNode seats = order.putObject("seats");
        seats.putObject("first").put("player", "priming");
        seats.putObject("second").putObject("bot").put("level", 2);
        order.putObject("clock").put("type", "perMove").put("seconds", 3600);
        JsonNode match = read(call("POST", "/v1/matches", order));
        String path = "/v1/matches/" + match.get("id").asText();
        for (int i = 0; i < MOVES_A_GAME && match.get("status").asText().equals("active"); i++) {
            JsonNode hint = read(call("POST", path + "/hint", Json.object().put("timeMs", 10)));
            ObjectNode move =
                    Json.object().put("move", hint.at("/lines/0/move").asText()).set("version", match.get("version"));
            match = read(call("POST", path + "/moves", move));
        }
        Stream.of(path, path + "/sgf", path + "/board.svg", "/v1/matches")
                .forEach(view -> call("GET", view, Json.object()));
    }

    private String call(String method, String path, JsonNode body) {
        ObjectNode event = Json.object()
                .put("rawPath", path)
                .put("rawQueryString", "seat=first")
                .put("body", Json.write(body));
        event.putObject("headers").put("authorization", "Bearer " + key);
        event.putObject("requestContext").putObject("http").put("method", method);
        var out = new ByteArrayOutputStream();
        try {
            function.handleRequest(
                    new ByteArrayInputStream(Json.write(event).getBytes(UTF_8)), out, new Invocation("priming"));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        JsonNode response = read(out.toString(UTF_8));
        if (response.get("statusCode").asInt() >= 400) {
            throw new IllegalStateException("priming " + method + " " + path + " gave "
                    + response.get("body").asText());
        }
        return response.get("body").asText();
    }

    private static JsonNode read(String json) {
        return Json.read(json, JsonNode.class);
    }
}
