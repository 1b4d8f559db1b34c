package io.turnwise.bots.search;

import static io.turnwise.bots.search.Cursor.MAX_PLY;
import static io.turnwise.bots.search.TranspositionTable.LOWER;
import static io.turnwise.bots.search.TranspositionTable.MISS;
import static io.turnwise.bots.search.TranspositionTable.UPPER;

import io.turnwise.bots.net.Network;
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

    // In scores: by how much a ply of search, or a capture beyond its victim, is assumed to change an estimate at most.
    private static final int STANDING_MARGIN = 60;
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
    private final Cursor cursor;
    private final Budget budget;
    private final MoveHistory history = new MoveHistory();
    private final MovePicker[] pickers = new MovePicker[MAX_PLY + 1];
    private final int[] estimates = new int[MAX_PLY + 1];
    private final Variations variations = new Variations();
    private TranspositionTable table = new TranspositionTable();
    private boolean exhaustive;

    AlphaBeta(Network network, Cursor cursor, Budget budget) {
        this.network = network;
        this.cursor = cursor;
        this.budget = budget;
        Arrays.setAll(pickers, ply -> new MovePicker(network, history));
    }

    /** Forgets every earlier search, and goes on with this table. */
    void reset(TranspositionTable empty) {
        table = empty;
        history.clear();
        for (MovePicker picker : pickers) {
            picker.forgetKiller();
        }
    }

    void releaseTable() {
        table = new TranspositionTable();
    }

    /** An exhaustive search prunes nothing and estimates nothing: it only looks for ends within its depth. */
    void setExhaustive(boolean exhaustive) {
        this.exhaustive = exhaustive;
    }

    /** The score of a move at the root. It means nothing if the budget is spent. */
    int searchMove(long move, int depth, int alpha, int beta) {
        estimates[0] = Score.NONE;
        cursor.make(move);
        int score = -search(depth - 1, -beta, -alpha);
        cursor.unmake(move);
        return score;
    }

    /** The moves expected after the one just searched, if its score fell inside the window. */
    long[] continuation() {
        return variations.from(1);
    }

    private int search(int depth, int alpha, int beta) {
        int ply = cursor.ply();
        if (depth <= 0 || ply >= MAX_PLY) {
            return quiesce(0, alpha, beta);
        }
        budget.countNode();
        variations.clear(ply);
        boolean principal = beta - alpha > 1;

        // 1. Ends that are known. The principal line walks on through the tables, to have a continuation to show.
        int known = cursor.finalScore();
        if (known == Score.NONE && !principal) {
            known = cursor.tableScore();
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

        // 2. An earlier search of this position.
        long key = exhaustive ? cursor.hash() ^ EXHAUSTIVE_KEY : cursor.hash();
        long entry = table.find(key);
        int remembered = Score.delayed(TranspositionTable.score(entry), ply);
        if (!principal
                && TranspositionTable.depth(entry) >= depth
                && TranspositionTable.isBound(entry, remembered >= beta ? LOWER : UPPER)
                && cursor.isInTime(TranspositionTable.score(entry))) {
            return remembered;
        }

        // 3. Positions so good that moving is a formality.
        Position position = cursor.position();
        boolean threatened = position.isThreatened();
        boolean selective = !exhaustive && !threatened;
        int estimate = !selective ? Score.NONE : entry != MISS ? TranspositionTable.estimate(entry) : cursor.estimate();
        int standing = selective ? cursor.faded(estimate) : Score.NONE;
        estimates[ply] = standing;
        boolean improving = ply < 2 || standing > estimates[ply - 2];
        boolean safelyAhead = depth <= 7 && standing - STANDING_MARGIN * (improving ? depth : depth + 1) >= beta;
        if (selective && !principal && safelyAhead && !Score.isDecisive(beta)) {
            return (standing + beta) / 2;
        }

        // 4. The moves. Without a remembered best they are badly ordered, so a shallower search finds one first.
        int bestIndex = TranspositionTable.moveIndex(entry);
        if (threatened && !exhaustive && ply < MAX_EXTENDED_PLY) {
            depth++;
        } else if (entry == MISS && depth >= 4 && !exhaustive) {
            depth--;
        }
        MovePicker picker = pickers[ply];
        picker.startAll(cursor, bestIndex);
        pickers[ply + 1].forgetKiller();
        int lateMoves = LATE_MOVES + (improving ? depth * depth : depth * depth / 2);
        int best = -Score.INFINITE;
        int bounds = UPPER;
        for (long move = picker.next(position); move != Position.NO_MOVE; move = picker.next(position)) {
            int reduction = 0;
            if (!exhaustive && picker.isQuiet() && best > -Score.SLOWEST_WIN) {
                boolean futile = depth <= 5 && standing + FUTILITY_MARGIN * (depth + 1) <= alpha;
                if (selective && !principal && (futile || picker.picked() > lateMoves)) {
                    break;
                }
                reduction =
                        reduction(depth, picker.picked()) - (picker.promise() >> HISTORY_SHIFT) - (principal ? 1 : 0);
            }
            cursor.make(move);
            int score = picker.picked() == 1
                    ? -search(depth - 1, -beta, -alpha)
                    : searchLater(depth - 1, Math.min(reduction, depth - 2), alpha, beta);
            cursor.unmake(move);
            if (budget.isSpent()) {
                return Score.DRAW;
            }
            best = Math.max(best, score);
            if (score > alpha) {
                bestIndex = picker.index();
                if (score >= beta) {
                    picker.rewardLatest(depth);
                    bounds = LOWER;
                    break;
                }
                alpha = score;
                bounds = LOWER | UPPER;
                variations.extend(ply, move);
            }
        }
        table.store(key, depth, bounds, Score.delayed(best, -ply), estimate, bestIndex);
        return best;
    }

    /** Scores a move, already made, that is not expected to be best: cheaply at first, and properly if it surprises. */
    private int searchLater(int depth, int reduction, int alpha, int beta) {
        int score = -search(depth - Math.max(reduction, 0), -alpha - 1, -alpha);
        if (score > alpha && reduction > 0) {
            score = -search(depth, -alpha - 1, -alpha);
        }
        return score > alpha && score < beta ? -search(depth, -beta, -alpha) : score;
    }

    /** Plays out forcing moves and answers to threats, so that only calm positions are estimated. */
    private int quiesce(int plies, int alpha, int beta) {
        budget.countNode();
        int ply = cursor.ply();
        variations.clear(ply);
        int known = cursor.finalScore();
        if (known == Score.NONE) {
            known = cursor.tableScore();
        }
        if (known != Score.NONE) {
            return known;
        }
        if (exhaustive) {
            return Score.DRAW;
        }
        if (plies >= QUIESCENCE_PLIES || ply >= MAX_PLY) {
            return cursor.faded(cursor.estimate());
        }
        Position position = cursor.position();
        MovePicker picker = pickers[ply];
        boolean threatened = position.isThreatened();
        int standing = threatened ? -Score.INFINITE : cursor.faded(cursor.estimate());
        if (standing >= beta) {
            return standing;
        }
        if (threatened) {
            picker.startAll(cursor, TranspositionTable.NO_INDEX);
        } else {
            picker.startForcing(cursor);
        }
        int best = standing;
        int tried = 0;
        for (long move = picker.next(position); move != Position.NO_MOVE; move = picker.next(position)) {
            if (best > -Score.SLOWEST_WIN && tried >= QUIESCENCE_MOVES) {
                break;
            }
            if (!threatened && (isHopeless(move, standing, alpha) || (plies >= FREE_PLIES && !cursor.answers(move)))) {
                continue;
            }
            tried++;
            cursor.make(move);
            best = Math.max(best, -quiesce(plies + 1, -beta, -Math.max(alpha, best)));
            cursor.unmake(move);
            if (best >= beta || budget.isSpent()) {
                break;
            }
        }
        return best;
    }

    /** Whether even winning the move's victim twice over, as a conversion does, would not be enough. */
    private boolean isHopeless(long move, int standing, int alpha) {
        int victim = cursor.position().victim(move);
        return victim != Pieces.NONE && standing + 2 * network.pieceValue(victim) + DELTA_MARGIN <= alpha;
    }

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
