package io.turnwise.cli.connect;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.cli.client.ApiClient;
import io.turnwise.cli.client.Reply;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.sgf.GameRecord;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Hands the matches in which the player is to move to idle engines, the most urgent first. All that it acts on is read
 * from the server, so either side can be restarted at any moment.
 */
final class Turns implements AutoCloseable {
    private static final Duration FIRST_PAUSE = Duration.ofMillis(100);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(30);

    /** A match in which a move failed is left alone for ever longer, so that it cannot hold up the others. */
    private record Setback(Duration pause, Instant until) {}

    private final ApiClient api;
    private final Game game;
    private final String player;
    private final long longestMillis;
    private final Consumer<String> log;
    private final int engines;
    private final Queue<ConnectedEngine> idle;
    private final ExecutorService threads;
    private final Set<String> thinking = ConcurrentHashMap.newKeySet();
    private final Map<String, Setback> setbacks = new ConcurrentHashMap<>();

    Turns(ApiClient api, String player, List<ConnectedEngine> engines, long longestMillis, Consumer<String> log) {
        this.api = api;
        game = engines.get(0).game();
        this.player = player;
        this.longestMillis = longestMillis;
        this.log = log;
        this.engines = engines.size();
        idle = new ConcurrentLinkedQueue<>(engines);
        threads = Executors.newFixedThreadPool(engines.size());
    }

    /** Starts as many moves as there are idle engines, and returns whether any is under way. */
    boolean startMoves() throws IOException {
        if (idle.isEmpty()) {
            return true;
        }
        List<String> due = api
                .list("/v1/matches?toMove=true&order=deadline&game=" + game.id() + "&player="
                        + ApiClient.escape(player))
                .stream()
                .map(match -> match.path("id").asText())
                .toList();
        setbacks.keySet().retainAll(due);
        int sharers = Math.max(1, (due.size() - setbacks.size() + engines - 1) / engines);
        for (String id : due) {
            if (!idle.isEmpty() && !isSetBack(id) && thinking.add(id)) {
                ConnectedEngine engine = idle.remove();
                threads.execute(() -> tryToMove(id, engine, sharers));
            }
        }
        return !thinking.isEmpty();
    }

    private boolean isSetBack(String id) {
        Setback setback = setbacks.get(id);
        return setback != null && Instant.now().isBefore(setback.until());
    }

    private void tryToMove(String id, ConnectedEngine engine, int sharers) {
        try {
            move(id, engine, sharers);
            setbacks.remove(id);
        } catch (IOException | RuntimeException failure) {
            Setback last = setbacks.get(id);
            Duration pause = last == null ? FIRST_PAUSE : last.pause().multipliedBy(2);
            pause = pause.compareTo(LONGEST_PAUSE) < 0 ? pause : LONGEST_PAUSE;
            setbacks.put(id, new Setback(pause, Instant.now().plus(pause)));
            log.accept("match " + id + ": " + failure.getMessage() + "; will try again");
        } finally {
            thinking.remove(id);
            idle.add(engine);
        }
    }

    private void move(String id, ConnectedEngine engine, int sharers) throws IOException {
        String path = "/v1/matches/" + id;
        // The list may lag, so the match is read afresh. If it changes after that, the version refuses the move.
        JsonNode match = api.get(path).ok().json();
        Seat seat = ownSeatToMove(match);
        if (seat == null) {
            return;
        }
        Line line = GameRecord.read(api.get(path + "/sgf").ok().body(), game).line();
        if (line.ply() != match.at("/state/ply").asInt() || (line.result() != null && !line.isStopped())) {
            return;
        }
        long millis = MoveTime.millis(match.path("clock"), seat.id(), Instant.now(), longestMillis, sharers);
        Action action = match.at("/state/phase").asText().equals("scoring")
                ? Action.inScoring(engine, line, seat, match.at("/state/scoring"))
                : Action.inPlay(engine, line.isStopped() ? line.resume() : line, millis);
        Reply reply = api.post(path + action.route() + "?seat=" + seat.id(), action.body(match.path("version")));
        if (reply.status() != 409) {
            reply.ok();
            log.accept("match " + id + ": " + action.report());
        }
    }

    private @Nullable Seat ownSeatToMove(JsonNode match) {
        for (JsonNode seat : match.at("/state/toMove")) {
            if (player.equals(
                    match.path("seats").path(seat.asText()).path("player").textValue())) {
                return Seat.valueOf(seat.asText().toUpperCase(Locale.ROOT));
            }
        }
        return null;
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
