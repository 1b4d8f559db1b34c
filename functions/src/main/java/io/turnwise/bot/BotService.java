package io.turnwise.bot;

import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.platform.Call;
import io.turnwise.platform.Log;
import io.turnwise.platform.Time;
import io.turnwise.rules.Count;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Puts the bots to work for a request: on their own seat's knowledge only, within their time and their limits. */
public final class BotService {
    /** Well within the second that a move which came in time is given to be stored. */
    private static final int ESTIMATE_MS = 400;

    private final Engine engine;
    private final SearchLimiter limiter;
    private final Time time;
    private final RandomGenerator random;
    private final Log log;

    /** A bot's move. */
    public record Reply(String move, SearchStats stats) {}

    /** What an analysis is asked for. */
    public record Question(int timeMs, int lines) {}

    /**
     * On whose behalf a search runs.
     *
     * @param payer whose budget it draws on, or null for the site's own server
     */
    public record Requester(
            Call call, String site, @Nullable String payer) {}

    public BotService(Engine engine, SearchLimiter limiter, Time time, RandomGenerator random, Log log) {
        this.engine = engine;
        this.limiter = limiter;
        this.time = time;
        this.random = random;
        this.log = log;
    }

    /** The bot's move or set-up for a seat that may move. */
    public Reply reply(Line line, Seat seat, BotSettings bot, Requester requester) {
        // Mixed with the ply, so that the bot's noise is not the same at every move.
        long seed = bot.seed() == null ? random.nextLong() : new SplittableRandom(bot.seed()).nextLong() + line.ply();
        if (line.phase() == View.Phase.SETUP) {
            return new Reply(engine.setUp((HiddenGame) line.game(), seat, seed), new SearchStats(0, 0, 0));
        }
        return limiter.spend(new SearchPermits.Search(requester.payer(), false), bot.cost(), () -> {
            long started = System.nanoTime();
            Deadline deadline = deadline(bot.timeMs(), requester);
            Choice choice = engine.choose(line.knowledge(seat), bot.level(), seed, deadline);
            var stats = new SearchStats((System.nanoTime() - started) / 1_000_000, choice.nodes(), choice.depth());
            Map<String, String> ids = ids(line, requester);
            if (choice.failure() != null) {
                log.error("a search failed, and its held move was played", ids, choice.failure());
            }
            log.measure("search", ids, Map.of("SearchMs", stats.timeMs(), "Faults", choice.failure() == null ? 0 : 1));
            return new Reply(choice.move(), stats);
        });
    }

    /** The best moves of a seat that may move, or one set-up. It never uses a bot's seed. */
    public List<Appraisal> analyse(Line line, Seat seat, Question question, Requester requester) {
        long seed = random.nextLong();
        if (line.phase() == View.Phase.SETUP) {
            return List.of(new Appraisal(engine.setUp((HiddenGame) line.game(), seat, seed), 0.5, null, List.of()));
        }
        return advise(
                line,
                question.timeMs(),
                requester,
                deadline -> engine.analyse(line.knowledge(seat), question.lines(), seed, deadline));
    }

    /** The count without the stones that we hold dead. If the search fails it is with all alive, for the seats to mend. */
    public Count estimate(Line line, Requester requester) {
        return limiter.spend(new SearchPermits.Search(requester.payer(), false), Duration.ofMillis(ESTIMATE_MS), () -> {
            long started = System.nanoTime();
            Map<String, String> ids = ids(line, requester);
            try {
                return line.count(engine.deadStones(line, random.nextLong(), deadline(ESTIMATE_MS, requester)));
            } catch (RuntimeException failure) {
                log.error("the estimate of dead stones failed, and none were proposed", ids, failure);
                return line.count(List.of());
            } finally {
                log.measure("search", ids, Map.of("SearchMs", (System.nanoTime() - started) / 1_000_000));
            }
        });
    }

    /** Judges a line's moves, each on its mover's knowledge. */
    public List<Review.Verdict> review(Line line, Review.Scope scope, Requester requester) {
        long seed = random.nextLong();
        return advise(line, scope.timeMs(), requester, deadline -> new Review(engine, seed, deadline).of(line, scope));
    }

    private <T> T advise(Line line, int timeMs, Requester requester, Function<Deadline, T> search) {
        return limiter.spend(new SearchPermits.Search(requester.payer(), true), Duration.ofMillis(timeMs), () -> {
            long started = System.nanoTime();
            T found = search.apply(deadline(timeMs, requester));
            log.measure("search", ids(line, requester), Map.of("SearchMs", (System.nanoTime() - started) / 1_000_000));
            return found;
        });
    }

    private Deadline deadline(int timeMs, Requester requester) {
        return Deadline.inMillis(Math.min(
                timeMs,
                Duration.between(time.now(), requester.call().workUntil()).toMillis()));
    }

    /** The site is named so that its use can be billed. */
    private static Map<String, String> ids(Line line, Requester requester) {
        return Map.of(
                "requestId",
                requester.call().id(),
                "site",
                requester.site(),
                "game",
                line.game().id());
    }
}
