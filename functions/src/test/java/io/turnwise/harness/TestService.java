package io.turnwise.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPResponse;
import io.turnwise.api.Platform;
import io.turnwise.api.Service;
import io.turnwise.api.Settings;
import io.turnwise.bot.Engine;
import io.turnwise.events.Sweep;
import io.turnwise.http.Problem;
import io.turnwise.http.Response;
import io.turnwise.lambda.HttpFunction;
import io.turnwise.lambda.Invocation;
import io.turnwise.match.MatchHead;
import io.turnwise.platform.Log;
import io.turnwise.platform.Refusal;
import io.turnwise.store.Change;
import io.turnwise.store.IndexEntry;
import io.turnwise.store.Item;
import io.turnwise.store.Versioned;
import io.turnwise.store.Write;
import io.turnwise.webhook.WebhookMessage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.BrokenBarrierException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The whole service behind its HTTP handler, with a clock that tests move. Every answer is held to the OpenAPI document. */
public final class TestService implements Client.Transport {
    public static final Duration SEARCH_BUDGET = Duration.ofSeconds(20);

    public final TestTime time = new TestTime();
    public final List<String> log = new CopyOnWriteArrayList<>();
    public final List<WebhookMessage> messages = new CopyOnWriteArrayList<>();
    public final List<Change> followed = new ArrayList<>();
    public final RecordedSockets sockets = new RecordedSockets();
    public final Client anonymous = new Client(this, Map.of());
    public final Backend.Storage storage;
    public final Service service;
    public final Client site;

    private final HttpFunction function;
    private final Sweep sweep;
    private boolean checksAnswers = true;

    public TestService() {
        this(Engine.BOTS);
    }

    public TestService(Engine engine) {
        this(Backend.MEMORY.open(null), engine);
    }

    public TestService(Backend.Storage storage) {
        this(storage, Engine.BOTS);
    }

    public TestService(Backend.Storage storage, Engine engine) {
        this(storage, engine, 1);
    }

    /** Two services with one seed that are asked the same make the same ids and tokens. */
    public TestService(Backend.Storage storage, Engine engine, long seed) {
        this.storage = storage;
        var settings = new Settings(SEARCH_BUDGET, 16, true, null);
        service = new Service(
                new Platform(storage.store(), time, new Random(seed), engine, new Log(log::add, time, true), settings));
        function = new HttpFunction(service);
        sweep = service.sweep();
        site = newSite();
    }

    /** For tests of very many requests, whose answers are of kinds that others check. */
    public TestService unchecked() {
        checksAnswers = false;
        return this;
    }

    public Client newSite() {
        return anonymous.as(service.sites().create("test").key());
    }

    @Override
    public Answer send(String method, String target, Map<String, String> headers, byte[] body) {
        String[] parts = target.split("\\?", 2);
        String path;
        try {
            path = Invocation.decodePath(parts[0]);
        } catch (Refusal byTheGateway) {
            Response refused = Problem.response(byTheGateway);
            return new Answer(refused.status(), refused.headers(), refused.body());
        }
        var event = Invocation.httpEvent(method, path, parts.length > 1 ? parts[1] : "", headers, body);
        APIGatewayV2HTTPResponse reply = function.answer(event, new Invocation("test"));
        var answer = new Answer(reply.getStatusCode(), reply.getHeaders(), reply.getBody());
        if (checksAnswers) {
            assertThat(answer.status())
                    .as(() -> "errors: "
                            + log.stream()
                                    .filter(line -> line.contains("ERROR"))
                                    .toList())
                    .isNotEqualTo(500);
            assertThat(answer.headers()).containsEntry("Access-Control-Allow-Origin", "*");
            OpenApi.check(method, path, new String(body, UTF_8), answer);
        }
        return answer;
    }

    /** Follows the stream until it is quiet. */
    public void settle() {
        while (storage.changes().drain(change -> {
                    follow(change);
                    followed.add(change);
                })
                > 0) {}
    }

    public void follow(Change change) {
        service.changeProcessor(messages::add, sockets).process(change);
    }

    public void sweep() {
        sweep.run(time.now().plusSeconds(60));
    }

    public Item item(LiveMatch match) {
        return storage.store().get(MatchHead.TYPE.key(match.id())).orElseThrow();
    }

    /** Puts an item's head beyond this release's reading, and leaves it on its lists. Returns how to undo that. */
    public Runnable makeUnreadable(LiveMatch match) {
        Item item = item(match);
        List<IndexEntry> entries =
                MatchHead.TYPE.decode(item.format(), item.head()).indexEntries();
        Consumer<Item> put = next -> storage.store().commit(List.of(new Write(item.key(), null, next, entries)));
        put.accept(new Item(item.key(), item.stamp(), 99, item.head(), item.body(), null));
        return () -> put.accept(item);
    }

    /** Changes a match's stored SGF behind the service's back. */
    public void replaceBody(LiveMatch match, UnaryOperator<String> change) {
        Versioned<MatchHead> stored = service.documents().read(MatchHead.TYPE, match.id());
        service.documents().commit(stored.put(stored.document().orElseThrow(), change.apply(stored.body())));
    }

    /** Runs so many calls at the same moment. */
    public static <T> List<T> race(int runners, IntFunction<T> call) {
        var start = new CyclicBarrier(runners);
        ExecutorService pool = Executors.newFixedThreadPool(runners);
        try {
            List<CompletableFuture<T>> running = IntStream.range(0, runners)
                    .mapToObj(runner -> CompletableFuture.supplyAsync(
                            () -> {
                                await(start);
                                return call.apply(runner);
                            },
                            pool))
                    .toList();
            return running.stream().map(CompletableFuture::join).toList();
        } finally {
            pool.shutdown();
        }
    }

    private static void await(CyclicBarrier barrier) {
        try {
            barrier.await();
        } catch (InterruptedException | BrokenBarrierException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
