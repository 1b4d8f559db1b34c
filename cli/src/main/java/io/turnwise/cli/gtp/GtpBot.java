package io.turnwise.cli.gtp;

import io.turnwise.bots.Bot;
import io.turnwise.bots.Bots;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.games.go.Go;
import io.turnwise.rules.Count;
import io.turnwise.rules.Line;
import java.io.PrintWriter;
import java.util.SplittableRandom;

/** Our bot at one level. */
final class GtpBot {
    private static final int WARM_UP_MILLIS = 200;
    private static final int COUNTING_MILLIS = 2000;

    private final int level;
    private final long seed;
    private final SplittableRandom random;
    private final PrintWriter errors;

    GtpBot(int level, long seed, PrintWriter errors) {
        this.level = level;
        this.seed = seed;
        this.errors = errors;
        random = new SplittableRandom(seed);
    }

    /** Or the first move would load the bot on the clock. */
    void warmUp() {
        Bots.choose(Line.start(new Go()), Bot.HIGHEST_LEVEL, 0, Deadline.inMillis(WARM_UP_MILLIS));
    }

    String move(Line line, long millis) {
        Choice choice = Bots.choose(line, level, random.nextLong(), Deadline.inMillis(millis));
        if (choice.failure() != null) {
            errors.println("the search failed, so the move is a random one: " + choice.failure());
        }
        return choice.move();
    }

    /** The seed is always the same, so that the score agrees with the list of dead stones. */
    Count count(Line line) {
        return line.count(Bots.deadStones(line, seed, Deadline.inMillis(COUNTING_MILLIS)));
    }
}
