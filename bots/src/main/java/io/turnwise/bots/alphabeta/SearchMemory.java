package io.turnwise.bots.alphabeta;

import static io.turnwise.bots.alphabeta.SearchState.MAX_PLY;

import io.turnwise.bots.nnue.Network;
import java.util.Arrays;

/** What a search learns as it goes, which the main search and quiescence share. */
final class SearchMemory {
    final MoveHistory history = new MoveHistory();
    final PvTable pvTable = new PvTable();

    /** One for each ply. */
    final MovePicker[] pickers = new MovePicker[MAX_PLY + 1];

    TranspositionTable table = new TranspositionTable();

    SearchMemory(Network network, MovePriors priors) {
        Arrays.setAll(pickers, ply -> new MovePicker(network, priors, history));
    }

    /** Forgets every earlier search, and goes on with this table. */
    void reset(TranspositionTable empty) {
        table = empty;
        history.clear();
        for (MovePicker picker : pickers) {
            picker.clearKiller();
        }
    }

    /** The network's opinion of a position, from its data in the table if that has one. */
    static int rawEval(SearchState state, long data) {
        int stored = TranspositionTable.rawEval(data);
        return data == 0 || stored == Score.NONE ? state.rawEval() : stored;
    }

    /** The table's score where its bound shows that it is nearer the truth than the static evaluation. */
    static int estimate(long data, int staticEval) {
        int score = TranspositionTable.score(data);
        int bound = score > staticEval ? TranspositionTable.LOWER : TranspositionTable.UPPER;
        return TranspositionTable.isBound(data, bound) && !Score.isDecisive(score) ? score : staticEval;
    }

    /** Whether the table's data answers a null-window search of this depth. */
    static boolean cutsOff(SearchState state, long data, int depth, int beta) {
        int score = TranspositionTable.score(data);
        int bound = Score.delayed(score, state.ply()) >= beta ? TranspositionTable.LOWER : TranspositionTable.UPPER;
        return TranspositionTable.depth(data) >= depth
                && TranspositionTable.isBound(data, bound)
                && state.beatsDrawLimit(score);
    }
}
