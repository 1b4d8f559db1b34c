package io.turnwise.cli.serve;

import io.turnwise.api.Platform;
import io.turnwise.api.Service;
import io.turnwise.api.Settings;
import io.turnwise.auth.Sites;
import io.turnwise.bot.Engine;
import io.turnwise.cli.site.StorageOptions;
import io.turnwise.cli.sqlite.SqliteStore;
import io.turnwise.dynamo.Table;
import io.turnwise.platform.Log;
import io.turnwise.platform.Time;
import io.turnwise.rules.Games;
import io.turnwise.store.ChangeFeed;
import io.turnwise.store.Store;
import java.net.InetSocketAddress;
import java.net.URI;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "serve",
        description =
                "Run the Lambda handlers on this machine. TURNWISE_SITE_KEY sets the site's key; without it, each start prints a new one, and the earlier ones still work.")
public final class ServeCommand implements Callable<Integer> {
    private static final String SITE = "local";
    private static final int SEARCHES_A_CORE = 2;

    @Spec
    CommandSpec spec;

    @Option(names = "--port", description = "The port, or 0 for any free one (default: 8080).")
    int port = 8080;

    @Option(names = "--host", description = "The address to listen on (default: 127.0.0.1).")
    String host = "127.0.0.1";

    @Mixin
    StorageOptions storage;

    @Option(
            names = "--allow-local-webhooks",
            description = "Let webhooks go to plain HTTP and loopback, for development.")
    boolean allowLocalWebhooks;

    @Option(
            names = "--no-page-key",
            description = "Make the page at / ask for a credential. Give this behind a proxy or on a shared machine.")
    boolean noPageKey;

    @Option(
            names = "--search-budget",
            paramLabel = "SECONDS",
            description = "How much search one browser may draw at once (default: 300).")
    long searchBudget = Settings.DEFAULT_SEARCH_BUDGET.toSeconds();

    @Option(names = "--log-requests", description = "Log every request to standard error, and not only failures.")
    boolean logRequests;

    @Override
    public Integer call() throws Exception {
        if (storage.isDeployed()) {
            throw new IllegalArgumentException(
                    "--table needs --dynamodb-endpoint here: a table on AWS is served by its own functions");
        }
        Optional<Table> table = storage.table();
        if (table.isPresent()) {
            return serve(table.get().store(), table.get().changes(), now -> {});
        }
        var lock = new DirectoryLock(SqliteStore.createDirectory(storage.directory()));
        try (lock;
                var sqlite = new SqliteStore(storage.directory())) {
            return serve(sqlite, sqlite, sqlite::discardExpired);
        }
    }

    private int serve(Store store, ChangeFeed changes, Consumer<Instant> discardExpired) throws Exception {
        int searches = SEARCHES_A_CORE * Runtime.getRuntime().availableProcessors();
        var settings = new Settings(Duration.ofSeconds(searchBudget), searches, allowLocalWebhooks, null);
        var log = new Log(System.err::println, Time.SYSTEM, logRequests);
        var service = new Service(new Platform(store, Time.SYSTEM, new SecureRandom(), Engine.BOTS, log, settings));

        // The port comes first, so that a start that cannot have it changes no key.
        try (var server = new LocalServer(service, new InetSocketAddress(host, port))) {
            String key = siteKey(service.sites());
            WarmUp.run(settings);
            server.start(changes, discardExpired, noPageKey ? null : key);
            spec.commandLine().getOut().println(welcome(server.address(), key));
            server.join();
        }
        return 0;
    }

    /** Only a key's digest is stored, so a later start cannot print the first one again, and makes another. */
    private static String siteKey(Sites sites) {
        String given = System.getenv("TURNWISE_SITE_KEY");
        if (given == null || given.isEmpty()) {
            return sites.addKey(SITE, SITE).key();
        }
        if (!given.matches("[!-~]([ -~]*[!-~])?")) {
            throw new IllegalArgumentException(
                    "TURNWISE_SITE_KEY has to fit an HTTP header: printable ASCII, with no space at either end");
        }
        return sites.setKey(SITE, SITE, given).key();
    }

    private static String welcome(URI address, String key) {
        return """
                Turnwise is listening on %1$s
                Site key: %2$s

                Open that address to play, or start a match against the bot:
                curl %1$s/v1/matches -H 'Authorization: Bearer %3$s' -d '{"game":"%4$s","seats":{"second":{"bot":{"level":5}}}}'
                """.formatted(
                address, key, key.replace("'", "'\\''"), Games.all().get(0).id());
    }
}
