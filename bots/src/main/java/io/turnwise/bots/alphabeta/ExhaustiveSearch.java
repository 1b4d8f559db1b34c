package io.turnwise.bots.alphabeta;

import static io.turnwise.bots.alphabeta.SearchState.MAX_PLY;
import static io.turnwise.bots.alphabeta.TranspositionTable.LOWER;
import static io.turnwise.bots.alphabeta.TranspositionTable.UPPER;

import io.turnwise.rules.MoveList;
import io.turnwise.rules.Position;

/** A null-window search that prunes nothing and evaluates nothing: it only looks for ends within its depth. */
final class ExhaustiveSearch {
    /** Keeps its results apart from the others in the table. */
    private static final long KEY = 0x5851F42D4C957F2DL;

    private final SearchState state;
    private final SearchBudget budget;
    private final SearchMemory memory;

    ExhaustiveSearch(SearchState state, SearchBudget budget, SearchMemory memory) {
        this.state = state;
        this.budget = budget;
        this.memory = memory;
    }

    /** A score above alpha that a move is sure of, if there is one. It means nothing if the budget is spent. */
    int searchMove(long move, int depth, int alpha) {
        state.make(move);
        int score = -search(depth - 1, -alpha);
        state.unmake(move);
        return score;
    }

    /** The moves that follow one which has just been shown to win, as far as the table still has them. */
    long[] continuation(long move) {
        var moves = new MoveList();
        state.make(move);
        follow(moves);
        state.unmake(move);
        return moves.toArray();
    }

    private void follow(MoveList moves) {
        int entry = memory.table.find(state.hash() ^ KEY);
        long move = state.ifLegal(memory.table.move(entry));
        if (move != Position.NO_MOVE && state.ply() < MAX_PLY && state.finalScore(true) == Score.NONE) {
            moves.add(move);
            state.make(move);
            follow(moves);
            state.unmake(move);
        }
    }

    private int search(int depth, int beta) {
        budget.countNode();
        int ply = state.ply();
        int known = state.knownScore(true);
        if (known != Score.NONE) {
            return known;
        }
        if (depth <= 0 || ply >= MAX_PLY) {
            return Score.DRAW;
        }
        if (Score.winIn(ply + 1) < beta) {
            return beta - 1;
        }
        if (Score.lossIn(ply + 1) >= beta) {
            return beta;
        }
        long key = state.hash() ^ KEY;
        int entry = memory.table.find(key);
        long data = memory.table.data(entry);
        if (SearchMemory.cutsOff(state, data, depth, beta)) {
            return Score.delayed(TranspositionTable.score(data), ply);
        }
        Position position = state.position();
        MovePicker picker = memory.pickers[ply];
        long bestMove = memory.table.move(entry);
        picker.startAll(state, bestMove);
        int best = -Score.INFINITE;
        for (long move = picker.next(position); move != Position.NO_MOVE; move = picker.next(position)) {
            int score = searchMove(move, depth, beta - 1);
            if (budget.isSpent()) {
                return Score.DRAW;
            }
            if (score > best) {
                best = score;
                bestMove = move;
            }
            if (best >= beta) {
                picker.recordCutoff(move, depth);
                break;
            }
            picker.recordFailure(move);
        }
        memory.table.store(key, depth, best >= beta ? LOWER : UPPER, Score.delayed(best, -ply), Score.NONE, bestMove);
        return best;
    }
}
