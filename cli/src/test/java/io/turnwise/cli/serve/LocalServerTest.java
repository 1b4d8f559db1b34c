package io.turnwise.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.api.Platform;
import io.turnwise.api.Service;
import io.turnwise.api.Settings;
import io.turnwise.bot.Engine;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.cli.sqlite.SqliteStore;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.OverHttp;
import io.turnwise.harness.Receiver;
import io.turnwise.platform.Json;
import io.turnwise.platform.Log;
import io.turnwise.platform.Time;
import io.turnwise.rules.Knowledge;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jetty.util.IO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalServerTest {
    @TempDir
    Path directory;

    private final CountDownLatch searchesMayEnd = new CountDownLatch(1);
    private final Semaphore searchesBegun = new Semaphore(0);
    private SqliteStore store;
    private LocalServer server;
    private Client site;

    @BeforeEach
    void start() throws Exception {
        store = new SqliteStore(directory);
        Engine stalling = new Engine() {
            @Override
            public Choice choose(Knowledge knowledge, double level, long seed, Deadline deadline) {
                searchesBegun.release();
                try {
                    searchesMayEnd.await();
                } catch (InterruptedException stopping) {
                    Thread.currentThread().interrupt();
                }
                return new Choice(knowledge.legalMoves().get(0), 0, 0);
            }
        };
        var settings = new Settings(Settings.DEFAULT_SEARCH_BUDGET, 1, true, null);
        var service = new Service(new Platform(
                store,
                Time.SYSTEM,
                new SecureRandom(),
                stalling,
                new Log(System.err::println, Time.SYSTEM, false),
                settings));
        service.sites().setKey("local", "local", "key");
        server = new LocalServer(service, new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        server.start(store, store::discardExpired, "key");
        site = new OverHttp(server.address()).client().as("key");
    }

    @AfterEach
    void stop() {
        searchesMayEnd.countDown();
        server.close();
        store.close();
    }

    @Test
    void aSocketHearsOfAMoveAndOfATimeOutThatNobodyAskedAbout() throws Exception {
        LiveMatch match = site.spock("");
        BlockingQueue<JsonNode> notices = new LinkedBlockingQueue<>();
        WebSocket socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create(site.get("/v1/health").text("/socketUrl")), new WebSocket.Listener() {
                    @Override
                    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
                        notices.add(Json.read(text.toString(), JsonNode.class));
                        return WebSocket.Listener.super.onText(from, text, last);
                    }
                })
                .join();
        Consumer<LiveMatch> watch = watched -> socket.sendText(
                        Json.write(Map.of(
                                "action",
                                "watch",
                                "match",
                                watched.id(),
                                "token",
                                watched.created().text("/tokens/first"))),
                        true)
                .join();

        watch.accept(match);
        awaitNotice(notices, match, 1);
        match.play("a2-a3");
        awaitNotice(notices, match, 2);

        LiveMatch neglected = site.spock("'clock':{'type':'perMove','seconds':1}");
        watch.accept(neglected);
        awaitNotice(notices, neglected, 2);
        assertThat(site.get("/v1/matches?status=aborted").ids()).containsExactly(neglected.id());
    }

    @Test
    void aSilentReceiverHoldsUpNoOther() throws Exception {
        try (var silent = Receiver.silent();
                var prompt = new Receiver()) {
            String stuck =
                    site.post("/v1/webhooks", "{'url':'" + silent.url() + "'}").text("/id");
            site.post("/v1/webhooks", "{'url':'" + prompt.url() + "'}").ok();
            int events = 40;
            for (int i = 0; i < events; i++) {
                site.spock("");
            }

            for (int i = 0; i < events; i++) {
                prompt.next();
            }

            // Had they shared a queue, the silent receiver's messages would have timed out by now.
            assertThat(site.get("/v1/webhooks/" + stuck + "/deliveries?limit=100")
                            .ids())
                    .hasSizeLessThan(events / 2);
        }
    }

    @Test
    void aMessageThatFailedIsSentAgainAfterARestart() throws Exception {
        var healthy = new AtomicBoolean();
        try (var receiver = new Receiver(exchange -> exchange.sendResponseHeaders(healthy.get() ? 204 : 500, -1))) {
            site.post("/v1/webhooks", "{'url':'" + receiver.url() + "'}").ok();
            site.spock("");
            Receiver.Received first = receiver.next();

            server.close();
            store.close();
            healthy.set(true);
            start();

            assertThat(receiver.next().headers().get("webhook-id"))
                    .isEqualTo(first.headers().get("webhook-id"));
        }
    }

    @Test
    void aSearchPastTheCapIsTurnedAwayAndOtherRequestsAreNot() throws Exception {
        Supplier<Answer> search = () -> site.post("/v1/games/spock/bot-move", "{'bot':{'level':10}}");
        CompletableFuture<Answer> first = CompletableFuture.supplyAsync(search);
        searchesBegun.acquire();

        assertThat(search.get().refused(503, "unavailable").headers()).containsKey("Retry-After");
        site.spock("").play("a2-a3");

        searchesMayEnd.countDown();
        first.join().ok();
    }

    @Test
    void connectionsThatSendHalfABodyHoldUpNobody() throws IOException {
        var stalled = new ArrayList<Socket>();
        try {
            while (stalled.size() < 300) {
                stalled.add(
                        connect(
                                "POST /v1/matches HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer key\r\nContent-Length: 16\r\n\r\n{\"game\":"));
            }

            site.spock("").play("a2-a3");

            // The first would have timed out, had the move waited for its thread.
            stalled.get(0).getOutputStream().write("\"spock\"}".getBytes(UTF_8));
            assertThat(stalled.get(0).getInputStream().readNBytes(12))
                    .asString(UTF_8)
                    .isEqualTo("HTTP/1.1 201");
        } finally {
            stalled.forEach(IO::close);
        }
    }

    @Test
    void pastTheLimitOnWaitingBytesTheOldestConnectionIsClosed() throws IOException {
        var stalled = new ArrayList<Socket>();
        try {
            while (stalled.size() < 200) {
                stalled.add(connect("POST /v1/matches HTTP/1.1\r\nHost: x\r\nContent-Length: 200001\r\n\r\n"
                        + " ".repeat(200_000)));
            }

            assertThat(stalled.get(0).getInputStream().read()).isEqualTo(-1);
            site.spock("").play("a2-a3");
        } finally {
            stalled.forEach(IO::close);
        }
    }

    private Socket connect(String sent) throws IOException {
        var socket =
                new Socket(InetAddress.getLoopbackAddress(), server.address().getPort());
        socket.setSoTimeout(20_000);
        socket.getOutputStream().write(sent.getBytes(UTF_8));
        return socket;
    }

    @Test
    void aPathIsDecodedOnce() {
        site.player("auth0%7C0a1b").get("/v1/players/auth0%7C0a1b").ok();

        site.post("/v1/players/%2561nn/tokens").refused(400, "invalid-request");
    }

    @Test
    void whatJettyRefusesIsAProblemToo() {
        site.send("POST", "/v1/matches", new byte[5 << 20]).refused(413, "too-large");
        Answer longHeader =
                site.with("padding", "x".repeat(20_000)).get("/v1/games").refused(413, "too-large");

        assertThat(longHeader.headers()).containsEntry("Access-Control-Allow-Origin", "*");
    }

    @Test
    void onlyOurOwnPageIsGivenTheKey() throws IOException {
        String own = "Host: 127.0.0.1:8080\r\nOrigin: http://127.0.0.1:8080\r\n";

        assertThat(askForKey(own)).endsWith("{\"key\":\"key\"}").doesNotContain("Access-Control");
        for (String headers : List.of(
                "Host: 127.0.0.1:8080\r\n",
                "Host: 127.0.0.1:8080\r\nOrigin: http://127.0.0.1:9090\r\n",
                "Host: rebound.example:8080\r\nOrigin: http://rebound.example:8080\r\n",
                own + "X-Forwarded-For: 192.0.2.1\r\n")) {
            assertThat(askForKey(headers)).startsWith("HTTP/1.1 403");
        }
    }

    private String askForKey(String headers) throws IOException {
        try (var socket =
                new Socket(InetAddress.getLoopbackAddress(), server.address().getPort())) {
            socket.getOutputStream()
                    .write(("POST /local/key HTTP/1.1\r\n" + headers + "Connection: close\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    private static void awaitNotice(BlockingQueue<JsonNode> notices, LiveMatch match, int version)
            throws InterruptedException {
        JsonNode wanted = Json.object().put("match", match.id()).put("version", version);
        while (!wanted.equals(requireNonNull(notices.poll(1, TimeUnit.MINUTES), () -> "no notice " + wanted))) {}
    }
}
