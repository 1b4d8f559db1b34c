package io.turnwise.bots.common;

import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Bot;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.rules.Game;
import io.turnwise.rules.Knowledge;
import io.turnwise.rules.Line;
import java.util.List;

/** A bot for open games that asks an {@link Engine}, within the limits of the {@link Levels}. */
public abstract class EngineBot implements Bot {
    protected abstract Engine engine(Game game);

    @Override
    public final Choice choose(Knowledge knowledge, double level, long seed, Deadline deadline) {
        Line line = (Line) knowledge;
        SearchResult result =
                engine(line.game()).search(line, Levels.limits(level, line.ply(), seed, deadline.nanoTime()));
        return new Choice(result.bestMove(), result.nodes(), result.depth());
    }

    @Override
    public final List<Appraisal> analyse(Knowledge knowledge, int lines, long seed, Deadline deadline) {
        Limits limits = Limits.analysis(lines, seed, deadline.nanoTime());
        return engine(knowledge.game()).search((Line) knowledge, limits).variations().stream()
                .map(found -> new Appraisal(
                        found.moves().get(0),
                        found.score(),
                        found.forcedWinIn(),
                        List.copyOf(found.moves().subList(1, found.moves().size()))))
                .toList();
    }

    @Override
    public final List<Integer> ratings(Game game) {
        return Trained.ratings(game);
    }
}
