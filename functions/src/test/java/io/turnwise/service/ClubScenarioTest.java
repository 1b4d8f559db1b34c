package io.turnwise.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.standardwebhooks.Webhook;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.OnEachStore;
import io.turnwise.harness.OpenApi;
import io.turnwise.harness.Receiver;
import io.turnwise.platform.Json;
import io.turnwise.platform.Time;
import io.turnwise.webhook.AddressGuard;
import io.turnwise.webhook.HttpSender;
import io.turnwise.webhook.WebhookDispatcher;
import io.turnwise.webhook.WebhookMessage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A games club's day, through each store's own stream. */
public class ClubScenarioTest extends OnEachStore {
    private static final String RATED =
            "'game':'spock','rated':true,'clock':{'type':'fischer','initialSeconds':60,'incrementSeconds':5}";

    @Test
    void fromAChallengeToAnErasedPlayer() throws Exception {
        // The library checks a signature's age against the real clock, so the story starts where it will end about now.
        world.time.sleep(Duration.between(world.time.now(), Time.SYSTEM.now().minusSeconds(67)));
        try (var receiver = new Receiver()) {
            Answer webhook = site.post("/v1/webhooks", "{'url':'" + receiver.url() + "/hook'}")
                    .ok();
            Client ann = site.player("ann");
            Client bob = site.player("bob");

            String challenge = ann.post("/v1/challenges", "{'to':'bob','seat':'first'," + RATED + "}")
                    .ok()
                    .text("/id");
            assertThat(bob.get("/v1/challenges").ids()).containsExactly(challenge);
            String id = bob.post("/v1/challenges/" + challenge + "/accept").ok().text("/id");
            String match = "/v1/matches/" + id;

            assertThat(ann.get("/v1/matches?toMove=true").ids()).containsExactly(id);
            ann.post(match + "/moves", "{'move':'a2-a3','version':1}").ok();
            assertThat(ann.get("/v1/matches?toMove=true").ids()).isEmpty();
            bob.post(match + "/moves", "{'move':'b4-b3','version':2}").ok();
            String offer =
                    ann.post(match + "/offers", "{'type':'draw','version':3}").text("/offers/0/id");
            assertThat(bob.post(match + "/offers/" + offer + "/decline").ok().at("/offers"))
                    .isEmpty();

            world.time.passSeconds(67);
            world.sweep();
            world.settle();
            assertThat(site.get("/v1/matches?status=finished")
                            .at("/items/0/result")
                            .toString())
                    .isEqualTo("{\"winner\":\"second\",\"reason\":\"timeout\"}");
            assertThat(ann.get("/v1/games/spock/leaderboard").each("/items", "/player"))
                    .containsExactly("bob", "ann");
            assertThat(site.get("/v1/players/bob").at("/ratings/spock").toString())
                    .isEqualTo("{\"rating\":1662.31,\"deviation\":290.32,\"matches\":1}");

            assertThat(deliverAndVerify(receiver, webhook.text("/secret")))
                    .containsOnly(
                            "challenge.created", "challenge.closed", "match.created", "match.updated", "match.finished")
                    .hasSize(8);
            assertThat(site.get("/v1/webhooks/" + webhook.text("/id") + "/deliveries")
                            .each("/items", "/status"))
                    .hasSize(8)
                    .containsOnly("delivered");

            LiveMatch live = site.spock("'seats':{'first':{'player':'bob','name':'Robert'},'second':{'player':'ann'}}");
            site.delete("/v1/players/bob").ok();
            bob.get("/v1/matches").refused(401, "unauthorized");
            world.settle();
            live.act("first", "resign").refused(401, "unauthorized");
            assertThat(live.read().text("/status")).isEqualTo("aborted");
            site.get("/v1/players/bob").refused(404, "not-found");
            for (String view : List.of(
                    match,
                    match + "/sgf",
                    live.path(),
                    live.path() + "/board.svg",
                    "/v1/matches",
                    "/v1/challenges",
                    "/v1/games/spock/leaderboard")) {
                assertThat(site.get(view).ok().body()).as(view).contains("ann").doesNotContain("bob", "Robert");
            }
        }
    }

    @Test
    void everyChangeTwiceAndOutOfOrderChangesNoRatingAndNoList() {
        for (String[] pair : new String[][] {{"ann", "bob"}, {"bob", "cy"}, {"cy", "ann"}, {"ann", "bob"}}) {
            site.create("{'seats':{'first':{'player':'%s'},'second':{'player':'%s'}},%s}"
                            .formatted(pair[0], pair[1], RATED))
                    .play("a2-a3")
                    .act("second", "resign")
                    .ok();
        }
        world.settle();
        Supplier<List<String>> standings = () -> Stream.of(
                        "/v1/games/spock/leaderboard", "/v1/players/ann", "/v1/matches", "/v1/matches?player=bob")
                .map(view -> site.get(view).ok().body())
                .toList();
        List<String> before = standings.get();
        assertThat(site.get("/v1/players/ann").text("/ratings/spock/matches")).isEqualTo("3");

        var repeats = new ArrayList<>(world.followed);
        repeats.addAll(world.followed);
        Collections.shuffle(repeats, new Random(1));
        repeats.forEach(world::follow);

        assertThat(standings.get()).isEqualTo(before);
    }

    @Test
    void aWholeMatchAgainstTheBot() {
        LiveMatch match = site.spock("'seats':{'second':{'bot':{'level':4,'seed':7}}}");
        Answer state = match.created();
        while (state.text("/status").equals("active")) {
            state = match.move(
                            "first",
                            state.text("/state/legalMoves/0"),
                            state.at("/version").asLong())
                    .ok();
        }

        assertThat(state.text("/state/result/winner")).isEqualTo("second");
        Answer replayed = site.post(
                "/v1/games/spock/state",
                Json.object().put("sgf", site.get(match.path() + "/sgf").body()));
        assertThat(replayed.at("/state")).isEqualTo(state.at("/state"));
    }

    private List<String> deliverAndVerify(Receiver receiver, String secret) throws Exception {
        WebhookDispatcher dispatcher =
                world.service.dispatcher(new HttpSender(new AddressGuard(true), Duration.ofSeconds(60)));

        var types = new ArrayList<String>();
        for (WebhookMessage message : world.messages) {

            assertThat(dispatcher.deliver(message, 1)).isEmpty();
            Receiver.Received received = receiver.next();
            new Webhook(secret).verify(received.body(), received.headers());
            JsonNode event = Json.read(received.body(), JsonNode.class);
            assertThat(OpenApi.errors("Event", event)).isEmpty();
            types.add(event.get("type").asText());
        }
        return types;
    }
}
