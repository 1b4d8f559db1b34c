package io.turnwise.bots.army;

import static io.turnwise.bots.army.MoveGenerator.PASS;
import static io.turnwise.bots.army.PieceValues.THEM;
import static io.turnwise.bots.army.PieceValues.US;

import io.turnwise.bots.Deadline;
import org.jspecify.annotations.Nullable;

/**
 * Expectiminimax with alpha-beta pruning: enemy pieces stay distributions over kinds, and attacks are chance nodes. Our
 * own pieces have their true kinds at the enemy's nodes too; see {@link AttackEvaluator}.
 *
 * <p>A node's value is what its mover will gain from there on in pieces and secrecy. Either side may pass (a null
 * move), which stands for all the moves too far from the fighting to try.
 */
final class Expectiminimax {
    static final int MAX_DEPTH = 24;
    static final float INFINITY = 1e6f;

    /**
     * Quiescence: plies past the horizon in which any good attack is tried, and in which an exchange on one cell may go
     * on.
     */
    private static final int FREE_ATTACKS = 2;

    private static final int EXCHANGES = 5;

    /** A fraction of a millisecond that is searched however late it is, since it averts most blunders. */
    private static final int MIN_NODES = 512;

    private static final float SURE = 0.9f;
    private static final float MIN_PROBABILITY = 0.06f;
    private static final float MIN_GAIN = 0.02f;
    private static final float NULL_WINDOW = 1e-4f;

    /** Beyond this ply, how deep a node lies no longer changes which moves it tries. */
    private static final int LAST_SPECIAL_PLY = 4;

    private static final int PLIES = MAX_DEPTH + EXCHANGES + 2;

    private final ArmyRules rules;
    private final SearchBoard board;
    private final AttackEvaluator attackEvaluator;
    private final PieceValues pieceValues;
    private final Deadline deadline;
    private final long nodeLimit;
    private final float discount;
    private final boolean twoSquares;
    private final TranspositionTable table;
    private final int[] repetitions = new int[2];
    private final int[] history = new int[1 << 14];
    private final @Nullable Frame[] frames = new Frame[PLIES];

    /** By side, where its last move ended. */
    private final int[] lastCells = {TrackedPiece.GONE, TrackedPiece.GONE};

    /** By ply, the best quiet move so far, which is at first the table's. */
    private final int[] bestMoves = new int[PLIES];

    private int ply;
    private long nodes;
    private boolean stopped;

    private record Frame(MoveGenerator moves, AttackOutcomes outcomes, ChanceAttacks chanceAttacks) {}

    Expectiminimax(
            PieceTracker tracker,
            SearchBoard board,
            AttackEvaluator attackEvaluator,
            PieceValues pieceValues,
            float discount,
            long nodeLimit,
            Deadline deadline) {
        this.discount = discount;
        this.board = board;
        this.attackEvaluator = attackEvaluator;
        this.pieceValues = pieceValues;
        this.nodeLimit = nodeLimit;
        this.deadline = deadline;
        rules = tracker.rules;
        twoSquares = tracker.keepsTwoSquares();
        if (twoSquares) {
            repetitions[US] = tracker.repetition(true);
            repetitions[THEM] = tracker.repetition(false);
        }
        long expectedNodes = Math.min(nodeLimit, deadline.remainingNanos() / 1000);
        table = new TranspositionTable(Math.max(
                4, Math.min(18, 63 - Long.numberOfLeadingZeros(Math.max(1, expectedNodes)))));
    }

    long nodes() {
        return nodes;
    }

    /** Whether the nodes or the time have run out, so that the latest value is worthless. */
    boolean hasStopped() {
        return stopped;
    }

    /** The value of one of our moves, exact if it is above alpha. Depth 1 looks only at the attacks that follow. */
    float value(int from, int to, int depth, float alpha) {
        if (board.at(to) == PackedPiece.NONE) {
            float bound =
                    alpha < -INFINITY / 2 ? INFINITY : afterQuiet(US, from, to, depth, alpha, alpha + NULL_WINDOW);
            return bound > alpha ? afterQuiet(US, from, to, depth, alpha, INFINITY) : bound;
        }
        AttackOutcomes outcomes = frame().outcomes();
        attackEvaluator.ours(board.at(from), board.at(to), to, outcomes);
        return chanceNode(from, to, outcomes, depth, alpha, INFINITY);
    }

    /** @param focus where the last move ended, or {@link TrackedPiece#GONE} after a pass */
    private float node(int side, int depth, int focus, float alpha, float beta) {
        if ((++nodes & 127) == 0 && (nodes >= nodeLimit || (nodes >= MIN_NODES && deadline.hasPassed()))) {
            stopped = true;
        }
        if (stopped || depth <= -EXCHANGES) {
            return 0;
        }
        if (depth <= 0) {
            return expand(side, depth, focus, alpha, beta);
        }
        long key = key(side);
        int context = Math.min(ply, LAST_SPECIAL_PLY) << 16 | (focus & 255) << 8 | (lastCells[side] & 255);
        float value = table.probe(key, context, depth, alpha, beta);
        if (Float.isNaN(value)) {
            bestMoves[ply + 1] = table.move(key);
            value = expand(side, depth, focus, alpha, beta);
            table.store(key, context, depth, bestMoves[ply + 1], value, alpha, beta);
        }
        return value;
    }

    private float expand(int side, int depth, int focus, float alpha, float beta) {
        ply++;
        float value = side == US ? ourNode(depth, focus, alpha, beta) : theirNode(depth, focus, alpha, beta);
        ply--;
        return value;
    }

    private long key(int side) {
        long ours = TwoSquaresRule.count(repetitions[US]) > 1 ? repetitions[US] : 0;
        long theirs = TwoSquaresRule.count(repetitions[THEM]) > 1 ? repetitions[THEM] : 0;
        return board.hash() ^ SearchBoard.mix(~(ours << 40 | theirs << 8 | side));
    }

    private float ourNode(int depth, int focus, float alpha, float beta) {
        float best = depth > 0 ? -INFINITY : 0;
        if (best >= beta) {
            return best;
        }
        Frame frame = frame();
        MoveGenerator moves = frame.moves();
        moves.findAttacks(US, repetitions[US], triesRuns(depth));
        for (int i = 0; i < moves.attackCount && best < beta; i++) {
            int from = MoveGenerator.from(moves.attacks[i]);
            int to = MoveGenerator.to(moves.attacks[i]);
            if (depth <= -FREE_ATTACKS && to != focus) {
                continue;
            }
            attackEvaluator.ours(board.at(from), board.at(to), to, frame.outcomes());
            float floor =
                    depth > 0 ? -0.3f * pieceValues.worth(US, PackedPiece.kind(board.at(from))) : Math.max(alpha, best);
            if (frame.outcomes().expectedGain() > floor) {
                best = Math.max(best, chanceNode(from, to, frame.outcomes(), depth, Math.max(alpha, best), beta));
            }
        }
        return depth > 0 && best < beta ? quietMoves(US, depth, focus, best, alpha, beta) : best;
    }

    /** Our attack. Below the root only its likeliest outcome is searched in full; improbable ones share its value. */
    private float chanceNode(int from, int to, AttackOutcomes outcomes, int depth, float alpha, float beta) {
        int likeliest = outcomes.likeliest();
        float value = outcomes.expectedGain();
        float probability = 1 - outcomes.probabilities[AttackOutcomes.DECIDED];
        for (int outcome = 0; outcome < AttackOutcomes.DECIDED; outcome++) {
            if (outcome != likeliest && outcomes.probabilities[outcome] > MIN_PROBABILITY) {
                int plies = ply == 0 ? depth : Math.min(depth, 1);
                value += outcomes.probabilities[outcome]
                        * afterFight(from, to, outcome, outcomes, plies, -INFINITY, INFINITY);
                probability -= outcomes.probabilities[outcome];
            }
        }
        if (probability <= MIN_PROBABILITY) {
            return value;
        }
        return value
                + probability
                        * afterFight(
                                from,
                                to,
                                likeliest,
                                outcomes,
                                depth,
                                (alpha - value) / probability,
                                (beta - value) / probability);
    }

    private float theirNode(int depth, int focus, float alpha, float beta) {
        float best = depth > 0 ? -INFINITY : 0;
        if (best >= beta) {
            return best;
        }
        Frame frame = frame();
        MoveGenerator moves = frame.moves();
        AttackOutcomes outcomes = frame.outcomes();
        ChanceAttacks chanceAttacks = frame.chanceAttacks();
        chanceAttacks.clear();
        moves.findAttacks(THEM, repetitions[THEM], triesRuns(depth));
        for (int i = 0; i < moves.attackCount && best < beta; i++) {
            int attack = moves.attacks[i];
            int from = MoveGenerator.from(attack);
            int to = MoveGenerator.to(attack);
            if (depth <= -FREE_ATTACKS && to != focus) {
                continue;
            }
            attackEvaluator.theirs(
                    board.at(from),
                    board.at(to),
                    MoveGenerator.isRun(attack) ? rules.runners : ArmyRules.ANY,
                    outcomes);
            for (int outcome = 0; outcome < AttackOutcomes.COUNT; outcome++) {
                float probability = outcomes.probabilities[outcome];
                boolean sure = probability > SURE;
                if (outcomes.weightedGains[outcome] < MIN_GAIN && !(sure && depth > 0)) {
                    continue;
                }
                float floor = Math.max(alpha, best);
                float value = outcomes.weightedGains[outcome] / probability;
                int childDepth = probability > 0.5f ? depth : Math.min(depth, Math.max(1, depth - 2));
                if (outcome != AttackOutcomes.DECIDED && (childDepth > 1 || value > floor)) {
                    value += afterFight(
                            from, to, outcome, outcomes, childDepth, floor - value, sure ? beta - value : INFINITY);
                }
                if (sure) {
                    best = Math.max(best, value);
                } else if (value > floor) {
                    chanceAttacks.add(probability, value);
                }
            }
        }
        float sureBeta = chanceAttacks.sureFor(beta);
        if (depth > 0 && best < sureBeta) {
            best = quietMoves(THEM, depth, focus, best, chanceAttacks.sureFor(alpha), sureBeta);
        }
        return chanceAttacks.valueWith(best);
    }

    private boolean triesRuns(int depth) {
        return ply <= 2 || (depth >= 0 && ply <= LAST_SPECIAL_PLY);
    }

    private float quietMoves(int side, int depth, int focus, float bestAttack, float alpha, float beta) {
        float best = Math.max(bestAttack, afterPass(side, depth, focus, Math.max(alpha, bestAttack), beta));
        // With no move left to follow it up, a quiet move can at best avoid all loss.
        float enough = depth == 1 ? Math.min(beta, 0) : beta;
        if (best >= enough || (depth == 1 && alpha >= 0)) {
            return depth == 1 && best < enough ? 0 : best;
        }
        MoveGenerator moves = frame().moves();
        moves.findQuiet(side, repetitions[side], ply, depth, focus, lastCells[side]);
        int tableMove = bestMoves[ply];
        for (int tried = 0; best < enough; tried++) {
            int move = moves.nextQuiet(history, tableMove);
            if (move == PASS) {
                break;
            }
            int from = MoveGenerator.from(move);
            int to = MoveGenerator.to(move);
            float floor = Math.max(alpha, best);
            // Late move reduction.
            boolean late = tried >= 4 && depth >= 4;
            float value =
                    afterQuiet(side, from, to, late ? depth - 2 : depth, floor, late ? floor + NULL_WINDOW : beta);
            if (late && value > floor) {
                value = afterQuiet(side, from, to, depth, floor, beta);
            }
            if (value > floor) {
                history[move] += depth * depth;
                bestMoves[ply] = move;
            }
            best = Math.max(best, value);
        }
        return best;
    }

    private float afterPass(int side, int depth, int focus, float alpha, float beta) {
        int repetition = repetitions[side];
        repetitions[side] = TwoSquaresRule.NONE;
        float value = reply(side, focus == TrackedPiece.GONE ? 1 : depth, TrackedPiece.GONE, alpha, beta);
        repetitions[side] = repetition;
        return value;
    }

    private float afterQuiet(int side, int from, int to, int depth, float alpha, float beta) {
        int piece = board.at(from) | PackedPiece.MOVED;
        int arrival = rules.geometry.isNear(from, 1, to) ? piece : PackedPiece.shown(piece, piece & rules.runners);
        return after(side, from, to, arrival, depth, alpha, beta);
    }

    private float afterFight(
            int from, int to, int outcome, AttackOutcomes outcomes, int depth, float alpha, float beta) {
        int survivor =
                outcome == AttackOutcomes.TIED ? PackedPiece.NONE : board.at(outcome == AttackOutcomes.WON ? from : to);
        if (survivor != PackedPiece.NONE) {
            survivor = PackedPiece.shown(
                    survivor, PackedPiece.side(survivor) == US ? PackedPiece.kinds(survivor) : outcomes.kinds[outcome]);
        }
        return after(PackedPiece.side(board.at(from)), from, to, survivor, depth, alpha, beta);
    }

    /** The mover's value once {@code from} is empty and {@code to} holds the given piece. */
    private float after(int side, int from, int to, int arrival, int depth, float alpha, float beta) {
        int mover = board.at(from);
        int occupant = board.at(to);
        int lastCell = lastCells[side];
        int repetition = repetitions[side];
        board.put(from, PackedPiece.NONE);
        board.put(to, arrival);
        repetitions[side] = twoSquares ? TwoSquaresRule.after(repetition, from, to) : TwoSquaresRule.NONE;
        lastCells[side] = to;
        float value = reply(side, depth, to, alpha, beta);
        lastCells[side] = lastCell;
        repetitions[side] = repetition;
        board.put(to, occupant);
        board.put(from, mover);
        return value;
    }

    private float reply(int side, int depth, int focus, float alpha, float beta) {
        return -discount * node(side ^ 1, depth - 1, focus, -beta / discount, -alpha / discount);
    }

    private Frame frame() {
        Frame frame = frames[ply];
        if (frame == null) {
            frame = new Frame(new MoveGenerator(rules, board), new AttackOutcomes(), new ChanceAttacks());
            frames[ply] = frame;
        }
        return frame;
    }
}
