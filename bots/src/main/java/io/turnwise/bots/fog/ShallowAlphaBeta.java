package io.turnwise.bots.fog;

import io.turnwise.bots.Deadline;
import io.turnwise.bots.nnue.Evaluator;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Position;
import java.util.Arrays;

/** A short alpha-beta search of one determinization. It keeps no table, since the next is another position. */
final class ShallowAlphaBeta {
    static final int MAX_DEPTH = 6;

    /** The score of a win. One determinization is too uncertain to outweigh many ordinary ones. */
    static final int WIN = 12 * Network.SCORE_SCALE;

    /** A fraction of a millisecond that is searched however late it is, since it averts most blunders. */
    private static final int MIN_NODES = 1024;

    private static final int CAPTURE_PLIES = 4;
    private static final int PLIES = MAX_DEPTH + CAPTURE_PLIES + 1;

    private final Evaluator evaluator;
    private final long nodeLimit;
    private final Deadline deadline;
    private final MoveList[] lists = new MoveList[PLIES];
    private final long[] killers = new long[PLIES];
    private long nodes;
    private boolean stopped;

    ShallowAlphaBeta(Network network, long nodeLimit, Deadline deadline) {
        this.nodeLimit = nodeLimit;
        this.deadline = deadline;
        evaluator = new Evaluator(network, PLIES);
        Arrays.setAll(lists, ply -> new MoveList());
    }

    long nodes() {
        return nodes;
    }

    /** Whether the nodes or the time have run out. Scores are worthless from then on. */
    boolean hasStopped() {
        stopped |= nodes >= MIN_NODES && deadline.hasPassed();
        return stopped;
    }

    /** Turns to another determinization, and gives its static evaluation. */
    int setRoot(Position determinization) {
        evaluator.reset(determinization);
        return staticEval(determinization);
    }

    /** The mover's score for a move in the determinization that is the root. */
    int score(Position determinization, long move, int depth) {
        return after(determinization, move, depth, 0, -WIN, WIN);
    }

    private int after(Position position, long move, int depth, int ply, int alpha, int beta) {
        long touched = position.touchedCells(move);
        position.make(move);
        evaluator.push(position, touched);
        int score = -search(position, depth - 1, ply + 1, -beta, -alpha);
        evaluator.pop();
        position.unmake(move);
        return score;
    }

    private int search(Position position, int depth, int ply, int alpha, int beta) {
        if ((++nodes & 127) == 0) {
            stopped = hasStopped() || nodes >= nodeLimit;
        }
        if (stopped || position.result() != null) {
            return ply * Network.SCORE_SCALE / 2 - WIN;
        }
        int best = depth > 0 ? -WIN : staticEval(position);
        if (best >= beta || depth <= -CAPTURE_PLIES) {
            return best;
        }
        MoveList moves = lists[ply];
        if (depth > 0) {
            position.legalMoves(moves);
        } else {
            position.forcingMoves(moves);
        }
        for (int i = 0; i < moves.size() && best < beta; i++) {
            long move = pick(position, moves, i, killers[ply]);
            best = Math.max(best, after(position, move, depth, ply, Math.max(alpha, best), beta));
            killers[ply] = best >= beta ? move : killers[ply];
        }
        return best;
    }

    /** Brings forward the killer move, or else the one with the most valuable victim. */
    private static long pick(Position position, MoveList moves, int next, long killer) {
        int best = next;
        int bestRank = -1;
        for (int i = next; i < moves.size(); i++) {
            int rank = moves.get(i) == killer ? Integer.MAX_VALUE : position.victim(moves.get(i));
            if (rank > bestRank) {
                best = i;
                bestRank = rank;
            }
        }
        moves.swap(next, best);
        return moves.get(next);
    }

    /** Squeezed below any win, and still rising, so that a side far ahead goes on gaining. */
    private int staticEval(Position position) {
        long score = evaluator.score(position);
        int ceiling = 2 * WIN / 3;
        return (int) (score * ceiling / (ceiling + Math.abs(score)));
    }
}
