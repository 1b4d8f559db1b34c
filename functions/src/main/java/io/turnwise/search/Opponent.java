package io.turnwise.search;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.http.Field;
import io.turnwise.http.Request;
import io.turnwise.platform.Json;
import io.turnwise.platform.Log;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Puts the bots to work for a request: on their own seat's knowledge only, within their time and their rations. */
public final class Opponent {
    private static final int DEFAULT_LINES = 3;
    private static final int MAX_LINES = 20;

    private final Engine engine;
    private final Rations rations;
    private final RandomGenerator random;
    private final Log log;

    /** A bot's move. */
    public record Reply(String move, Thought thought) {}

    /** What an analysis is asked for. */
    public record Question(int timeMs, int lines) {
        public static Question read(Field body) {
            return new Question(
                    BotSettings.timeMs(body.get("timeMs")),
                    body.get("lines")
                            .optional(lines -> lines.number(1, MAX_LINES))
                            .orElse(DEFAULT_LINES));
        }
    }

    /**
     * On whose behalf a search runs.
     *
     * @param payer whose budget it draws on, or null for the site's own server
     */
    public record Order(Request.Context context, @Nullable String payer) {}

    public Opponent(Engine engine, Rations rations, RandomGenerator random, Log log) {
        this.engine = engine;
        this.rations = rations;
        this.random = random;
        this.log = log;
    }

    /** The bot's move or set-up for a seat that may move. */
    public Reply reply(Line line, Seat seat, BotSettings bot, Order order) {
        // Mixed with the ply, so that the bot's noise is not the same at every move.
        long seed = bot.seed() == null ? random.nextLong() : new SplittableRandom(bot.seed()).nextLong() + line.ply();
        if (line.phase() == View.Phase.SETUP) {
            return new Reply(engine.setUp((HiddenGame) line.game(), seat, seed), new Thought(0, 0, 0));
        }
        return rations.spend(order.payer(), bot.cost(), () -> {
            long started = System.nanoTime();
            Deadline deadline = deadline(bot.timeMs(), order);
            Choice choice = engine.choose(line.knowledge(seat), bot.level(), seed, deadline);
            var thought = new Thought((System.nanoTime() - started) / 1_000_000, choice.nodes(), choice.depth());
            Map<String, String> ids = Map.of(
                    "requestId", order.context().id(), "game", line.game().id());
            if (choice.failure() != null) {
                log.error("a search failed, and its held move was played", ids, choice.failure());
            }
            log.measure(
                    "search", ids, Map.of("SearchMs", thought.timeMs(), "Faults", choice.failure() == null ? 0 : 1));
            return new Reply(choice.move(), thought);
        });
    }

    /** The best moves of a seat that may move, or one set-up. It never uses a bot's seed. */
    public List<Appraisal> analyse(Line line, Seat seat, Question question, Order order) {
        long seed = random.nextLong();
        if (line.phase() == View.Phase.SETUP) {
            return List.of(new Appraisal(engine.setUp((HiddenGame) line.game(), seat, seed), 0.5, null, List.of()));
        }
        return rations.spend(order.payer(), Duration.ofMillis(question.timeMs()), () -> {
            Deadline deadline = deadline(question.timeMs(), order);
            return engine.analyse(line.knowledge(seat), question.lines(), seed, deadline);
        });
    }

    public static ObjectNode show(List<Appraisal> appraisals) {
        ObjectNode body = Json.object();
        ArrayNode lines = body.putArray("lines");
        for (Appraisal appraisal : appraisals) {
            ObjectNode line = lines.addObject()
                    .put("move", appraisal.move())
                    .put("score", Math.round(appraisal.score() * 10_000) / 10_000.0)
                    .put("forcedWinIn", appraisal.forcedWinIn());
            appraisal.continuation().forEach(line.putArray("continuation")::add);
        }
        return body;
    }

    private static Deadline deadline(int timeMs, Order order) {
        Deadline own = Deadline.inMillis(timeMs);
        Deadline limit = order.context().searchLimit();
        return own.nanoTime() - limit.nanoTime() < 0 ? own : limit;
    }
}
