package io.turnwise.training;

import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** Games and positions for the tests of training. */
public final class Fixtures {
    private Fixtures() {}

    public static Game game(String id) {
        return Games.find(id).orElseThrow();
    }

    /** A listener that hears only the log. */
    public static TrainingListener listener(Consumer<String> log) {
        return new TrainingListener() {
            @Override
            public void log(String line) {
                log.accept(line);
            }

            @Override
            public void progress(double done) {}

            @Override
            public void status(String text) {}
        };
    }

    /** The unfinished lines of a random game. */
    public static List<Line> randomGame(Game game, long seed) {
        var random = new SplittableRandom(seed);
        var lines = new ArrayList<Line>();
        for (Line line = Line.start(game); line.result() == null && line.ply() < 150; ) {
            lines.add(line);
            List<String> legal = line.legalMoves();
            line = line.play(legal.get(random.nextInt(legal.size())));
        }
        return lines;
    }
}
