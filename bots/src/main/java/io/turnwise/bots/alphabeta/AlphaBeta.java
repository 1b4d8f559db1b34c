package io.turnwise.bots.alphabeta;

import static io.turnwise.bots.alphabeta.SearchState.MAX_PLY;
import static io.turnwise.bots.alphabeta.TranspositionTable.EXACT;
import static io.turnwise.bots.alphabeta.TranspositionTable.LOWER;
import static io.turnwise.bots.alphabeta.TranspositionTable.UPPER;
import static io.turnwise.rules.Position.NO_MOVE;

import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Position;

/**
 * Principal-variation search below the root, failing soft. It allocates nothing.
 *
 * <p>A decisive score is a proof: no move is pruned until one that does not lose has been found.
 */
final class AlphaBeta {
    /** A null move is searched a ply less deep for each such lead over beta. */
    private static final int NULL_MOVE_LEAD = 250;

    private static final int MAX_EXTENDED_PLY = 40;

    /** A quiet move is reduced a ply less for each 2^12 of its rank. */
    private static final int RANK_SHIFT = 12;

    private final SearchParameters.Pruning pruning;
    private final SearchParameters.Reductions reductions;
    private final int[] lateMoveReductions;
    private final SearchState state;
    private final SearchBudget budget;
    private final SearchMemory memory;
    private final Quiescence quiescence;

    /** By ply; {@link Score#NONE} where the mover is threatened. */
    private final int[] staticEvals = new int[MAX_PLY + 1];

    AlphaBeta(
            Network network, SearchParameters parameters, SearchState state, SearchBudget budget, SearchMemory memory) {
        pruning = parameters.pruning();
        reductions = parameters.reductions();
        lateMoveReductions = lateMoveReductions(reductions.rate());
        this.state = state;
        this.budget = budget;
        this.memory = memory;
        quiescence = new Quiescence(network, parameters.quiescence(), state, budget, memory);
    }

    /** The score of a move at the root. It means nothing if the budget is spent. */
    int searchMove(long move, int depth, int alpha, int beta) {
        staticEvals[0] = Score.NONE;
        state.make(move);
        int score = -search(depth - 1, -beta, -alpha);
        state.unmake(move);
        return score;
    }

    private int search(int depth, int alpha, int beta) {
        int ply = state.ply();
        if (depth <= 0 || ply >= MAX_PLY) {
            return quiescence.search(0, alpha, beta);
        }
        budget.countNode();
        memory.pvTable.clear(ply);
        boolean pvNode = beta - alpha > 1;

        // 1. The end of the game, the tablebase, and mate distance pruning. The principal variation walks on through
        // the tablebase, to have a continuation to show.
        int known = state.finalScore(pvNode);
        if (known == Score.NONE && !pvNode) {
            known = state.tablebaseScore();
        }
        if (known != Score.NONE) {
            return known;
        }
        if (Score.winIn(ply + 1) <= alpha) {
            return alpha;
        }
        if (Score.lossIn(ply) >= beta) {
            return beta;
        }

        // 2. A cut-off from the transposition table.
        int entry = memory.table.find(state.hash());
        long data = memory.table.data(entry);
        long tableMove = memory.table.move(entry);
        if (!pvNode && SearchMemory.cutsOff(state, data, depth, beta)) {
            return Score.delayed(TranspositionTable.score(data), ply);
        }

        // 3. The static evaluation, and the ways to do without searching any move.
        boolean threatened = state.position().forbidsStandingPat();
        int rawEval = threatened ? Score.NONE : SearchMemory.rawEval(state, data);
        staticEvals[ply] = threatened ? Score.NONE : state.scaledTowardsDraw(rawEval);
        if (!threatened && !pvNode && !Score.isDecisive(beta)) {
            int pruned = pruneNode(depth, beta, SearchMemory.estimate(data, staticEvals[ply]));
            if (pruned != Score.NONE) {
                return pruned;
            }
        }

        // 4. Threat extension, or else internal iterative reduction: where nothing has been searched the moves are
        // badly ordered, so a shallower search comes first.
        if (threatened && ply < MAX_EXTENDED_PLY) {
            depth++;
        } else if (reductions.internal() && TranspositionTable.depth(data) == 0 && depth >= 4) {
            depth--;
        }
        return searchMoves(depth, alpha, beta, tableMove, rawEval);
    }

    /** Reverse futility pruning and the null move: a score for a null-window node, or {@link Score#NONE}. */
    private int pruneNode(int depth, int beta, int estimate) {
        if (depth <= 7 && estimate - pruning.reverseFutilityMargin() * (isImproving() ? depth : depth + 1) >= beta) {
            return (estimate + beta) / 2;
        }
        if (depth >= 3 && estimate >= beta && state.lastMove() != NO_MOVE && state.makeNullMove()) {
            int reduction = reductions.nullMove() + depth / 3 + Math.min((estimate - beta) / NULL_MOVE_LEAD, 3);
            int score = -search(depth - reduction, -beta, 1 - beta);
            state.unmakeNullMove();
            if (score >= beta) {
                return Score.isDecisive(score) ? beta : score;
            }
        }
        return Score.NONE;
    }

    /** Searches a node's moves, which meet futility, late move and exchange pruning, and late move reductions. */
    private int searchMoves(int depth, int alpha, int beta, long tableMove, int rawEval) {
        int ply = state.ply();
        Position position = state.position();
        boolean pvNode = beta - alpha > 1;
        boolean selective = rawEval != Score.NONE;
        int lateMoves = pruning.movesTried(depth, isImproving());
        MovePicker picker = memory.pickers[ply];
        picker.startAll(state, tableMove);
        memory.pickers[ply + 1].clearKiller();
        int best = -Score.INFINITE;
        long bestMove = tableMove;
        int bounds = UPPER;
        for (long move = picker.next(position); move != NO_MOVE; move = picker.next(position)) {
            int reduction = 0;
            if (best > -Score.SLOWEST_WIN && picker.isQuiet()) {
                boolean futile = depth <= 5 && staticEvals[ply] + pruning.futilityMargin() * (depth + 1) <= alpha;
                if (selective && !pvNode && (futile || picker.picked() > lateMoves)) {
                    picker.skipQuiet();
                    continue;
                }
                if (selective && depth <= 8 && picker.loses(position, move, depth * depth / 2 + 1)) {
                    continue;
                }
                reduction = reduction(depth, picker.picked()) - (picker.rank() >> RANK_SHIFT) - (pvNode ? 1 : 0);
            } else if (best > -Score.SLOWEST_WIN && picker.isLosing()) {
                if (selective && depth <= 6 && picker.loses(position, move, pruning.exchangeMargins() * depth)) {
                    continue;
                }
                reduction = 1;
            }
            state.make(move);
            int score = picker.picked() == 1
                    ? -search(depth - 1, -beta, -alpha)
                    : searchLater(depth - 1, Math.min(reduction, depth - 2), alpha, beta);
            state.unmake(move);
            if (budget.isSpent()) {
                return Score.DRAW;
            }
            best = Math.max(best, score);
            if (score > alpha) {
                bestMove = move;
                if (score >= beta) {
                    picker.recordCutoff(move, depth);
                    bounds = LOWER;
                    break;
                }
                alpha = score;
                bounds = EXACT;
                memory.pvTable.extend(ply, move);
            }
            picker.recordFailure(move);
        }
        if (best == -Score.INFINITE) {
            return state.finalScore(true);
        }
        memory.table.store(state.hash(), depth, bounds, Score.delayed(best, -ply), rawEval, bestMove);
        return best;
    }

    /** Scores a later move, already made: reduced and with a null window, and again in full if it beats alpha. */
    private int searchLater(int depth, int reduction, int alpha, int beta) {
        int score = -search(depth - Math.max(reduction, 0), -alpha - 1, -alpha);
        if (score > alpha && reduction > 0) {
            score = -search(depth, -alpha - 1, -alpha);
        }
        return score > alpha && score < beta ? -search(depth, -beta, -alpha) : score;
    }

    /** Whether the mover stands better than a turn ago. */
    private boolean isImproving() {
        int ply = state.ply();
        return ply < 2 || staticEvals[ply] > staticEvals[ply - 2];
    }

    /** The late move reduction, in plies. */
    int reduction(int depth, int moveNumber) {
        return lateMoveReductions[Math.min(depth, 31) * 32 + Math.min(moveNumber, 31)];
    }

    private static int[] lateMoveReductions(double rate) {
        var plies = new int[32 * 32];
        for (int depth = 1; depth < 32; depth++) {
            for (int move = 1; move < 32; move++) {
                plies[depth * 32 + move] = (int) (0.5 + rate * StrictMath.log(depth) * StrictMath.log(move));
            }
        }
        return plies;
    }
}
