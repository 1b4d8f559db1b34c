package io.turnwise.cli.connect;

import com.fasterxml.jackson.databind.node.TextNode;
import io.turnwise.cli.client.ApiClient;
import io.turnwise.cli.client.ApiOptions;
import io.turnwise.http.Field;
import io.turnwise.player.Player;
import io.turnwise.player.PlayerIds;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.training.engine.UciEngine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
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

    @Option(names = "--uci", required = true, paramLabel = "COMMAND", description = "A chess engine, run by the shell.")
    String command;

    @Option(names = "--uci-option", paramLabel = "NAME=VALUE", description = "An engine's option; may be repeated.")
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
        PlayerIds.read(Field.of("--player", TextNode.valueOf(player)));
        var engines = new ArrayList<UciEngine>();
        try (ApiClient api = server.client(copies + 1, RETRIES)) {
            while (engines.size() < copies) {
                engines.add(new UciEngine(command, options));
            }
            play(api, engines);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        } finally {
            engines.forEach(UciEngine::close);
        }
        return 0;
    }

    private void play(ApiClient api, List<UciEngine> engines) throws InterruptedException {
        Consumer<String> log = spec.commandLine().getOut()::println;
        UciEngine engine = engines.get(0);
        Game chess = Games.find("chess").orElseThrow();
        List<Game> games = Stream.of(chess, chess.with(Map.of("chess960", true)))
                .filter(engine::plays)
                .toList();
        String name = engine.name().equals(command) || engine.name().length() > Player.MAX_NAME_LENGTH
                ? player.substring(0, Math.min(player.length(), Player.MAX_NAME_LENGTH))
                : engine.name();
        try (var turns = new Turns(api, chess, player, engines, millis, log)) {
            new Poller(new Lobby(api, player, games, log), turns, name, Duration.ofMillis(pollMillis), log).run();
        }
    }
}
