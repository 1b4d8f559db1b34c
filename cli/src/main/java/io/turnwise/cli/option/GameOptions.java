package io.turnwise.cli.option;

import io.turnwise.rules.Game;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Option;

/** The {@code --option} flag, as a mixin for every command that names a game. */
public final class GameOptions {
    @Option(
            names = "--option",
            paramLabel = "NAME=VALUE",
            description = "Set one of the game's options, such as quietLimit=800. May be repeated.")
    Map<String, String> values = new LinkedHashMap<>();

    /**
     * The game with these options set.
     *
     * @throws io.turnwise.rules.InvalidOptionException naming the option and what it allows
     */
    public Game applyTo(Game game) {
        return game.with(values);
    }
}
