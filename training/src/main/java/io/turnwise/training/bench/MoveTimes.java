package io.turnwise.training.bench;

import io.turnwise.bots.Bots;
import io.turnwise.bots.Deadline;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * How long a bot's moves take by the wall clock. As in the service, the clock starts before the seat's knowledge is
 * put together.
 *
 * @param firstMs the first move of this JVM, which is not among the others
 */
public record MoveTimes(double firstMs, double medianMs, double p99Ms, double maxMs) {
    /** Times so many moves in these open games in turn, each with a deadline of {@code millis}. */
    public static MoveTimes measure(List<Game> games, double level, int moves, int millis) {
        double first = time(Line.start(games.get(0)), level, 0, millis);
        List<List<Line>> lines = games.stream()
                .map(game -> SampleGames.lines(game, moves / games.size() + 1))
                .toList();
        return of(
                first,
                IntStream.range(0, moves)
                        .mapToDouble(i -> time(lines.get(i % lines.size()).get(i / lines.size()), level, 0, millis)));
    }

    /** Times so many moves at the ends of these lines in turn, which may be of hidden games. */
    public static MoveTimes measureAt(List<Line> lines, double level, int moves, int millis) {
        double first = time(lines.get(0), level, 0, millis);
        return of(
                first, IntStream.range(0, moves).mapToDouble(i -> time(lines.get(i % lines.size()), level, i, millis)));
    }

    private static MoveTimes of(double first, DoubleStream others) {
        double[] times = others.sorted().toArray();
        int count = times.length;
        return new MoveTimes(first, times[count / 2], times[(int) Math.ceil(0.99 * count) - 1], times[count - 1]);
    }

    private static double time(Line line, double level, long seed, int millis) {
        long started = System.nanoTime();
        Deadline deadline = Deadline.inMillis(millis);
        Bots.choose(line.knowledge(line.toMove().get(0)), level, seed, deadline);
        return (System.nanoTime() - started) / 1e6;
    }
}
