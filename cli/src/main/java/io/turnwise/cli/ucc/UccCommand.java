package io.turnwise.cli.ucc;

import static java.nio.charset.StandardCharsets.UTF_8;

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

/** {@code turnwise ucc}. */
@Command(
        name = "ucc",
        description = "Play one game of classic Stratego on standard input and output, by the UCC 2012 protocol.")
public final class UccCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(names = "--level", paramLabel = "N", description = "The bot's level, from 1 to 10 (default: 10).")
    double level = 10;

    @Option(names = "--time-ms", paramLabel = "MS", description = "The time for each move (default: 100).")
    int millis = 100;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Fixes the set-up and the bot's choices (default: random).")
    long seed = new SecureRandom().nextLong();

    @Override
    public Integer call() throws IOException {
        if (!(level >= 1 && level <= 10)) {
            throw new ParameterException(spec.commandLine(), "--level must be from 1 to 10");
        }
        if (millis < 1) {
            throw new ParameterException(spec.commandLine(), "--time-ms must be at least 1");
        }
        var input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        new UccSession(input, spec.commandLine().getOut(), level, millis, seed).play();
        return 0;
    }
}
