package io.turnwise.lambda;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Client;
import io.turnwise.harness.TestService;
import io.turnwise.lambda.DryRunTransport.AwsCall;
import io.turnwise.platform.Log;
import io.turnwise.webhook.Attempt;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/** The template's functions, each built from its own handler and variables, with a record of what each asks of AWS. */
final class DryRunStack implements Client.Transport {
    /** The same table, reached without the functions: to set a scene, and to see what came of it. */
    final TestService world = new TestService().unchecked();

    final Client anonymous = new Client(this, Map.of());
    final Client site = new Client(this, world.site.headers());
    final Set<String> goneConnections = new HashSet<>();

    private final TransformedTemplate template;
    private final Map<String, Object> handlers = new HashMap<>();
    private final Map<String, Set<IamRequest>> requests = new HashMap<>();
    private final Queue<String> queue = new ArrayDeque<>();
    private int receiverStatus;

    DryRunStack(TransformedTemplate template) throws ReflectiveOperationException {
        this.template = template;
        for (String function : template.all("AWS::Lambda::Function")) {
            requests.put(function, new LinkedHashSet<>());
            var environment = new DryRunEnvironment(
                    template.variables(function),
                    world.storage.store(),
                    world.time,
                    new Log(world.log::add, world.time, false),
                    new DryRunTransport(call -> receive(function, call)),
                    (url, headers, body) -> new Attempt(receiverStatus, null));
            Priming.reachTable(environment);
            Class<?> handler =
                    Class.forName(template.properties(function).get("Handler").asText());
            handlers.put(
                    function, handler.getDeclaredConstructor(Environment.class).newInstance(environment));
        }
        for (String name : template.all("AWS::Lambda::EventSourceMapping")) {
            JsonNode mapping = template.properties(name);
            IamRequest.ofEventSource(template, mapping)
                    .forEach(requests.get(template.resolve(mapping.get("FunctionName")))::add);
        }
    }

    Set<IamRequest> requestsOf(String function) {
        return requests.get(function);
    }

    @Override
    public Answer send(String method, String target, Map<String, String> headers, byte[] body) {
        URI uri = URI.create(target);
        var function = (HttpFunction) handlers.get(template.functionFor(method, uri.getPath()));
        var reply = function.answer(
                Invocation.httpEvent(method, uri.getPath(), uri.getRawQuery(), headers, body), invocation());
        assertThat(reply.getStatusCode())
                .as(() -> method + " " + target + ": " + world.log)
                .isLessThan(500);
        return new Answer(reply.getStatusCode(), reply.getHeaders(), reply.getBody());
    }

    void sendOnSocket(String connection, String text) {
        ((SocketFunction) handlers.get("SocketFunction"))
                .handleRequest(SocketFunction.event(connection, text.replace('\'', '"')), invocation());
    }

    /** Follows the stream until it is quiet. */
    void settle() {
        var function = (StreamFunction) handlers.get("StreamFunction");
        world.storage.changes().drain(change -> {
            var answer = function.handleRequest(StreamFunction.event(change), invocation());
            assertThat(answer.getBatchItemFailures()).isEmpty();
        });
    }

    void sweepAfter(Duration wait) {
        world.time.sleep(wait);
        ((SweepFunction) handlers.get("SweepFunction"))
                .handleRequest(InputStream.nullInputStream(), OutputStream.nullOutputStream(), invocation());
        settle();
    }

    /** Follows the stream, and makes one attempt at each message that it queued, at a receiver that answers so. */
    void deliver(int status) {
        settle();
        receiverStatus = status;
        var function = (WebhookFunction) handlers.get("WebhookFunction");
        while (!queue.isEmpty()) {
            function.handleRequest(WebhookFunction.event(queue.remove(), 1), invocation());
        }
    }

    private boolean receive(String function, AwsCall call) {
        IamRequest.of(call).forEach(requests.get(function)::add);
        call.queuedMessage().ifPresent(queue::add);
        return goneConnections.stream().noneMatch(call.request().encodedPath()::endsWith);
    }

    private static Invocation invocation() {
        return new Invocation("test");
    }
}
