package io.turnwise.cli.connect;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.TextNode;
import io.turnwise.cli.client.ApiClient;
import io.turnwise.cli.client.ApiOptions;
import io.turnwise.http.Field;
import io.turnwise.player.Player;
import io.turnwise.player.PlayerIds;
import io.turnwise.training.engine.GtpEngine;
import io.turnwise.training.engine.UciEngine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The {@code connect} command. */
@Command(
        name = "connect",
        description = "Let an outside engine play as one of a site's players, until this is stopped. It accepts the"
                + " challenges that the engine can play, and declines the others.")
public final class ConnectCommand implements Callable<Integer> {
    /** Whatever still fails is tried again by the next poll. */
    private static final int RETRIES = 2;

    @Spec
    CommandSpec spec;

    @Mixin
    ApiOptions server;

    @Option(names = "--player", required = true, paramLabel = "ID", description = "The player that the engine is.")
    String player;

    @Option(names = "--uci", paramLabel = "COMMAND", description = "A chess engine, run by the shell.")
    @Nullable
    String uci;

    @Option(names = "--gtp", paramLabel = "COMMAND", description = "A Go engine, run by the shell.")
    @Nullable
    String gtp;

    @Option(
            names = "--uci-option",
            paramLabel = "NAME=VALUE",
            description = "A chess engine's option; may be repeated.")
    Map<String, String> options = new LinkedHashMap<>();

    @Option(
            names = "--engines",
            paramLabel = "N",
            description =
                    "Copies of the engine, and so matches in which it thinks at once (default: ${DEFAULT-VALUE}).")
    int copies = 2;

    @Option(
            names = "--millis",
            paramLabel = "MS",
            description = "The most time for a move, however much the clock allows (default: ${DEFAULT-VALUE}).")
    long millis = 1000;

    @Option(
            names = "--poll",
            paramLabel = "MS",
            description = "The pause between requests while nobody is playing (default: ${DEFAULT-VALUE}).")
    long pollMillis = 1000;

    public ConnectCommand() {
        this(System.getenv());
    }

    ConnectCommand(Map<String, String> environment) {
        server = new ApiOptions(environment);
    }

    @Override
    public Integer call() {
        if (copies < 1 || millis < 1 || pollMillis < 1) {
            throw new ParameterException(spec.commandLine(), "--engines, --millis and --poll must be at least 1");
        }
        if ((uci == null) == (gtp == null) || (gtp != null && !options.isEmpty())) {
            throw new ParameterException(spec.commandLine(), "give either --uci, with any --uci-option, or --gtp");
        }
        PlayerIds.read(Field.of("--player", TextNode.valueOf(player)));
        var engines = new ArrayList<ConnectedEngine>();
        try (ApiClient api = server.client(copies + 1, RETRIES)) {
            while (engines.size() < copies) {
                engines.add(start());
            }
            play(api, engines);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        } finally {
            engines.forEach(ConnectedEngine::close);
        }
        return 0;
    }

    private ConnectedEngine start() {
        return uci != null
                ? new ConnectedEngine.Uci(new UciEngine(uci, options))
                : new ConnectedEngine.Gtp(new GtpEngine(requireNonNull(gtp)));
    }

    private void play(ApiClient api, List<ConnectedEngine> engines) throws InterruptedException {
        Consumer<String> log = spec.commandLine().getOut()::println;
        ConnectedEngine engine = engines.get(0);
        String name = engine.name().isEmpty()
                        || engine.name().equals(uci)
                        || engine.name().length() > Player.MAX_NAME_LENGTH
                ? player.substring(0, Math.min(player.length(), Player.MAX_NAME_LENGTH))
                : engine.name();
        try (var turns = new Turns(api, player, engines, millis, log)) {
            new Poller(new Lobby(api, player, engine, log), turns, name, Duration.ofMillis(pollMillis), log).run();
        }
    }
}
