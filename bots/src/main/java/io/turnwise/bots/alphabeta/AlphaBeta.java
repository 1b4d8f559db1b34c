package io.turnwise.bots.alphabeta;

import static io.turnwise.bots.alphabeta.SearchState.MAX_PLY;
import static io.turnwise.bots.alphabeta.TranspositionTable.LOWER;
import static io.turnwise.bots.alphabeta.TranspositionTable.MISS;
import static io.turnwise.bots.alphabeta.TranspositionTable.UPPER;

import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import java.util.Arrays;

/**
 * Principal-variation search below the root, failing soft. It allocates nothing.
 *
 * <p>A decisive score is a proof: no move is pruned until one that does not lose has been found.
 */
final class AlphaBeta {
    /** Keeps the results of exhaustive searches apart from the others in the table. */
    private static final long EXHAUSTIVE_KEY = 0x5851F42D4C957F2DL;

    // In scores: by how much a ply of search, or a capture beyond its victim, is assumed to change an evaluation at
    // most.
    private static final int REVERSE_FUTILITY_MARGIN = 60;
    private static final int FUTILITY_MARGIN = 100;
    private static final int DELTA_MARGIN = 150;

    /** How many moves are tried near the leaves before quiet ones are pruned. */
    private static final int LATE_MOVES = 5;

    private static final int MAX_EXTENDED_PLY = 40;

    /** A quiet move is reduced a ply less for each 2^12 of its history. */
    private static final int HISTORY_SHIFT = 12;

    // Conversions can go on for ever, so quiescence is narrow and short, and after its free plies only recaptures.
    private static final int QUIESCENCE_PLIES = 8;
    private static final int QUIESCENCE_MOVES = 3;
    private static final int FREE_PLIES = 2;
    private static final int REDUCTION_PERCENT = 45;
    private static final int[] REDUCTIONS = reductions(REDUCTION_PERCENT / 100.0);

    private final Network network;
    private final SearchState state;
    private final SearchBudget budget;
    private final MoveHistory history = new MoveHistory();
    private final MovePicker[] pickers = new MovePicker[MAX_PLY + 1];
    private final int[] staticEvals = new int[MAX_PLY + 1];
    private final PvTable pvTable = new PvTable();
    private TranspositionTable table = new TranspositionTable();
    private boolean exhaustive;

    AlphaBeta(Network network, SearchState state, SearchBudget budget) {
        this.network = network;
        this.state = state;
        this.budget = budget;
        Arrays.setAll(pickers, ply -> new MovePicker(network, history));
    }

    /** Forgets every earlier search, and goes on with this table. */
    void reset(TranspositionTable empty) {
        table = empty;
        history.clear();
        for (MovePicker picker : pickers) {
            picker.clearKiller();
        }
    }

    void releaseTable() {
        table = new TranspositionTable();
    }

    /** An exhaustive search prunes nothing and evaluates nothing: it only looks for ends within its depth. */
    void setExhaustive(boolean exhaustive) {
        this.exhaustive = exhaustive;
    }

    /** The score of a move at the root. It means nothing if the budget is spent. */
    int searchMove(long move, int depth, int alpha, int beta) {
        staticEvals[0] = Score.NONE;
        state.make(move);
        int score = -search(depth - 1, -beta, -alpha);
        state.unmake(move);
        return score;
    }

    /** The moves expected after the one just searched, if its score fell inside the window. */
    long[] continuation() {
        return pvTable.from(1);
    }

    private int search(int depth, int alpha, int beta) {
        int ply = state.ply();
        if (depth <= 0 || ply >= MAX_PLY) {
            return quiesce(0, alpha, beta);
        }
        budget.countNode();
        pvTable.clear(ply);
        boolean pvNode = beta - alpha > 1;

        // 1. The end of the game, the tablebase, and mate distance pruning. The principal variation walks on through
        // the tablebase, to have a continuation to show.
        int known = state.finalScore();
        if (known == Score.NONE && !pvNode) {
            known = state.tablebaseScore();
        }
        if (known != Score.NONE) {
            return known;
        }
        if (Score.winIn(ply + 1) <= alpha) {
            return alpha;
        }
        if (Score.lossIn(ply + 1) >= beta) {
            return beta;
        }

        // 2. A cut-off from the transposition table.
        long key = exhaustive ? state.hash() ^ EXHAUSTIVE_KEY : state.hash();
        long entry = table.find(key);
        int ttScore = Score.delayed(TranspositionTable.score(entry), ply);
        if (!pvNode
                && TranspositionTable.depth(entry) >= depth
                && TranspositionTable.isBound(entry, ttScore >= beta ? LOWER : UPPER)
                && state.beatsDrawLimit(TranspositionTable.score(entry))) {
            return ttScore;
        }

        // 3. Reverse futility pruning: the static evaluation is so far above beta that no move is searched.
        Position position = state.position();
        boolean threatened = position.forbidsStandingPat();
        boolean selective = !exhaustive && !threatened;
        int rawEval = !selective ? Score.NONE : entry != MISS ? TranspositionTable.rawEval(entry) : state.rawEval();
        int staticEval = selective ? state.scaledTowardsDraw(rawEval) : Score.NONE;
        staticEvals[ply] = staticEval;
        boolean improving = ply < 2 || staticEval > staticEvals[ply - 2];
        boolean reverseFutile =
                depth <= 7 && staticEval - REVERSE_FUTILITY_MARGIN * (improving ? depth : depth + 1) >= beta;
        if (selective && !pvNode && reverseFutile && !Score.isDecisive(beta)) {
            return (staticEval + beta) / 2;
        }

        // 4. Threat extension, or else internal iterative reduction: without a move from the table the moves are badly
        // ordered, so a shallower search finds one first.
        int bestIndex = TranspositionTable.moveIndex(entry);
        if (threatened && !exhaustive && ply < MAX_EXTENDED_PLY) {
            depth++;
        } else if (entry == MISS && depth >= 4 && !exhaustive) {
            depth--;
        }

        // 5. The moves. Quiet ones meet futility, late move and exchange pruning, and late move reductions.
        MovePicker picker = pickers[ply];
        picker.startAll(state, bestIndex);
        pickers[ply + 1].clearKiller();
        int lateMoves = LATE_MOVES + (improving ? depth * depth : depth * depth / 2);
        int best = -Score.INFINITE;
        int bounds = UPPER;
        for (long move = picker.next(position); move != Position.NO_MOVE; move = picker.next(position)) {
            int reduction = 0;
            if (!exhaustive && picker.isQuiet() && best > -Score.SLOWEST_WIN) {
                boolean futile = depth <= 5 && staticEval + FUTILITY_MARGIN * (depth + 1) <= alpha;
                if (selective && !pvNode && (futile || picker.picked() > lateMoves)) {
                    break;
                }
                if (selective && depth <= 6 && picker.loses(position, move, depth * depth / 2)) {
                    continue;
                }
                reduction = reduction(depth, picker.picked())
                        - (picker.orderingScore() >> HISTORY_SHIFT)
                        - (pvNode ? 1 : 0);
            }
            state.make(move);
            int score = picker.picked() == 1
                    ? -search(depth - 1, -beta, -alpha)
                    : searchNullWindow(depth - 1, Math.min(reduction, depth - 2), alpha, beta);
            state.unmake(move);
            if (budget.isSpent()) {
                return Score.DRAW;
            }
            best = Math.max(best, score);
            if (score > alpha) {
                bestIndex = picker.index();
                if (score >= beta) {
                    picker.recordCutoff(depth);
                    bounds = LOWER;
                    break;
                }
                alpha = score;
                bounds = LOWER | UPPER;
                pvTable.extend(ply, move);
            }
        }
        table.store(key, depth, bounds, Score.delayed(best, -ply), rawEval, bestIndex);
        return best;
    }

    /** Scores a later move, already made: reduced and with a null window, and again in full if it beats alpha. */
    private int searchNullWindow(int depth, int reduction, int alpha, int beta) {
        int score = -search(depth - Math.max(reduction, 0), -alpha - 1, -alpha);
        if (score > alpha && reduction > 0) {
            score = -search(depth, -alpha - 1, -alpha);
        }
        return score > alpha && score < beta ? -search(depth, -beta, -alpha) : score;
    }

    /**
     * Quiescence search: plays out forcing moves and answers to threats, so that only quiet positions are evaluated.
     */
    private int quiesce(int plies, int alpha, int beta) {
        budget.countNode();
        int ply = state.ply();
        pvTable.clear(ply);
        int known = state.finalScore();
        if (known == Score.NONE) {
            known = state.tablebaseScore();
        }
        if (known != Score.NONE) {
            return known;
        }
        if (exhaustive) {
            return Score.DRAW;
        }
        if (plies >= QUIESCENCE_PLIES || ply >= MAX_PLY) {
            return state.scaledTowardsDraw(state.rawEval());
        }
        Position position = state.position();
        MovePicker picker = pickers[ply];
        boolean threatened = position.forbidsStandingPat();
        int staticEval = threatened ? -Score.INFINITE : state.scaledTowardsDraw(state.rawEval());
        if (staticEval >= beta) {
            return staticEval;
        }
        if (threatened) {
            picker.startAll(state, TranspositionTable.NO_INDEX);
        } else {
            picker.startForcing(state);
        }
        int best = staticEval;
        int tried = 0;
        for (long move = picker.next(position); move != Position.NO_MOVE; move = picker.next(position)) {
            if (best > -Score.SLOWEST_WIN && tried >= QUIESCENCE_MOVES) {
                break;
            }
            if (!threatened
                    && (isDeltaPruned(move, staticEval, alpha) || (plies >= FREE_PLIES && !state.isRecapture(move)))) {
                continue;
            }
            tried++;
            state.make(move);
            best = Math.max(best, -quiesce(plies + 1, -beta, -Math.max(alpha, best)));
            state.unmake(move);
            if (best >= beta || budget.isSpent()) {
                break;
            }
        }
        return best;
    }

    /** Delta pruning: whether even winning the move's victim twice over, as a conversion does, would not be enough. */
    private boolean isDeltaPruned(long move, int staticEval, int alpha) {
        int victim = state.position().victim(move);
        return victim != Pieces.NONE && staticEval + 2 * network.pieceValue(victim) + DELTA_MARGIN <= alpha;
    }

    /** The late move reduction, in plies. */
    int reduction(int depth, int moveNumber) {
        return REDUCTIONS[Math.min(depth, 31) * 32 + Math.min(moveNumber, 31)];
    }

    private static int[] reductions(double rate) {
        var reductions = new int[32 * 32];
        for (int depth = 1; depth < 32; depth++) {
            for (int move = 1; move < 32; move++) {
                reductions[depth * 32 + move] = (int) (0.5 + rate * StrictMath.log(depth) * StrictMath.log(move));
            }
        }
        return reductions;
    }
}
