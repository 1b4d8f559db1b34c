package io.turnwise.cli.load;

import io.turnwise.bots.Bots;
import io.turnwise.bots.Deadline;
import io.turnwise.platform.Json;
import io.turnwise.player.Skill;
import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.random.RandomGenerator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "adaptive",
        description = "Let fixed levels stand in for players, and see how they score against the adaptive bot.")
public final class AdaptiveCommand implements Callable<Integer> {
    private static final int MATCHES = 60;

    /** The first matches are the bot's to find the player, and do not count. */
    private static final int FINDING = 10;

    private static final int MOVE_MILLIS = 10_000;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "GAME", description = "The game's id.")
    Game game;

    @Option(
            names = "--level",
            split = ",",
            paramLabel = "N",
            defaultValue = "2,5,8",
            description = "The stand-ins (default: ${DEFAULT-VALUE}).")
    List<Integer> levels;

    @Option(
            names = "--runs",
            paramLabel = "N",
            description = "Players at each level, with 60 matches each (default: ${DEFAULT-VALUE}).")
    int runs = 3;

    @Option(names = "--json", description = "Print the figures as JSON.")
    boolean json;

    record Figures(int level, double score, List<Double> finalEstimates) {}

    @Override
    public Integer call() {
        if (runs < 1) {
            throw new IllegalArgumentException("--runs starts at 1");
        }
        PrintWriter out = spec.commandLine().getOut();
        var results = new ArrayList<Figures>();
        for (int level : levels) {
            Figures figures = simulate(level);
            results.add(figures);
            if (!json) {
                out.printf(
                        Locale.ROOT,
                        "level %d scores %.1f%% in matches 11 to 60; the bot ends at %s%n",
                        level,
                        100 * figures.score(),
                        figures.finalEstimates());
            }
        }
        if (json) {
            out.println(Json.write(results));
        }
        return 0;
    }

    private Figures simulate(int level) {
        var random = new SplittableRandom(level);
        var estimates = new ArrayList<Double>();
        double points = 0;
        for (int run = 0; run < runs; run++) {
            Skill skill = Skill.INITIAL;
            for (int match = 0; match < MATCHES; match++) {
                double score = play(Seat.of(match % 2), level, skill.level(), random);
                skill = skill.after(skill.level(), score);
                points += match < FINDING ? 0 : score;
            }
            estimates.add(skill.level());
        }
        return new Figures(level, points / (runs * (MATCHES - FINDING)), estimates);
    }

    private double play(Seat player, double playerLevel, double botLevel, RandomGenerator random) {
        Line line = Line.start(game);
        while (line.result() == null) {
            Seat mover = line.toMove().get(0);
            line = line.play(
                    line.phase() == View.Phase.SETUP
                            ? Bots.setUp((HiddenGame) game, mover, random.nextLong())
                            : Bots.choose(
                                            line.knowledge(mover),
                                            mover == player ? playerLevel : botLevel,
                                            random.nextLong(),
                                            Deadline.inMillis(MOVE_MILLIS))
                                    .move());
        }
        return line.result().score(player);
    }
}
