package io.turnwise.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.api.client.AWSLambda;
import com.amazonaws.services.lambda.runtime.serialization.PojoSerializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.turnwise.dynamo.Table;
import io.turnwise.platform.Json;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** The packaged jar under AWS's own runtime interface client, with a loopback mock of the Runtime API. */
public final class LambdaRuntime implements AutoCloseable {
    public static final Path JAR = Backend.ROOT.resolve("functions/target/turnwise-lambda.jar");

    private final BlockingQueue<String> events = new LinkedBlockingQueue<>();
    private final BlockingQueue<String> results = new LinkedBlockingQueue<>();
    private final CountDownLatch ready = new CountDownLatch(1);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer api;
    private final Process process;
    private final Path log;

    /** Starts one of the template's functions. Every AWS client in it goes to the stand-in. */
    public LambdaRuntime(String function, Map<String, String> environment, Path log) throws IOException {
        this.log = log;
        api = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        api.createContext("/", this::answer);
        api.setExecutor(threads);
        api.start();

        String classPath =
                String.join(File.pathSeparator, JAR.toString(), jarOf(AWSLambda.class), jarOf(PojoSerializer.class));
        String java = Path.of(System.getProperty("lambda.java.home", System.getProperty("java.home")), "bin", "java")
                .toString();
        JsonNode properties = Table.template().at("/Resources/" + function + "/Properties");
        String handler = properties.get("Handler").asText();
        var builder =
                new ProcessBuilder(java, "-XX:+UseSerialGC", "-cp", classPath, AWSLambda.class.getName(), handler);
        builder.environment().clear();
        builder.environment()
                .put(
                        "RUNS_BOTS",
                        properties.at("/Environment/Variables/RUNS_BOTS").asText());
        builder.environment()
                .putAll(Map.of(
                        "AWS_LAMBDA_RUNTIME_API",
                                "127.0.0.1:" + api.getAddress().getPort(),
                        "AWS_ENDPOINT_URL", Backend.aws().url().toString(),
                        "AWS_REGION", "us-east-1",
                        "AWS_ACCESS_KEY_ID", "dummy",
                        "AWS_SECRET_ACCESS_KEY", "dummy",
                        "AWS_EC2_METADATA_DISABLED", "true",
                        // What Lambda does for a function that starts on demand.
                        "JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1"));
        builder.environment().putAll(environment);
        process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    }

    /** A file of {@code events/}, with its placeholders filled in. */
    public static String event(String name, Map<String, String> placeholders) throws IOException {
        String event = Files.readString(Backend.ROOT.resolve("events/" + name + ".json"));
        for (Map.Entry<String, String> placeholder : placeholders.entrySet()) {
            event = event.replace(placeholder.getKey(), placeholder.getValue());
        }
        return event;
    }

    /** Waits until the function has started and asks for its first event. */
    public void awaitStart() throws Exception {
        assertThat(ready.await(3, TimeUnit.MINUTES)).as(log()).isTrue();
    }

    /** The function's answer to an event. */
    public String invoke(String event) throws Exception {
        events.add(event);
        String result = results.poll(3, TimeUnit.MINUTES);
        assertThat(result).as(log()).startsWith("response ");
        return result.substring("response ".length());
    }

    public Answer http(String event) throws Exception {
        JsonNode reply = Json.read(invoke(event), JsonNode.class);
        return new Answer(
                reply.get("statusCode").asInt(), Map.of(), reply.get("body").asText());
    }

    public Duration cpuTime() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    public String log() throws IOException {
        return Files.readString(log);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        threads.shutdownNow();
        api.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            // Without a content type the client crashes in native code.
            exchange.getResponseHeaders().add("Content-Type", "application/json");
            if (path.endsWith("/invocation/next")) {
                ready.countDown();
                byte[] event = events.take().getBytes(UTF_8);
                exchange.getResponseHeaders()
                        .add("Lambda-Runtime-Aws-Request-Id", UUID.randomUUID().toString());
                exchange.getResponseHeaders()
                        .add("Lambda-Runtime-Deadline-Ms", Long.toString(System.currentTimeMillis() + 120_000));
                exchange.getResponseHeaders()
                        .add(
                                "Lambda-Runtime-Invoked-Function-Arn",
                                "arn:aws:lambda:us-east-1:000000000000:function:test");
                exchange.sendResponseHeaders(200, event.length);
                exchange.getResponseBody().write(event);
            } else if (path.endsWith("/restore/next")) {
                exchange.sendResponseHeaders(200, -1);
            } else {
                results.add(path.substring(path.lastIndexOf('/') + 1) + " "
                        + new String(exchange.getRequestBody().readAllBytes(), UTF_8));
                exchange.sendResponseHeaders(202, -1);
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    private static String jarOf(Class<?> type) {
        return Path.of(URI.create(
                        type.getProtectionDomain().getCodeSource().getLocation().toString()))
                .toString();
    }
}
