package io.turnwise.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.harness.Receiver;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** Receivers that misbehave, each a server of this test's own on loopback. */
class HttpSenderTest {
    private final Sender patient = new HttpSender(new AddressGuard(true), Duration.ofMinutes(1));

    @Test
    void aRedirectIsNotFollowed() throws Exception {
        try (var receiver = new Receiver(exchange -> {
            exchange.getResponseHeaders().add("Location", "/elsewhere");
            exchange.sendResponseHeaders(307, -1);
        })) {
            assertThat(post(patient, receiver)).isEqualTo(new Attempt(307, null));
            assertThat(receiver.all()).hasSize(1);
        }
    }

    @Test
    void anEndlessBodyIsNotRead() throws Exception {
        var hungUp = new CountDownLatch(1);
        try (var receiver = new Receiver(exchange -> {
            exchange.sendResponseHeaders(200, 0);
            try {
                for (int block = 0; block < 10_000; block++) {
                    exchange.getResponseBody().write(new byte[65_536]);
                }
            } catch (IOException expected) {
                hungUp.countDown();
            }
        })) {
            assertThat(post(patient, receiver)).isEqualTo(new Attempt(200, null));
            assertThat(hungUp.await(1, TimeUnit.MINUTES)).isTrue();
        }
    }

    @Test
    void oversizeHeadersFailTheAttempt() throws Exception {
        try (var receiver = new Receiver(exchange -> {
            exchange.getResponseHeaders().add("Padding", "x".repeat(100_000));
            exchange.sendResponseHeaders(200, -1);
        })) {
            assertThat(post(patient, receiver)).isEqualTo(new Attempt(null, "the connection failed"));
        }
    }

    @Test
    void aSilentReceiverIsGivenUp() throws Exception {
        try (var receiver = Receiver.silent()) {
            Sender hasty = new HttpSender(new AddressGuard(true), Duration.ofMillis(200));

            assertThat(post(hasty, receiver)).isEqualTo(new Attempt(null, "the receiver took too long"));
        }
    }

    private static Attempt post(Sender sender, Receiver receiver) {
        return sender.post(URI.create(receiver.url()), Map.of(), "{}");
    }
}
