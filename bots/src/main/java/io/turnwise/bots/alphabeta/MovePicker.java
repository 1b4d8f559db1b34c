package io.turnwise.bots.alphabeta;

import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Position;

/**
 * Hands out the moves of one ply, likeliest first: the transposition table's, forcing moves by most valuable victim
 * unless they lose their exchange, the killer, then the rest by their history. Nothing is ranked until the first move
 * has failed, and nothing is sorted.
 */
final class MovePicker {
    private static final int FORCING = 20_000;
    private static final int KILLER = 16_000;
    private static final int MAX_VICTIM = 2_000;

    /** More than a bishop differs from a knight, and less than a pawn. */
    private static final int EXCHANGE_MARGIN = 50;

    private final Network network;
    private final MoveHistory history;
    private final int[] pieceValues;
    private final MoveList moves = new MoveList();

    /** Each is {@code rank << 16 | index}; those already handed out come first. */
    private int[] order = new int[64];

    private int count;
    private int picked;
    private boolean ranked;
    private boolean onlyForcing;
    private int ttMoveIndex;
    private int side;
    private int reply;
    private int followUp;
    private long killer = Position.NO_MOVE;

    MovePicker(Network network, MoveHistory history) {
        this.network = network;
        this.history = history;
        pieceValues = network.pieceValues();
    }

    void clearKiller() {
        killer = Position.NO_MOVE;
    }

    /** Starts on every legal move, with the one at this index first if there is one. */
    void startAll(SearchState state, int ttIndex) {
        state.position().legalMoves(moves);
        start(state, false, ttIndex < moves.size() ? ttIndex : TranspositionTable.NO_INDEX);
        reply = MoveHistory.context(state.lastMove(), 1, side);
        followUp = MoveHistory.context(state.moveBeforeLast(), 2, side);
    }

    void startForcing(SearchState state) {
        state.position().forcingMoves(moves);
        start(state, true, TranspositionTable.NO_INDEX);
    }

    private void start(SearchState state, boolean forcing, int ttIndex) {
        if (order.length < moves.size()) {
            order = new int[2 * moves.size()];
        }
        side = state.position().toMove().ordinal();
        onlyForcing = forcing;
        ttMoveIndex = ttIndex;
        picked = 0;
        count = 0;
        ranked = false;
    }

    /** The next move, or {@link Position#NO_MOVE}. */
    long next(Position position) {
        if (!ranked) {
            if (picked == 0 && ttMoveIndex != TranspositionTable.NO_INDEX) {
                long move = moves.get(ttMoveIndex);
                order[count++] = (position.isForcing(move) ? FORCING : 0) << 16 | ttMoveIndex;
                picked++;
                return move;
            }
            rank(position);
        }
        if (picked == count) {
            return Position.NO_MOVE;
        }
        // Carrying the greatest along leaves the loop without a branch to mispredict.
        int best = order[picked];
        for (int i = picked + 1; i < count; i++) {
            int other = order[i];
            order[i] = Math.min(best, other);
            best = Math.max(best, other);
        }
        order[picked++] = best;
        return moves.get(best & 0xFFFF);
    }

    private void rank(Position position) {
        ranked = true;
        int listed = count;
        for (int i = 0; i < moves.size(); i++) {
            long move = moves.get(i);
            if (i == ttMoveIndex) {
                continue;
            }
            if (position.isForcing(move) && !loses(position, move, 1)) {
                int victim = Math.min(network.pieceValue(position.victim(move)), MAX_VICTIM);
                int record = (history.of(move, side) + MoveHistory.LIMIT) / 4;
                order[listed++] = (FORCING + 4 * victim + record) << 16 | i;
            } else if (!onlyForcing) {
                order[listed++] = (move == killer ? KILLER : history.ofQuiet(move, side, reply, followUp)) << 16 | i;
            }
        }
        count = listed;
    }

    /** Whether the exchange that a move starts loses more than so many small margins. */
    boolean loses(Position position, long move, int margins) {
        return position.exchange(move, pieceValues) < -margins * EXCHANGE_MARGIN;
    }

    /** How many moves have been handed out. */
    int picked() {
        return picked;
    }

    /** The latest move's index among the legal moves. */
    int index() {
        return order[picked - 1] & 0xFFFF;
    }

    boolean isQuiet() {
        return orderingScore() < FORCING;
    }

    /** The latest move's rank. For a quiet move that is its history, which is positive if it has done well. */
    int orderingScore() {
        return order[picked - 1] >> 16;
    }

    /** Learns that the latest move refuted the position, and that those before it did not. */
    void recordCutoff(int depth) {
        int bonus = Math.min(100 * depth - 40, 900);
        boolean quiet = isQuiet();
        if (quiet) {
            killer = moves.get(index());
        }
        for (int i = 0; i < picked; i++) {
            long move = moves.get(order[i] & 0xFFFF);
            int change = i == picked - 1 ? bonus : -bonus;
            if (order[i] >> 16 >= FORCING) {
                history.update(move, side, change);
            } else if (quiet) {
                history.updateQuiet(move, side, reply, followUp, change);
            }
        }
    }
}
