package io.turnwise.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.harness.Client;
import io.turnwise.harness.Receiver;
import io.turnwise.harness.TestService;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeadReceiversTest {
    private final TestService world = new TestService();
    private final Client site = world.site;
    private final String webhook =
            site.post("/v1/webhooks", "{'url':'http://127.0.0.1/hook'}").text("/id");
    private int events;

    @Test
    void oneThatIsGoneIsDisabledUntilItsSiteEnablesIt() {
        assertThat(deliver(new Attempt(410, null), 1)).isEmpty();
        assertThat(status()).isEqualTo("disabled");
        assertThat(deliver(new Attempt(200, null), 2)).isEmpty();
        site.spock("");
        world.settle();

        assertThat(world.messages).isEmpty();
        assertThat(site.get("/v1/webhooks/" + webhook + "/deliveries").each("/items", "/status"))
                .containsExactly("failed", "failed");

        assertThat(site.post("/v1/webhooks/" + webhook + "/enable").ok().text("/status"))
                .isEqualTo("enabled");
        site.spock("");
        world.settle();
        assertThat(world.messages).hasSize(1);
    }

    @Test
    void itsBacklogIsBoundedThoughItAnswersNowAndThen() {
        int waiting = 0;
        for (int event = 0; event < 2 * WebhookHealth.MAX_BACKLOG; event++) {
            waiting +=
                    deliver(new Attempt(event % 100 == 0 ? 200 : 500, null), 1).isPresent() ? 1 : 0;
        }

        assertThat(status()).isEqualTo("disabled");
        assertThat(waiting).isBetween(WebhookHealth.MAX_BACKLOG, WebhookHealth.MAX_BACKLOG + 100);
    }

    @Test
    void threeDaysOfFailureDisableItAndASuccessStartsTheCountAgain() {
        for (int status : List.of(500, 200, 500, 500)) {
            deliver(new Attempt(status, null), 1);
            assertThat(status()).isEqualTo("enabled");
            world.time.passSeconds(2 * 86_400);
        }

        deliver(new Attempt(null, "the host was not found"), 1);

        assertThat(status()).isEqualTo("disabled");
    }

    @Test
    void aPauseHasJitterAndHeedsRetryAfterWithinReason() {
        List<Duration> pauses = Stream.generate(
                        () -> deliver(new Attempt(500, null), 3).orElseThrow())
                .limit(10)
                .toList();

        assertThat(pauses)
                .doesNotHaveDuplicates()
                .allSatisfy(pause -> assertThat(pause).isBetween(Duration.ofSeconds(48), Duration.ofSeconds(72)));
        assertThat(deliver(new Attempt(429, null, Duration.ofSeconds(100)), 1).orElseThrow())
                .isBetween(Duration.ofSeconds(100), Duration.ofSeconds(120));
        assertThat(deliver(new Attempt(503, null, Duration.ofDays(9)), 1).orElseThrow())
                .isBetween(Duration.ofHours(6), Duration.ofHours(8));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "120 | 120 | 120",
                "soon | 0 | 0",
                "-5 | 0 | 0",
                "Fri, 01 Jan 2100 00:00:00 GMT | 86400 | 9999999999"
            })
    void retryAfterIsReadFromTheReceiver(String header, long least, long most) throws IOException {
        try (var receiver = new Receiver(exchange -> {
            exchange.getResponseHeaders().add("Retry-After", header);
            exchange.sendResponseHeaders(429, -1);
        })) {
            Attempt attempt = new HttpSender(new AddressGuard(true), Duration.ofSeconds(60))
                    .post(URI.create(receiver.url()), Map.of(), "{}");

            assertThat(attempt.retryAfter().toSeconds()).isBetween(least, most);
        }
    }

    private Optional<Duration> deliver(Attempt outcome, int attempt) {
        String siteId = world.service.sites().all().get(0).id();
        var event = new Event(EventType.MATCH_UPDATED, siteId, "match", ++events, world.time.now());
        return world.service
                .dispatcher((url, headers, body) -> outcome)
                .deliver(new WebhookMessage(webhook, event, "{}"), attempt);
    }

    private String status() {
        return site.get("/v1/webhooks").text("/items/0/status");
    }
}
