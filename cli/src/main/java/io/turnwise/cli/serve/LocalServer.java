package io.turnwise.cli.serve;

import static java.util.Objects.requireNonNullElse;

import io.turnwise.api.Service;
import io.turnwise.events.ChangeProcessor;
import io.turnwise.events.Sweep;
import io.turnwise.lambda.HttpFunction;
import io.turnwise.platform.Time;
import io.turnwise.store.ChangeFeed;
import io.turnwise.webhook.HttpSender;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.eclipse.jetty.http.UriCompliance;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.websocket.server.WebSocketUpgradeHandler;
import org.jspecify.annotations.Nullable;

/** Plays the part of AWS around the handlers: the two gateways, the stream, the queue and the schedule. */
public final class LocalServer implements AutoCloseable {
    private static final int MAX_THREADS = 256;
    private static final int ACCEPT_QUEUE = 1024;
    private static final int MAX_CONNECTIONS = 4096;
    private static final int MAX_WAITING_BYTES = 16 << 20;

    /** API Gateway's limit on the request line and the headers together. */
    private static final int MAX_HEADER_BYTES = 10_240;

    private static final Duration STREAM_PAUSE = Duration.ofMillis(50);
    private static final Duration SWEEP_PAUSE = Duration.ofMillis(500);

    private final Service service;
    private final InetAddress host;
    private final Server jetty = new Server(new QueuedThreadPool(MAX_THREADS));
    private final ServerConnector connector;
    private final ConnectionLimits limits = new ConnectionLimits(MAX_CONNECTIONS, MAX_WAITING_BYTES);
    private final ScheduledExecutorService background = Executors.newScheduledThreadPool(3);

    /** Takes the port, but answers nothing until it is started. */
    public LocalServer(Service service, InetSocketAddress address) throws IOException {
        if (address.isUnresolved()) {
            throw new UnknownHostException("there is no host '" + address.getHostString() + "'");
        }
        this.service = service;
        host = address.getAddress();
        var http = new HttpConfiguration();
        http.setSendServerVersion(false);
        http.setRequestHeaderSize(MAX_HEADER_BYTES);
        http.setHeaderCacheCaseSensitive(true);
        // Each connection would build a cache of its own headers, which costs more than it saves.
        http.setHeaderCacheSize(0);
        // No path names a file here, and it is decoded once, as the gateway does.
        http.setUriCompliance(UriCompliance.UNSAFE);
        connector = new ServerConnector(jetty, new HttpConnectionFactory(http));
        connector.setHost(host.getHostAddress());
        connector.setPort(address.getPort());
        connector.setAcceptQueueSize(ACCEPT_QUEUE);
        connector.addBean(limits);
        jetty.addConnector(connector);
        try {
            connector.open();
        } catch (IOException taken) {
            throw new IOException(
                    "cannot listen on " + connector.getHost() + ":" + address.getPort() + " ("
                            + requireNonNullElse(taken.getCause(), taken).getMessage()
                            + "); choose another with --port or --host",
                    taken);
        }
    }

    /**
     * Starts answering.
     *
     * @param pageKey the site key that our own page may have on loopback, or null
     */
    public void start(ChangeFeed changes, Consumer<Instant> discardExpired, @Nullable String pageKey) throws Exception {
        var sockets = new LocalSockets(service);
        WebSocketUpgradeHandler upgrade = WebSocketUpgradeHandler.from(jetty, sockets::install);
        upgrade.setHandler(
                new Gateway(new HttpFunction(service), new PageKey(host.isLoopbackAddress() ? pageKey : null), limits));
        jetty.setHandler(upgrade);
        jetty.setErrorHandler(Gateway::answerMalformed);
        jetty.start();

        var queue = new LocalWebhookQueue(
                service, service.dispatcher(new HttpSender(service.addressGuard(), HttpSender.TIME_LIMIT)), background);
        queue.resume();
        ChangeProcessor changeProcessor = service.changeProcessor(queue, sockets);
        Sweep sweep = service.sweep();
        repeat("following changes", STREAM_PAUSE, () -> {
            while (changes.drain(changeProcessor::process) >= ChangeFeed.BATCH) {}
        });
        repeat(
                "the sweep",
                SWEEP_PAUSE,
                () -> sweep.run(service.platform().time().now().plusSeconds(10)));
        repeat(
                "discarding expired items",
                Duration.ofMinutes(1),
                () -> discardExpired.accept(service.platform().time().now()));
    }

    public URI address() {
        String name = host.isAnyLocalAddress() ? "127.0.0.1" : host.getHostAddress();
        return URI.create("http://" + (name.contains(":") ? "[" + name + "]" : name) + ":" + connector.getLocalPort());
    }

    void join() throws InterruptedException {
        jetty.join();
    }

    @Override
    public void close() {
        background.shutdownNow();
        LifeCycle.stop(jetty);
        connector.close();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failures.
    private void repeat(String what, Duration pause, Runnable task) {
        Runnable guarded = () -> {
            try {
                task.run();
            } catch (RuntimeException | Error failure) {
                // Whatever escaped would silently cancel every later run.
                if (!background.isShutdown()) {
                    service.platform().log().error(what + " failed, and will be tried again", Map.of(), failure);
                    Time.SYSTEM.sleep(Duration.ofSeconds(1));
                }
            }
        };
        background.scheduleWithFixedDelay(guarded, 0, pause.toMillis(), TimeUnit.MILLISECONDS);
    }
}
