package io.turnwise.bots.alphabeta;

import io.turnwise.bots.common.Engine;
import io.turnwise.bots.common.Limits;
import io.turnwise.bots.common.SearchResult;
import io.turnwise.bots.nnue.Evaluator;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Game;
import io.turnwise.rules.History;
import io.turnwise.rules.Line;
import io.turnwise.rules.Position;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;

/** The search with one game's network, for any number of threads. Its working memory is wiped and used again. */
public final class AlphaBetaEngine implements Engine {
    private final Game game;
    private final Network network;
    private final MovePriors priors;
    private final Tablebase tablebase;
    private final Queue<IterativeDeepening> idle = new ArrayBlockingQueue<>(4);

    public AlphaBetaEngine(Game game, Network network, Tablebase tablebase) {
        this.game = game;
        this.network = network;
        this.tablebase = tablebase;
        priors = MovePriors.trained(game);
    }

    @Override
    public SearchResult search(Line line, Limits limits) {
        return search(line, limits, SearchMonitor.NONE);
    }

    /** As {@link #search(Line, Limits)}, but watched and steered by a monitor. */
    public SearchResult search(Line line, Limits limits, SearchMonitor monitor) {
        Position position = line.position();
        History history = line.history();
        SearchResult first = search(position, history, limits, monitor);
        return Finishing.after(first, limits, history.quietPlies(), () -> staticEval(position))
                .map(harder -> search(position, history, harder, monitor))
                // A second search that was cut off at once knows less than the first.
                .filter(second -> second.depth() >= first.depth())
                .map(second -> new SearchResult(second.variations(), first.nodes() + second.nodes(), second.depth()))
                .orElse(first);
    }

    private int staticEval(Position position) {
        var evaluator = new Evaluator(network, 0);
        evaluator.reset(position);
        return evaluator.score(position);
    }

    private SearchResult search(Position position, History history, Limits limits, SearchMonitor monitor) {
        // What the tables know depends on how much of them has been read, and fixed work has to repeat exactly.
        Tablebase tables = limits.isTimed() ? tablebase : Tablebase.NONE;
        tables.load(limits.remainingNanos() / 2);
        IterativeDeepening reused = idle.poll();
        IterativeDeepening search = reused != null ? reused : new IterativeDeepening(game, network, priors);
        SearchResult result;
        try (TranspositionTablePool.Lease lease = TranspositionTablePool.acquire(limits)) {
            search.reset(lease.table());
            search.run(position, history, limits, tables, monitor);
            result = search.result(position);
        }
        search.releaseTable();
        idle.offer(search);
        return result;
    }
}
