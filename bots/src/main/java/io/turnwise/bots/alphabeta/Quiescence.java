package io.turnwise.bots.alphabeta;

import static io.turnwise.bots.alphabeta.SearchState.MAX_PLY;
import static io.turnwise.bots.alphabeta.TranspositionTable.LOWER;
import static io.turnwise.bots.alphabeta.TranspositionTable.UPPER;

import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;

/** Plays out forcing moves and answers to threats, so that only quiet positions are evaluated. */
final class Quiescence {
    private final Network network;
    private final SearchParameters.QuiescenceLimits limits;
    private final SearchState state;
    private final SearchBudget budget;
    private final SearchMemory memory;

    Quiescence(
            Network network,
            SearchParameters.QuiescenceLimits limits,
            SearchState state,
            SearchBudget budget,
            SearchMemory memory) {
        this.network = network;
        this.limits = limits;
        this.state = state;
        this.budget = budget;
        this.memory = memory;
    }

    /** @param plies how many have been played since the main search ended */
    int search(int plies, int alpha, int beta) {
        budget.countNode();
        int ply = state.ply();
        memory.pvTable.clear(ply);
        boolean pvNode = beta - alpha > 1;
        boolean last = plies >= limits.plies() || ply >= MAX_PLY;
        int known = state.knownScore(pvNode || last);
        if (known != Score.NONE) {
            return known;
        }
        if (last) {
            return state.scaledTowardsDraw(state.rawEval());
        }
        int entry = memory.table.find(state.hash());
        long data = memory.table.data(entry);
        if (!pvNode && SearchMemory.cutsOff(state, data, 0, beta)) {
            return Score.delayed(TranspositionTable.score(data), ply);
        }

        Position position = state.position();
        MovePicker picker = memory.pickers[ply];
        long bestMove = memory.table.move(entry);
        boolean threatened = position.forbidsStandingPat();
        int rawEval = threatened ? Score.NONE : SearchMemory.rawEval(state, data);
        int standPat = threatened ? -Score.INFINITE : SearchMemory.estimate(data, state.scaledTowardsDraw(rawEval));
        if (standPat >= beta) {
            return standPat;
        }
        if (threatened) {
            picker.startAll(state, bestMove);
        } else {
            picker.startForcing(state, bestMove);
        }
        int best = standPat;
        int tried = 0;
        for (long move = picker.next(position); move != Position.NO_MOVE; move = picker.next(position)) {
            if (best > -Score.SLOWEST_WIN && tried >= limits.moves()) {
                break;
            }
            if (!threatened && isPruned(move, plies, alpha - standPat)) {
                continue;
            }
            tried++;
            state.make(move);
            int score = -search(plies + 1, -beta, -Math.max(alpha, best));
            state.unmake(move);
            if (budget.isSpent()) {
                return Score.DRAW;
            }
            best = Math.max(best, score);
            if (score >= beta) {
                bestMove = move;
                break;
            }
        }
        if (best == -Score.INFINITE) {
            return state.finalScore(true);
        }
        memory.table.store(state.hash(), 0, best >= beta ? LOWER : UPPER, Score.delayed(best, -ply), rawEval, bestMove);
        return best;
    }

    /** A capture is pruned if winning its victim twice over, as a conversion does, would not make up the deficit. */
    private boolean isPruned(long move, int plies, int deficit) {
        int victim = state.position().victim(move);
        return (victim != Pieces.NONE && 2 * network.pieceValue(victim) + limits.deltaMargin() <= deficit)
                || (plies >= limits.freePlies() && !state.isRecapture(move));
    }
}
