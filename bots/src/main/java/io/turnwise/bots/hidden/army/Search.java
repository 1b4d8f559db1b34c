package io.turnwise.bots.hidden.army;

import static io.turnwise.bots.hidden.army.Manoeuvres.PASS;
import static io.turnwise.bots.hidden.army.Prices.THEM;
import static io.turnwise.bots.hidden.army.Prices.US;

import io.turnwise.bots.Deadline;
import org.jspecify.annotations.Nullable;

/**
 * Alpha-beta on the bot's own view, with chance at attacks. A node's value is what its mover will gain from there on
 * in pieces and secrets. Either side may pass, which stands for all the moves too far from the fighting to try.
 */
final class Search {
    static final int MAX_DEPTH = 24;
    static final float INFINITY = 1e6f;

    /** Plies past the horizon in which any good attack is tried, and in which an exchange on one cell may go on. */
    private static final int FREE_ATTACKS = 2;

    private static final int EXCHANGES = 5;

    /** A fraction of a millisecond that is searched however late it is, since it averts most blunders. */
    private static final int GRACE_NODES = 512;

    private static final float SURE = 0.9f;
    private static final float REMOTE = 0.06f;
    private static final float TRIFLE = 0.02f;
    private static final int PLIES = MAX_DEPTH + EXCHANGES + 2;

    private final Theatre theatre;
    private final Skirmish board;
    private final Stakes stakes;
    private final Prices prices;
    private final Deadline deadline;
    private final long nodeLimit;
    private final float discount;
    private final boolean twoSquares;
    private final Transpositions table;
    private final int[] shuttles = new int[2];
    private final int[] records = new int[1 << 14];
    private final @Nullable Frame[] frames = new Frame[PLIES];
    private int ply;
    private long nodes;
    private boolean stopped;

    private record Frame(Manoeuvres moves, Clash clash, Lotteries lotteries) {}

    Search(
            Ledger ledger,
            Skirmish board,
            Stakes stakes,
            Prices prices,
            float discount,
            long nodeLimit,
            Deadline deadline) {
        this.discount = discount;
        this.board = board;
        this.stakes = stakes;
        this.prices = prices;
        this.nodeLimit = nodeLimit;
        this.deadline = deadline;
        theatre = ledger.theatre;
        twoSquares = ledger.keepsTwoSquares();
        if (twoSquares) {
            shuttles[US] = ledger.shuttle(true);
            shuttles[THEM] = ledger.shuttle(false);
        }
        long expectedNodes = Math.min(nodeLimit, deadline.remainingNanos() / 1000);
        table = new Transpositions(Math.max(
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

        if (board.at(to) == Token.NONE) {
            return afterQuiet(US, from, to, depth, alpha, INFINITY);
        }
        Clash clash = frame().clash();
        stakes.ours(board.at(from), board.at(to), to, clash);
        return gamble(from, to, clash, depth, alpha, INFINITY);
    }

    /** @param focus where the last move ended, or {@link Unit#GONE} after a pass */
    private float node(int side, int depth, int focus, float alpha, float beta) {
        if ((++nodes & 127) == 0 && (nodes >= nodeLimit || (nodes >= GRACE_NODES && deadline.hasPassed()))) {
            stopped = true;
        }
        if (stopped || depth <= -EXCHANGES) {
            return 0;
        }
        long key = depth > 0 ? key(side, depth) : 0;
        float value = depth > 0 ? table.probe(key, alpha, beta) : Float.NaN;
        if (Float.isNaN(value)) {
            ply++;
            value = side == US ? ourNode(depth, focus, alpha, beta) : theirNode(depth, focus, alpha, beta);
            ply--;
            if (depth > 0) {
                table.store(key, value, alpha, beta);
            }
        }
        return value;
    }

    private long key(int side, int depth) {
        long ours = Shuttle.count(shuttles[US]) > 1 ? shuttles[US] : 0;
        long theirs = Shuttle.count(shuttles[THEM]) > 1 ? shuttles[THEM] : 0;
        return board.hash() ^ Skirmish.mix(~(ours << 40 | theirs << 8 | 2L * depth | side));
    }

    private float ourNode(int depth, int focus, float alpha, float beta) {
        float best = depth > 0 ? -INFINITY : 0;
        if (best >= beta) {
            return best;
        }
        Frame frame = frame();
        Manoeuvres moves = frame.moves();
        moves.findAttacks(US, shuttles[US], triesRuns(depth));
        for (int i = 0; i < moves.attackCount && best < beta; i++) {
            int from = Manoeuvres.from(moves.attacks[i]);
            int to = Manoeuvres.to(moves.attacks[i]);
            if (depth <= -FREE_ATTACKS && to != focus) {
                continue;
            }
            stakes.ours(board.at(from), board.at(to), to, frame.clash());
            float floor = depth > 0 ? -0.3f * prices.worth(US, Token.kind(board.at(from))) : Math.max(alpha, best);
            if (frame.clash().expectedGain() > floor) {
                best = Math.max(best, gamble(from, to, frame.clash(), depth, Math.max(alpha, best), beta));
            }
        }
        return depth > 0 && best < beta ? quietMoves(US, depth, focus, best, alpha, beta) : best;
    }

    /** Our attack. Below the root only its likeliest ending is searched in full; remote ones share that one's sequel. */
    private float gamble(int from, int to, Clash clash, int depth, float alpha, float beta) {
        int likeliest = clash.likeliest();
        float value = clash.expectedGain();
        float chance = 1 - clash.chances[Clash.DECIDED];
        for (int ending = 0; ending < Clash.DECIDED; ending++) {
            if (ending != likeliest && clash.chances[ending] > REMOTE) {
                int plies = ply == 0 ? depth : Math.min(depth, 1);
                value += clash.chances[ending] * afterFight(from, to, ending, clash, plies, -INFINITY, INFINITY);
                chance -= clash.chances[ending];
            }
        }
        if (chance <= REMOTE) {
            return value;
        }
        return value
                + chance
                        * afterFight(
                                from, to, likeliest, clash, depth, (alpha - value) / chance, (beta - value) / chance);
    }

    private float theirNode(int depth, int focus, float alpha, float beta) {
        float best = depth > 0 ? -INFINITY : 0;
        if (best >= beta) {
            return best;
        }
        Frame frame = frame();
        Manoeuvres moves = frame.moves();
        Clash clash = frame.clash();
        Lotteries lotteries = frame.lotteries();
        lotteries.clear();
        moves.findAttacks(THEM, shuttles[THEM], triesRuns(depth));
        for (int i = 0; i < moves.attackCount && best < beta; i++) {
            int attack = moves.attacks[i];
            int from = Manoeuvres.from(attack);
            int to = Manoeuvres.to(attack);
            if (depth <= -FREE_ATTACKS && to != focus) {
                continue;
            }
            stakes.theirs(
                    board.at(from), board.at(to), Manoeuvres.isRun(attack) ? theatre.runners : Theatre.ANY, clash);
            for (int ending = 0; ending < Clash.ENDINGS; ending++) {
                float chance = clash.chances[ending];
                boolean sure = chance > SURE;
                if (clash.stakes[ending] < TRIFLE && !(sure && depth > 0)) {
                    continue;
                }
                float floor = Math.max(alpha, best);
                float value = clash.stakes[ending] / chance;
                int childDepth = chance > 0.5f ? depth : Math.min(depth, Math.max(1, depth - 2));
                if (ending != Clash.DECIDED && (childDepth > 1 || value > floor)) {
                    value += afterFight(
                            from, to, ending, clash, childDepth, floor - value, sure ? beta - value : INFINITY);
                }
                if (sure) {
                    best = Math.max(best, value);
                } else if (value > floor) {
                    lotteries.add(chance, value);
                }
            }
        }
        float sureBeta = lotteries.sureFor(beta);
        if (depth > 0 && best < sureBeta) {
            best = quietMoves(THEM, depth, focus, best, lotteries.sureFor(alpha), sureBeta);
        }
        return lotteries.valueWith(best);
    }

    private boolean triesRuns(int depth) {
        return ply <= 2 || (depth >= 0 && ply <= 4);
    }

    private float quietMoves(int side, int depth, int focus, float bestAttack, float alpha, float beta) {
        float best = Math.max(bestAttack, afterPass(side, depth, focus, Math.max(alpha, bestAttack), beta));
        // With no move left to follow it up, a quiet move can at best avoid all loss.
        float enough = depth == 1 ? Math.min(beta, 0) : beta;
        if (best >= enough || (depth == 1 && alpha >= 0)) {
            return depth == 1 && best < enough ? 0 : best;
        }
        Manoeuvres moves = frame().moves();
        moves.findQuiet(side, shuttles[side], depth, focus);
        for (int tried = 0; best < enough; tried++) {
            int move = moves.nextQuiet(records);
            if (move == PASS) {
                break;
            }
            int from = Manoeuvres.from(move);
            int to = Manoeuvres.to(move);
            float floor = Math.max(alpha, best);
            boolean late = tried >= 4 && depth >= 4;
            float value = afterQuiet(side, from, to, late ? depth - 2 : depth, floor, beta);
            if (late && value > floor) {
                value = afterQuiet(side, from, to, depth, floor, beta);
            }
            if (value > floor) {
                records[move] += depth * depth;
            }
            best = Math.max(best, value);
        }
        return best;
    }

    private float afterPass(int side, int depth, int focus, float alpha, float beta) {
        int shuttle = shuttles[side];
        shuttles[side] = Shuttle.NONE;
        float value = reply(side, focus == Unit.GONE ? 1 : depth, Unit.GONE, alpha, beta);
        shuttles[side] = shuttle;
        return value;
    }

    private float afterQuiet(int side, int from, int to, int depth, float alpha, float beta) {
        return after(side, from, to, board.at(from) | Token.MOVED, depth, alpha, beta);
    }

    private float afterFight(int from, int to, int ending, Clash clash, int depth, float alpha, float beta) {
        int survivor = ending == Clash.TIED ? Token.NONE : board.at(ending == Clash.WON ? from : to);
        if (survivor != Token.NONE) {
            survivor = Token.afterFight(
                    survivor, Token.side(survivor) == US ? Token.kinds(survivor) : clash.kinds[ending]);
        }
        return after(Token.side(board.at(from)), from, to, survivor, depth, alpha, beta);
    }

    /** The mover's value once {@code from} is empty and {@code to} holds the given token. */
    private float after(int side, int from, int to, int arrival, int depth, float alpha, float beta) {
        int mover = board.at(from);
        int occupant = board.at(to);
        int shuttle = shuttles[side];
        board.put(from, Token.NONE);
        board.put(to, arrival);
        shuttles[side] = twoSquares ? Shuttle.after(shuttle, from, to) : Shuttle.NONE;
        float value = reply(side, depth, to, alpha, beta);
        shuttles[side] = shuttle;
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
            frame = new Frame(new Manoeuvres(theatre, board), new Clash(), new Lotteries());
            frames[ply] = frame;
        }
        return frame;
    }
}
