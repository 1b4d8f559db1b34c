package io.turnwise.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A web server on loopback that keeps what it is sent. */
public final class Receiver implements AutoCloseable {
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final BlockingQueue<Received> received = new LinkedBlockingQueue<>();

    /** One request. */
    public record Received(String path, Map<String, List<String>> headers, String body) {}

    public Receiver() throws IOException {
        this(exchange -> exchange.sendResponseHeaders(204, -1));
    }

    public Receiver(HttpHandler reply) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                received.add(read(exchange));
                reply.handle(exchange);
            }
        });
        server.setExecutor(threads);
        server.start();
    }

    /** One that never answers. */
    public static Receiver silent() throws IOException {
        return new Receiver(exchange -> {
            try {
                new CountDownLatch(1).await();
            } catch (InterruptedException closing) {
                Thread.currentThread().interrupt();
            }
        });
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Waits for the next request. */
    public Received next() throws InterruptedException {
        return requireNonNull(received.poll(60, TimeUnit.SECONDS), "no request came");
    }

    public List<Received> all() {
        return List.copyOf(received);
    }

    @Override
    public void close() {
        threads.shutdownNow();
        server.stop(0);
    }

    private static Received read(HttpExchange exchange) throws IOException {
        var headers = new HashMap<String, List<String>>();
        exchange.getRequestHeaders().forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), values));
        return new Received(
                exchange.getRequestURI().getPath(),
                headers,
                new String(exchange.getRequestBody().readAllBytes(), UTF_8));
    }
}
