package io.turnwise.bots.mcts;

import io.turnwise.bots.common.Engine;
import io.turnwise.bots.common.Limits;
import io.turnwise.bots.common.SearchResult;
import io.turnwise.rules.Line;

/** UCT with random playouts and the backing up of solved nodes. It needs nothing but the game's rules. */
public final class Uct implements Engine {
    /** A playout's move costs far less than a node of the alpha-beta search, and tells far less. */
    private static final int MOVES_PER_NODE = 20;

    @Override
    public SearchResult search(Line line, Limits limits) {
        var search = new TreeSearch(line.position(), line.history(), limits.seed());
        int lines = Math.max(1, limits.lines());
        do {
            search.simulate();
        } while (!search.isSolved(lines)
                && search.movesMade() / MOVES_PER_NODE < limits.nodes()
                && limits.remainingNanos() > 0);
        return search.result(lines);
    }
}
