package io.turnwise.bots.search;

import io.turnwise.bots.engine.Engine;
import io.turnwise.bots.engine.Findings;
import io.turnwise.bots.engine.Limits;
import io.turnwise.bots.net.Network;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Position;
import java.util.ArrayList;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;

/** The search with one game's network, for any number of threads. Its working memory is wiped and used again. */
public final class SearchEngine implements Engine {
    private final Game game;
    private final Network network;
    private final Endgames endgames;
    private final Queue<Search> idle = new ArrayBlockingQueue<>(4);

    public SearchEngine(Game game, Network network, Endgames endgames) {
        this.game = game;
        this.network = network;
        this.endgames = endgames;
    }

    @Override
    public Findings think(Line line, Limits limits) {
        Position position = line.position();
        // What the tables know depends on how much of them has been read, and fixed work has to repeat exactly.
        Endgames tables = limits.isTimed() ? endgames : Endgames.NONE;
        tables.load(limits.remainingNanos() / 2);
        Search reused = idle.poll();
        Search search = reused != null ? reused : new Search(game, network);
        Findings findings;
        try (TablePool.Loan loan = TablePool.borrow(limits)) {
            search.reset(loan.table());
            var variations = new ArrayList<Findings.Variation>();
            for (Candidate candidate : search.run(position, line.history(), limits, tables)) {
                variations.add(candidate.describe(position));
            }
            findings = new Findings(variations, search.nodes(), search.depth());
        }
        search.releaseTable();
        idle.offer(search);
        return findings;
    }
}
