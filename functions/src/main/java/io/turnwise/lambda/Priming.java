package io.turnwise.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.api.Service;
import io.turnwise.bots.Bots;
import io.turnwise.platform.Json;
import io.turnwise.platform.Log;
import io.turnwise.platform.Time;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.store.MemoryStore;
import io.turnwise.store.StoreUnavailable;
import io.turnwise.webhook.Attempt;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Warms a function before its snapshot is taken, by running its handler in a {@link DryRunEnvironment}. Nothing is
 * written or sent, and the dry run's random state is not the real service's.
 */
final class Priming {
    /** Enough to get past both set-ups of a hidden game. */
    private static final int MOVES_A_GAME = 3;

    /** The rest of a move's way is the same in every game, so only the first game is played for longer. */
    private static final int MOVES_IN_FIRST_GAME = 20;

    private static final Duration MOVE_TIME = Duration.ofHours(1);

    private final MemoryStore items = new MemoryStore();
    private final List<String> queued = new ArrayList<>();
    private final SkippingTime time = new SkippingTime();
    private final boolean runsBots;
    private final Environment environment;
    private final HttpFunction function;
    private final String key;

    Priming(Map<String, String> variables, Consumer<DryRunTransport.AwsCall> listener) {
        runsBots = Boolean.parseBoolean(variables.get("RUNS_BOTS"));
        environment = new DryRunEnvironment(
                Map.of(
                        "TABLE_NAME",
                        "priming",
                        "QUEUE_URL",
                        "http://127.0.0.1/0/priming",
                        "SOCKET_URL",
                        "ws://127.0.0.1"),
                items,
                time,
                new Log(line -> {}, time, true),
                new DryRunTransport(call -> {
                    listener.accept(call);
                    call.queuedMessage().ifPresent(queued::add);
                    return true;
                }),
                (url, headers, body) -> new Attempt(204, null));
        Service service = environment.service();
        function = new HttpFunction(service);
        key = service.sites().create("priming").key();
    }

    /** One read of the real table, for the part that a dry run leaves cold: credentials, TLS and the HTTP client. */
    static void reachTable(Environment real) {
        try {
            real.service().platform().store().get("priming");
        } catch (StoreUnavailable unreachable) {
            real.log().error("priming could not reach the table", Map.of(), unreachable);
        }
    }

    /** For the two HTTP functions. Only the one that runs bots loads them. */
    void requests() {
        if (runsBots) {
            Bots.warmUp();
        }
        Stream.of("/", "/v1/embed.js", "/v1/openapi.json", "/v1/games").forEach(this::get);
        int moves = MOVES_IN_FIRST_GAME;
        for (Game game : Games.all()) {
            String match = play(createMatch(game, false), moves);
            Stream.of("/v1/games/" + game.id(), match, match + "/sgf", match + "/board.svg")
                    .forEach(this::get);
            moves = MOVES_A_GAME;
        }
        get("/v1/matches");
    }

    /** For the other four: a rated match is watched, played, swept when its time is up, and announced. */
    void events() {
        post("/v1/webhooks", Json.object().put("url", "http://127.0.0.1/priming"));
        JsonNode match = createMatch(Games.all().get(0), true);
        ObjectNode watch =
                Json.object().put("action", "watch").put("token", key).set("match", match.get("id"));
        new SocketFunction(environment).handleRequest(SocketFunction.event("priming", Json.write(watch)), invocation());
        play(match, MOVES_A_GAME);
        time.sleep(MOVE_TIME.plusMinutes(1));
        new SweepFunction(environment)
                .handleRequest(InputStream.nullInputStream(), OutputStream.nullOutputStream(), invocation());
        var stream = new StreamFunction(environment);
        items.drain(change -> stream.handleRequest(StreamFunction.event(change), invocation()));
        var webhooks = new WebhookFunction(environment);
        queued.forEach(message -> webhooks.handleRequest(WebhookFunction.event(message, 1), invocation()));
    }

    private JsonNode createMatch(Game game, boolean rated) {
        ObjectNode order = Json.object().put("game", game.id()).put("rated", rated);
        ObjectNode seats = order.putObject("seats");
        seats.putObject("first").put("player", "first");
        if (runsBots) {
            seats.putObject("second").putObject("bot").put("level", 2);
        } else {
            seats.putObject("second").put("player", "second");
        }
        order.putObject("clock").put("type", "perMove").put("seconds", MOVE_TIME.toSeconds());
        return post("/v1/matches", order);
    }

    /** Returns the match's path. Only a bot can make a set-up, so without bots a hidden game stops at the start. */
    private String play(JsonNode created, int moves) {
        String path = "/v1/matches/" + created.get("id").asText();
        JsonNode match = created;
        for (int i = 0; i < moves && match.get("status").asText().equals("active"); i++) {
            String seat = "?seat=" + match.at("/state/toMove/0").asText();
            JsonNode move = runsBots
                    ? post(path + "/hint" + seat, Json.object().put("timeMs", 10))
                            .at("/lines/0/move")
                    : read(get(path + seat)).at("/state/legalMoves/0");
            if (move.isMissingNode()) {
                break;
            }
            match = post(
                    path + "/moves" + seat,
                    Json.object().put("move", move.asText()).set("version", match.get("version")));
        }
        return path;
    }

    private String get(String target) {
        return call("GET", target, Json.object());
    }

    private JsonNode post(String target, JsonNode body) {
        return read(call("POST", target, body));
    }

    private String call(String method, String target, JsonNode body) {
        URI uri = URI.create(target);
        ObjectNode event = Json.object()
                .put("rawPath", uri.getPath())
                .put("rawQueryString", uri.getRawQuery())
                .put("body", Json.write(body));
        event.putObject("headers").put("authorization", "Bearer " + key);
        event.putObject("requestContext").putObject("http").put("method", method);
        var out = new ByteArrayOutputStream();
        try {
            function.handleRequest(new ByteArrayInputStream(Json.write(event).getBytes(UTF_8)), out, invocation());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        JsonNode response = read(out.toString(UTF_8));
        String answer = response.get("body").asText();
        if (response.get("statusCode").asInt() >= 400) {
            throw new IllegalStateException("priming " + method + " " + target + " gave " + answer);
        }
        return answer;
    }

    private static Invocation invocation() {
        return new Invocation("priming");
    }

    private static JsonNode read(String json) {
        return Json.read(json, JsonNode.class);
    }

    /** Stands still, and skips ahead in place of sleeping, so that no deadline cuts a cold run short. */
    private static final class SkippingTime implements Time {
        private Instant now = Time.SYSTEM.now();

        @Override
        public Instant now() {
            return now;
        }

        @Override
        public void sleep(Duration duration) {
            now = now.plus(duration);
        }
    }
}
