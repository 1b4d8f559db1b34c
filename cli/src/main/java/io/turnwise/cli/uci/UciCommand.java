package io.turnwise.cli.uci;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.turnwise.bots.Bot;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.security.SecureRandom;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code turnwise uci}. */
@Command(name = "uci", description = "Be a chess engine on standard input and output, by the UCI protocol.")
public final class UciCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(names = "--level", paramLabel = "N", description = "The option Level at first, from 1 to 10 (default: 10).")
    int level = Bot.HIGHEST_LEVEL;

    @Option(names = "--seed", paramLabel = "N", description = "Fixes the bot's choices (default: random).")
    long seed = new SecureRandom().nextLong();

    @Override
    public Integer call() throws IOException {
        if (level < Bot.LOWEST_LEVEL || level > Bot.HIGHEST_LEVEL) {
            throw new ParameterException(spec.commandLine(), "--level must be from 1 to 10");
        }
        var input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        new UciSession(spec.commandLine().getOut(), level, seed).serve(input);
        return 0;
    }
}
