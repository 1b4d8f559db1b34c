package io.turnwise.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.turnwise.platform.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ApiClientTest {
    private static final int HANG_UP = 0;

    private final Queue<Integer> statuses = new ConcurrentLinkedQueue<>();
    private final List<String> heard = new CopyOnWriteArrayList<>();
    private HttpServer server;
    private ApiClient api;

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.start();
        api = new ApiClient("http://127.0.0.1:" + server.getAddress().getPort(), "key", 1, 3);
    }

    private void answer(HttpExchange exchange) throws IOException {
        heard.add(exchange.getRequestHeaders().getFirst("Idempotency-Key") + " "
                + new String(exchange.getRequestBody().readAllBytes(), UTF_8));
        int status = statuses.remove();
        if (status != HANG_UP) {
            exchange.getResponseHeaders().add("Location", "/elsewhere");
            exchange.sendResponseHeaders(status, -1);
        }
        exchange.close();
    }

    @AfterEach
    void stop() {
        api.close();
        server.stop(0);
    }

    @Test
    void aRequestIsRepeatedAsItWasWhileTheServerIsBusyOrHangsUp() throws IOException {
        statuses.addAll(List.of(429, HANG_UP, 503, 201));

        assertThat(api.post("/", Json.object().put("name", "Zoë"), "k").status())
                .isEqualTo(201);
        assertThat(heard).hasSize(4).containsOnly("k {\"name\":\"Zoë\"}");
    }

    @Test
    void aRefusalIsNotRepeatedAndTheKeyFollowsNoRedirect() throws IOException {
        statuses.addAll(List.of(422, 307));

        assertThat(api.get("/").status()).isEqualTo(422);
        assertThat(api.get("/").detail()).isEqualTo("the server answered 307");
        assertThat(heard).hasSize(2);
    }
}
