package io.turnwise.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.bot.BotService;
import io.turnwise.bot.Engine;
import io.turnwise.bot.SearchLimiter;
import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Backend;
import io.turnwise.harness.Client;
import io.turnwise.harness.InterleavingStore;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.TestService;
import io.turnwise.lambda.HttpFunction;
import io.turnwise.lambda.Invocation;
import io.turnwise.platform.Call;
import io.turnwise.rules.Games;
import io.turnwise.rules.Knowledge;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.store.MemoryStore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** How the service drives the bots. */
class SearchTest {
    private static final String STRONG_BOT = "{'game':'spock','seats':{'second':{'bot':{'level':10,'timeMs':10000}}}}";

    private final List<Double> levels = new ArrayList<>();
    private final List<Deadline> deadlines = new ArrayList<>();
    private final Engine instant = new Engine() {
        @Override
        public Choice choose(Knowledge knowledge, double level, long seed, Deadline deadline) {
            levels.add(level);
            deadlines.add(deadline);
            return new Choice(
                    knowledge.legalMoves().get(0), 1, 1, level == 3 ? new IllegalStateException("planted") : null);
        }

        @Override
        public List<Appraisal> analyse(Knowledge knowledge, int lines, long seed, Deadline deadline) {
            return List.of(new Appraisal(knowledge.legalMoves().get(0), 0.5, null, List.of()));
        }
    };
    private final InterleavingStore store = new InterleavingStore(new MemoryStore());
    private final TestService world = new TestService(instant);

    @Test
    void aSearchStopsShortOfTheLambdasOwnEnd() {
        byte[] body = "{\"bot\":{\"timeMs\":10000}}".getBytes(UTF_8);
        var event = Invocation.httpEvent("POST", "/v1/games/spock/bot-move", "", world.site.headers(), body);
        var invocation = new Invocation("short", Deadline.inMillis(4000));

        new HttpFunction(world.service).answer(event, invocation);

        assertThat(invocation.end().nanoTime() - deadlines.get(0).nanoTime()).isGreaterThan(1_000_000_000L);
    }

    @Test
    void aFailedSearchIsLoggedAndItsHeldMoveIsPlayed() {
        LiveMatch match =
                world.site.spock("'seats':{'second':{'bot':{'level':3}}}").play("a2-a3");

        assertThat(match.moves()).hasSize(2);
        assertThat(world.log)
                .filteredOn(line -> line.contains("\"ERROR\""))
                .singleElement()
                .asString()
                .contains("planted");
    }

    @Test
    void aLostWriteRaceDoesNotRepeatTheSearch() {
        var racing = new TestService(new Backend.Storage(store, null), instant);
        LiveMatch match = racing.site.spock("'seats':{'second':{'bot':{}}}");
        store.beforeNextCommit(() -> match.offer("first", "draw").ok());

        assertThat(match.move("first", "a2-a3", 1).ok().text("/version")).isEqualTo("4");
        assertThat(levels).hasSize(1);
    }

    @Test
    void aPlayersBudgetSpansTheirMatchesAndRecovers() {
        Client ann = world.site.player("ann");
        Supplier<Answer> newMatchAndMove = () -> ann.post(
                "/v1/matches/" + ann.post("/v1/matches", STRONG_BOT).text("/id") + "/moves",
                "{'move':'a2-a3','version':1}");
        newMatchAndMove.get().ok();
        newMatchAndMove.get().ok();

        Answer refused = newMatchAndMove.get().refused(429, "rate-limited");

        assertThat(levels).hasSize(2);
        assertThat(ann.get("/v1/matches").each("/items", "/ply")).containsExactlyInAnyOrder("0", "2", "2");
        world.time.passSeconds(Long.parseLong(refused.headers().get("Retry-After")));
        newMatchAndMove.get().ok();
    }

    @Test
    void anAnonymousSeatDrawsOnItsMatchAndTheSiteOnNothing() {
        LiveMatch match = world.site.create(STRONG_BOT);

        List<Answer> hints = TestService.race(6, i -> match.act("first", "hint", "{'timeMs':10000}"));

        assertThat(hints).filteredOn(hint -> hint.status() == 200).hasSizeBetween(2, 3);
        assertThat(hints).map(Answer::status).containsOnly(200, 429);
        world.site.post(match.path() + "/hint?seat=first", "{'timeMs':10000}").ok();
        world.site.create(STRONG_BOT).act("first", "hint").ok();
    }

    @Test
    void hintsAreForTheMoverWhereTheyAreOn() {
        world.site.spock("").act("first", "hint").refused(409, "not-allowed");
        world.site.spock("'hints':true").act("second", "hint").refused(409, "not-your-turn");
    }

    @Test
    void theAdaptiveBotFollowsResultsButKeepsItsStrengthWithinAMatch() {
        String adaptive = "'seats':{'first':{'player':'ann'},'second':{'bot':{'adaptive':true}}}";
        LiveMatch begunEarlier = world.site.spock(adaptive);
        world.site.spock(adaptive).act("first", "resign").ok();
        world.settle();
        world.followed.forEach(world::follow);

        begunEarlier.play("a2-a3");
        world.site.spock(adaptive).play("a2-a3");
        world.site.create("{'game':'jungle'," + adaptive + "}").play("g3-g4");

        assertThat(levels).containsExactly(4.0, 2.0, 4.0);
    }

    @Test
    void onePlayerCannotHaveManyLongSearchesUnderWay() {
        var limiter = new SearchLimiter(world.service.documents(), world.time, Duration.ofHours(1), 1);
        var bots = new BotService(
                instant,
                limiter,
                world.time,
                new Random(1),
                world.service.platform().log());
        var requester = new BotService.Requester(
                new Call("test", world.time.now(), world.time.now().plusSeconds(60)), "site", "ann");
        Runnable hint = () ->
                bots.analyse(Line.start(Games.all().get(0)), Seat.FIRST, new BotService.Question(10_000, 1), requester);
        IntStream.range(0, 8).forEach(i -> hint.run());

        assertThatThrownBy(hint::run).hasMessageContaining("too many searches at once");
        world.time.passSeconds(1);
        hint.run();
    }

    @Test
    void everySearchIsLoggedWithItsSite() {
        LiveMatch match = world.site.spock("'seats':{'second':{'bot':{}}}").play("a2-a3");
        match.act("first", "hint").ok();
        world.site.post("/v1/games/spock/bot-move").ok();
        world.site.post("/v1/games/spock/analysis").ok();

        String site = world.service.sites().all().get(0).id();
        assertThat(world.log)
                .filteredOn(line -> line.contains("SearchMs"))
                .hasSize(4)
                .allMatch(line -> line.contains("\"site\":\"" + site));
    }
}
