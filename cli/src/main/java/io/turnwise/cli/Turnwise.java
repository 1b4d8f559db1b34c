package io.turnwise.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.turnwise.cli.arena.ArenaCommand;
import io.turnwise.cli.bench.BenchCommand;
import io.turnwise.cli.connect.ConnectCommand;
import io.turnwise.cli.gtp.GtpCommand;
import io.turnwise.cli.importer.ImportCommand;
import io.turnwise.cli.importer.ReadingBenchCommand;
import io.turnwise.cli.load.AdaptiveCommand;
import io.turnwise.cli.load.LimitsCommand;
import io.turnwise.cli.load.LoadCommand;
import io.turnwise.cli.load.ReplayCommand;
import io.turnwise.cli.load.SoakCommand;
import io.turnwise.cli.serve.ServeCommand;
import io.turnwise.cli.site.SiteCommand;
import io.turnwise.cli.train.TrainCommand;
import io.turnwise.cli.ucc.UccCommand;
import io.turnwise.cli.uci.UciCommand;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The command line. */
@Command(
        name = "turnwise",
        description = "A referee and opponent for board games.",
        mixinStandardHelpOptions = true,
        version = "turnwise 1.0.0",
        scope = ScopeType.INHERIT,
        subcommands = {
            ServeCommand.class,
            SiteCommand.class,
            ImportCommand.class,
            ConnectCommand.class,
            PerftCommand.class,
            ArenaCommand.class,
            TrainCommand.class,
            BenchCommand.class,
            UciCommand.class,
            GtpCommand.class,
            UccCommand.class
        })
public final class Turnwise {
    private Turnwise() {}

    public static void main(String[] args) {
        var turnwise = new CommandLine(new Turnwise());
        // The bench command times the bots, and these the service.
        requireNonNull(turnwise.getSubcommands().get("bench"))
                .addSubcommand(new LoadCommand())
                .addSubcommand(new SoakCommand())
                .addSubcommand(new LimitsCommand())
                .addSubcommand(new ReplayCommand())
                .addSubcommand(new ReadingBenchCommand())
                .addSubcommand(new AdaptiveCommand());
        System.exit(configured(turnwise).execute(args));
    }

    /** A command with the converters and the error reporting that all share. */
    public static CommandLine commandLine(Object command) {
        return configured(new CommandLine(command));
    }

    private static CommandLine configured(CommandLine command) {
        return command.registerConverter(Game.class, Turnwise::game)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, commandLine, parsed) -> {
                    commandLine.getErr().println("turnwise: " + requireNonNullElse(failure.getMessage(), failure));
                    return 1;
                });
    }

    private static Game game(String id) {
        return Games.find(id)
                .orElseThrow(() -> new CommandLine.TypeConversionException("there is no game '" + id + "'; choose from "
                        + Games.all().stream().map(Game::id).collect(Collectors.joining(", "))));
    }
}
