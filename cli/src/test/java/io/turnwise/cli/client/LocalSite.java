package io.turnwise.cli.client;

import io.turnwise.api.Platform;
import io.turnwise.api.Service;
import io.turnwise.api.Settings;
import io.turnwise.bot.Engine;
import io.turnwise.cli.serve.LocalServer;
import io.turnwise.cli.sqlite.SqliteStore;
import io.turnwise.harness.Client;
import io.turnwise.harness.OverHttp;
import io.turnwise.platform.Log;
import io.turnwise.platform.Time;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Map;

/** A server on loopback with one site, for the commands that call one. */
public final class LocalSite implements AutoCloseable {
    private static final String KEY = "a site key";
    public static final Map<String, String> ENVIRONMENT = Map.of(ApiOptions.SITE_KEY, KEY);

    public final URI address;
    public final Client client;
    private final SqliteStore store;
    private final LocalServer server;

    /** @param port 0 for any free one */
    public LocalSite(Path directory, int port) throws Exception {
        store = new SqliteStore(directory);
        var service = new Service(new Platform(
                store,
                Time.SYSTEM,
                new SecureRandom(),
                Engine.BOTS,
                new Log(System.err::println, Time.SYSTEM, false),
                new Settings(Settings.DEFAULT_SEARCH_BUDGET, 1, false, null)));
        service.sites().setKey("local", "local", KEY);
        server = new LocalServer(service, new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        server.start(store, store::discardExpired, null);
        address = server.address();
        client = new OverHttp(address).client().as(KEY);
    }

    @Override
    public void close() {
        server.close();
        store.close();
    }
}
