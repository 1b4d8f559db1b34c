package io.turnwise.service;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.events.MatchNotifier;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.TestService;
import io.turnwise.platform.Json;
import io.turnwise.webhook.Attempt;
import io.turnwise.webhook.WebhookDispatcher;
import java.time.Duration;
import java.util.ArrayList;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

class EventsTest {
    private final TestService world = new TestService();
    private final Client site = world.site;

    @Test
    void aFailingReceiverIsRetriedWithBackOffThenGivenUpAndListed() {
        String deliveries = "/v1/webhooks/"
                + site.post("/v1/webhooks", "{'url':'http://127.0.0.1/hook'}").text("/id") + "/deliveries";
        site.spock("");
        world.settle();
        WebhookDispatcher dispatcher = world.service.dispatcher((url, headers, body) -> new Attempt(503, null));

        var pauses = new ArrayList<Duration>();
        for (int attempt = 1; attempt <= WebhookDispatcher.ATTEMPTS; attempt++) {
            pauses.add(dispatcher.deliver(world.messages.get(0), attempt).orElseThrow());
            assertThat(site.get(deliveries).each("/items", "/status"))
                    .containsExactly(attempt < WebhookDispatcher.ATTEMPTS ? "retrying" : "failed");
        }

        assertThat(site.get(deliveries).text("/items/0/responseStatus")).isEqualTo("503");
        assertThat(pauses.subList(0, WebhookDispatcher.ATTEMPTS - 1)).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void aRepeatedChangeIsSentOnceAndARemovedWebhookGetsNothing() {
        String webhook = "/v1/webhooks/"
                + site.post("/v1/webhooks", "{'url':'http://127.0.0.1/hook'}").text("/id");
        world.newSite().spock("");
        LiveMatch match = site.spock("");
        world.settle();
        world.followed.forEach(world::follow);
        var sent = new ArrayList<String>();
        WebhookDispatcher dispatcher =
                world.service.dispatcher((url, headers, body) -> new Attempt(sent.add(body) ? 200 : 0, null));
        world.messages.forEach(message -> dispatcher.deliver(message, 1));

        match.play("a2-a3");
        world.settle();
        site.delete(webhook).ok();
        site.delete(webhook).ok();
        world.messages.forEach(message -> dispatcher.deliver(message, 1));

        assertThat(world.messages).hasSize(3);
        assertThat(sent).singleElement().asString().contains("match.created", match.id());
    }

    @Test
    void aSecretIsShownOnCreationOnly() {
        Client keyed = site.with("idempotency-key", "k");
        String secret =
                keyed.post("/v1/webhooks", "{'url':'http://127.0.0.1/hook'}").text("/secret");

        assertThat(keyed.post("/v1/webhooks", "{'url':'http://127.0.0.1/hook'}").text("/secret"))
                .isEqualTo(secret);
        assertThat(site.get("/v1/webhooks").ids()).hasSize(1);
        assertThat(site.get("/v1/webhooks").body()).doesNotContain(secret);
    }

    @Test
    void aWatcherIsToldVersionsAndAnOutsiderIsDisconnected() {
        LiveMatch match = site.spock("");
        MatchNotifier notifier = world.service.notifier(world.sockets);
        world.settle();
        BiConsumer<String, String> watch = (connection, token) -> notifier.receive(
                connection,
                Json.write(Json.object()
                        .put("action", "watch")
                        .put("match", match.id())
                        .put("token", token)));
        watch.accept("seat", match.created().text("/tokens/second"));
        watch.accept("stranger", null);
        watch.accept("other", site.spock("").created().text("/tokens/first"));
        notifier.receive("garbled", "{");
        notifier.receive("seat", "{\"action\":\"ping\"}");

        match.play("a2-a3");
        world.settle();

        String notice = "seat {\"match\":\"" + match.id() + "\",\"version\":";
        assertThat(world.sockets.sent).containsExactly(notice + "1}", notice + "2}");
        assertThat(world.sockets.closed).containsExactlyInAnyOrder("stranger", "other", "garbled");
    }
}
