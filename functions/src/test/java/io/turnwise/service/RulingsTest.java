package io.turnwise.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Backend;
import io.turnwise.harness.Client;
import io.turnwise.harness.InterleavingStore;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.TestService;
import io.turnwise.platform.Json;
import io.turnwise.store.Change;
import io.turnwise.store.MemoryStore;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RulingsTest {
    private static final String PLAYERS = "'seats':{'first':{'player':'ann'},'second':{'player':'bob'}}";
    private static final String RATED = "'rated':true,'clock':{'type':'perMove','seconds':60}," + PLAYERS;

    private final MemoryStore memory = new MemoryStore();
    private final InterleavingStore store = new InterleavingStore(memory);
    private final TestService world = new TestService(new Backend.Storage(store, memory));
    private final Client site = world.site;

    @ParameterizedTest
    @ValueSource(strings = {"\"first\"", "\"second\"", "null"})
    void aRulingEndsTheMatchAndItsRecordSaysSo(String winner) {
        LiveMatch match = site.spock("").play("a2-a3");
        String ruling = "{'winner':" + winner + "}";
        match.act("first", "adjudicate", ruling).refused(403, "forbidden");

        JsonNode result = match.rule("adjudicate", ruling).ok().at("/state/result");

        assertThat(result.get("winner")).hasToString(winner);
        assertThat(result.get("reason").asText()).isEqualTo("adjudication");
        assertThat(match.rule("adjudicate", ruling).replayed()).isTrue();
        match.rule("adjudicate", winner.equals("null") ? "{'winner':'first'}" : "{}")
                .refused(409, "match-over");
        assertThat(readBack(match)).isEqualTo(result);
    }

    @Test
    void aSeatThatIsBoundToPlayCannotAbortAndForfeitsByNotMoving() {
        LiveMatch match = site.spock(RATED + ",'abortable':false").play("a2-a3");
        match.act("second", "abort").refused(409, "not-allowed");

        world.time.passSeconds(62);

        JsonNode result = match.read().at("/state/result");
        assertThat(result.get("winner").asText() + " " + result.get("reason").asText())
                .isEqualTo("first forfeit");
        assertThat(readBack(match)).isEqualTo(result);
    }

    @Test
    void whenNeitherSeatSetsUpNeitherWins() {
        LiveMatch match = site.create("{'game':'stratego','abortable':false," + RATED + "}");

        world.time.passSeconds(62);

        assertThat(match.read().text("/status")).isEqualTo("aborted");
    }

    @Test
    void aCountedMatchShowsItsChangesAndOnlyAWebhookThatAsksHearsOfIt() {
        site.post("/v1/webhooks", "{'url':'http://127.0.0.1/all'}").ok();
        String asking = site.post("/v1/webhooks", "{'url':'http://127.0.0.1/rated','events':['match.rated']}")
                .text("/id");
        LiveMatch match = wonByAnn();
        String finishedAt = match.read().text("/finishedAt");
        world.time.passSeconds(5);

        world.settle();

        assertThat(match.read().at("/seats/first/rating")).hasToString("{\"before\":1500.0,\"after\":1662.31}");
        assertThat(match.read().text("/finishedAt")).isEqualTo(finishedAt);
        assertThat(world.messages)
                .filteredOn(message -> message.payload().contains("1662.31"))
                .singleElement()
                .satisfies(message -> {
                    assertThat(message.webhook()).isEqualTo(asking);
                    assertThat(message.payload()).contains("match.rated");
                });
    }

    @ParameterizedTest
    @ValueSource(strings = {"count first", "annul first", "count during annul", "annul during count"})
    void annullingAndCountingComeInAnyOrderAndMoreThanOnce(String order) {
        site.put("/v1/players/ann/ratings/spock", "{'rating':1800,'deviation':80,'matches':40}")
                .ok();
        site.put("/v1/players/bob/ratings/spock", "{'rating':1700.5}").ok();
        LiveMatch match = wonByAnn();
        var changes = new ArrayList<Change>();
        memory.drain(changes::add);
        Runnable count = () -> changes.forEach(world::follow);
        Runnable annul = () -> match.rule("annul", "").ok();

        switch (order) {
            case "count first" -> count.run();
            case "annul first" -> annul.run();
            case "count during annul" -> store.beforeNextCommit(count);
            default -> {
                store.beforeNextCommit(annul);
                count.run();
            }
        }
        List.of(annul, count, annul, world::settle, count).forEach(Runnable::run);

        assertThat(match.read().at("/annulled").asBoolean()).isTrue();
        Answer leaderboard = site.get("/v1/games/spock/leaderboard");
        assertThat(leaderboard.each("/items", "/rating")).containsExactly("1800.0", "1700.5");
        assertThat(leaderboard.each("/items", "/matches")).containsExactly("40", "0");
    }

    @Test
    void annullingTakesBackThatMatchsPointsAlone() {
        LiveMatch cheated = wonByAnn();
        world.settle();
        LiveMatch fair = wonByAnn();
        world.settle();
        JsonNode kept = fair.read().at("/seats/first/rating");

        cheated.rule("annul", "").ok();

        assertThat(site.get("/v1/players/ann").at("/ratings/spock/rating").asDouble())
                .isCloseTo(
                        1500 + kept.get("after").asDouble() - kept.get("before").asDouble(), within(0.02));
        site.spock("").rule("annul", "").refused(409, "not-allowed");
    }

    private LiveMatch wonByAnn() {
        LiveMatch match = site.spock(RATED);
        match.act("second", "resign").ok();
        return match;
    }

    private JsonNode readBack(LiveMatch match) {
        return site.post(
                        "/v1/games/spock/state",
                        Json.object().put("sgf", site.get(match.path() + "/sgf").body()))
                .at("/state/result");
    }
}
