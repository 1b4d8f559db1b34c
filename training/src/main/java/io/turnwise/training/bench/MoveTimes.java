package io.turnwise.training.bench;

import io.turnwise.bots.Bots;
import io.turnwise.bots.Deadline;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How long a bot's moves take by the wall clock.
 *
 * @param firstMs the first move of this JVM, which is not among the others
 */
public record MoveTimes(double firstMs, double medianMs, double p99Ms, double maxMs) {
    /** Times so many moves in these open games in turn, each with a deadline of {@code millis}. */
    public static MoveTimes measure(List<Game> games, double level, int moves, int millis) {
        double first = time(Line.start(games.get(0)), level, millis);
        List<List<Line>> lines = games.stream()
                .map(game -> SampleGames.lines(game, moves / games.size() + 1))
                .toList();
        double[] times = IntStream.range(0, moves)
                .mapToDouble(i -> time(lines.get(i % lines.size()).get(i / lines.size()), level, millis))
                .sorted()
                .toArray();
        return new MoveTimes(first, times[moves / 2], times[(int) Math.ceil(0.99 * moves) - 1], times[moves - 1]);
    }

    private static double time(Line line, double level, int millis) {
        long started = System.nanoTime();
        Bots.choose(line, level, 0, Deadline.inMillis(millis));
        return (System.nanoTime() - started) / 1e6;
    }
}
