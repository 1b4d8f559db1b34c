package io.turnwise.lambda;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.api.Route;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.SampleSite;
import io.turnwise.harness.TestService;
import io.turnwise.store.Item;
import io.turnwise.store.Store;
import io.turnwise.store.Write;
import io.turnwise.webhook.Webhooks;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Takes the functions down every path that calls AWS. A new route is covered once {@link SampleSite} can make a request
 * that succeeds on it; any other new path needs a method here.
 */
final class Workload {
    private static final String PLAYERS = "'seats':{'first':{'player':'cat'},'second':{'player':'dan'}}";
    private static final Duration MINUTES = Duration.ofMinutes(2);

    private final DryRunStack stack;
    private final TestService world;
    private final Client site;

    Workload(DryRunStack stack) {
        this.stack = stack;
        world = stack.world;
        site = stack.site;
    }

    void run() {
        ratedMatch();
        site.get("/v1/matches?tag=cup").ok();
        searchOnABudget();
        clockAndChallengeRunOut();
        erasure();
        socketThatGoes();
        webhookThatFailsAndRecovers();
        world.service.api().routes().forEach(this::route);
        assertThat(world.log).noneMatch(line -> line.contains("\"ERROR\""));
        changeSetAsideAndRetried();
    }

    /** With each kind of credential, as each costs different calls. */
    private void route(Route route) {
        List<Function<SampleSite, Client>> callers = List.of(
                sample -> site,
                sample -> site.player(sample.id("player")),
                sample -> site.as(sample.match.created().text("/tokens/first")));
        var answers = new ArrayList<Answer>();
        for (Function<SampleSite, Client> caller : callers) {
            var sample = new SampleSite(world);
            answers.add(caller.apply(sample)
                    .with("idempotency-key", sample.match.id())
                    .call(route.method(), sample.target(route), sample.body(route)));
            stack.deliver(204);
        }
        assertThat(answers).as("SampleSite's request for " + route.key()).anyMatch(answer -> answer.status() < 300);
    }

    private void ratedMatch() {
        site.spock(PLAYERS + ",'rated':true,'clock':{'type':'perMove','seconds':9}")
                .play("a2-a3", "b4-b3")
                .act("first", "resign")
                .ok();
        stack.settle();
        assertThat(site.get("/v1/games/spock/leaderboard").each("/items", "/player"))
                .containsExactly("dan", "cat");
    }

    private void searchOnABudget() {
        site.spock("'seats':{'second':{'bot':{'level':10,'timeMs':20}}}").play("a2-a3");
        assertAsked("SearchFunction", "dynamodb:PutItem", "budget/");
    }

    private void clockAndChallengeRunOut() {
        LiveMatch match = site.spock("'clock':{'type':'perMove','seconds':9}");
        site.post("/v1/challenges", "{'game':'spock','from':'cat','ttlSeconds':60}")
                .ok();
        stack.sweepAfter(MINUTES);
        assertAsked("SweepFunction", "dynamodb:PutItem", "match/" + match.id());
        assertAsked("SweepFunction", "dynamodb:PutItem", "challenge/");
    }

    private void erasure() {
        site.post("/v1/challenges", "{'game':'spock','from':'dan'}").ok();
        site.delete("/v1/players/dan").ok();
        stack.settle();
        stack.sweepAfter(MINUTES);
        assertAsked("ApiFunction", "dynamodb:DeleteItem", "rank/");
        assertAsked("SweepFunction", "dynamodb:DeleteItem", "erasure/");
    }

    private void socketThatGoes() {
        LiveMatch match = site.spock("");
        String token = match.created().text("/tokens/first");
        stack.sendOnSocket("watcher", "{'action':'watch','match':'" + match.id() + "','token':'" + token + "'}");
        stack.sendOnSocket("stranger", "{'action':'watch','match':'none'}");
        stack.goneConnections.add("watcher");
        match.play("a2-a3");
        stack.settle();
        assertAsked("StreamFunction", "dynamodb:DeleteItem", "watch/");
    }

    private void webhookThatFailsAndRecovers() {
        String webhook = site.post("/v1/webhooks", "{'url':'http://127.0.0.1/never-sent'}")
                .text("/id");
        for (int status : new int[] {500, 204, 410}) {
            site.spock("");
            stack.deliver(status);
        }
        assertAsked("WebhookFunction", "dynamodb:DeleteItem", "health/");
        assertThat(site.get("/v1/webhooks").text("/items/0/status")).isEqualTo("disabled");
        assertThat(site.post("/v1/webhooks/" + webhook + "/enable").text("/status"))
                .isNotEqualTo("disabled");
    }

    /** The site's webhooks cannot be read for a while, as after a rollback. */
    private void changeSetAsideAndRetried() {
        site.spock("");
        Store store = world.storage.store();
        Item sound = store.get(
                        Webhooks.TYPE.key(world.service.sites().all().get(0).id()))
                .orElseThrow();
        var unreadable = new Item(sound.key(), sound.stamp(), 99, sound.head(), sound.body(), null);
        store.commit(List.of(new Write(sound.key(), null, unreadable, List.of())));
        stack.settle();
        store.commit(List.of(new Write(sound.key(), null, sound, List.of())));
        stack.sweepAfter(MINUTES);
        assertAsked("StreamFunction", "dynamodb:DeleteItem", "failed/");
    }

    private void assertAsked(String function, String action, String keyPrefix) {
        assertThat(stack.requestsOf(function))
                .as("%s of %s by %s", action, keyPrefix, function)
                .anyMatch(request ->
                        request.action().equals(action) && request.leadingKey().startsWith(keyPrefix));
    }
}
