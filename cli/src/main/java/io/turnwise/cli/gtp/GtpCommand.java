package io.turnwise.cli.gtp;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.turnwise.bots.Bot;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.security.SecureRandom;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code turnwise gtp}. */
@Command(name = "gtp", description = "Be a Go engine on standard input and output, by the Go Text Protocol.")
public final class GtpCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(names = "--level", paramLabel = "N", description = "From 1 to 10 (default: 10).")
    int level = Bot.HIGHEST_LEVEL;

    @Option(
            names = "--millis",
            paramLabel = "MS",
            description = "The most time for a move (default: its share of the clock, or 1000 without one).")
    @Nullable
    Integer millis;

    @Option(names = "--seed", paramLabel = "N", description = "Fixes the bot's choices (default: random).")
    long seed = new SecureRandom().nextLong();

    @Override
    public Integer call() throws IOException {
        if (level < Bot.LOWEST_LEVEL || level > Bot.HIGHEST_LEVEL || (millis != null && millis < 1)) {
            throw new ParameterException(spec.commandLine(), "--level must be from 1 to 10, and --millis at least 1");
        }
        var player = new GtpBot(level, seed, spec.commandLine().getErr());
        player.warmUp();
        new GtpSession(
                        new Commands(player, new GtpClock(millis)).table(),
                        spec.commandLine().getOut())
                .serve(new BufferedReader(new InputStreamReader(System.in, UTF_8)));
        return 0;
    }
}
