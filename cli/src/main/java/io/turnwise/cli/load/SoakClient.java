package io.turnwise.cli.load;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.bots.Deadline;
import io.turnwise.platform.Json;
import io.turnwise.platform.Time;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Seat;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays random matches of every game until it is stopped, and remembers each move that the server acknowledged. */
final class SoakClient implements Runnable {
    private static final int LONGEST_MATCH = 60;

    private final Supplier<URI> server;
    private final String key;
    private final Duration pause;
    private final BooleanSupplier stopped;
    private final RandomGenerator random;
    private final String player;
    private final Map<String, List<String>> acknowledged = new HashMap<>();
    private final AtomicLong requests = new AtomicLong();
    private final AtomicLong serverErrors = new AtomicLong();
    private @Nullable Connection connection;

    SoakClient(int number, Supplier<URI> server, String key, Duration pause, BooleanSupplier stopped) {
        this.server = server;
        this.key = key;
        this.pause = pause;
        this.stopped = stopped;
        random = new SplittableRandom(number);
        player = "player-" + number;
    }

    long requests() {
        return requests.get();
    }

    long serverErrors() {
        return serverErrors.get();
    }

    long acknowledgedMoves() {
        return acknowledged.values().stream().mapToLong(List::size).sum();
    }

    @Override
    public void run() {
        while (!stopped.getAsBoolean()) {
            playMatch(Games.all().get(random.nextInt(Games.all().size())));
        }
    }

    /** How many acknowledged moves are not in their match's finished record, in their place. */
    long lostMoves() {
        long lost = 0;
        for (Map.Entry<String, List<String>> match : acknowledged.entrySet()) {
            List<String> stored = call("GET", match.getKey(), "")
                    .get("history")
                    .valueStream()
                    .filter(turn -> turn.get("seat").asText().equals("first"))
                    .map(turn -> turn.get("move").asText())
                    .toList();
            List<String> sent = match.getValue();
            lost += IntStream.range(0, Math.max(sent.size(), stored.size()))
                    .filter(i -> i >= sent.size()
                            || i >= stored.size()
                            || !sent.get(i).equals(stored.get(i)))
                    .count();
        }
        return lost;
    }

    private void playMatch(Game game) {
        ObjectNode order = Json.object().put("game", game.id());
        ObjectNode seats = order.putObject("seats");
        seats.putObject("first").put("player", player);
        seats.putObject("second").putObject("bot").put("level", 1 + random.nextInt(4));
        order.putObject("clock").put("type", "perMove").put("seconds", 3600);
        JsonNode match = call("POST", "/v1/matches?seat=first", Json.write(order));
        String path = "/v1/matches/" + match.get("id").asText();
        var moves = new ArrayList<String>();
        acknowledged.put(path, moves);
        while (match.get("status").asText().equals("active")) {
            if (stopped.getAsBoolean() || moves.size() == LONGEST_MATCH) {
                match = call("POST", path + "/resign?seat=first", "");
                continue;
            }
            JsonNode legal = match.at("/state/legalMoves");
            String move = legal.isEmpty()
                    ? ((HiddenGame) game).randomSetup(Seat.FIRST, random)
                    : legal.get(random.nextInt(legal.size())).asText();
            match = call(
                    "POST",
                    path + "/moves?seat=first",
                    Json.write(Json.object().put("move", move).set("version", match.get("version"))));
            moves.add(move);
            if (random.nextInt(10) == 0) {
                call(
                        "GET",
                        List.of(path + "/sgf", path + "/board.svg", "/v1/matches?player=" + player)
                                .get(random.nextInt(3)),
                        "");
            }
            Time.SYSTEM.sleep(pause);
        }
    }

    /** Sends the same request until it is answered, as a client should when a server dies. */
    private JsonNode call(String method, String path, String body) {
        Deadline patience = Deadline.inMillis(120_000);
        while (!patience.hasPassed()) {
            try {
                connection = connection == null ? new Connection(server.get()) : connection;
                Connection.Reply reply = connection.send(method, path, key, body);
                requests.incrementAndGet();
                if (reply.status() < 500) {
                    reply.expect(reply.status() == 201 ? 201 : 200);
                    return reply.body().startsWith("{") ? reply.json() : Json.object();
                }
                serverErrors.incrementAndGet();
            } catch (IOException killed) {
                connection = null;
            }
            Time.SYSTEM.sleep(Duration.ofMillis(50));
        }
        throw new IllegalStateException("the server has not answered for two minutes");
    }
}
