package io.turnwise.bots.alphabeta;

import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Position;

/**
 * Hands out the moves of one ply, likeliest first: the transposition table's, forcing moves by most valuable victim,
 * the killer, quiet moves by their prior and their history, and last the forcing moves that lose their exchange. Each stage's work is
 * put off until the one before has failed, and nothing is sorted.
 */
final class MovePicker {
    /** More than a bishop differs from a knight, and less than a pawn. */
    private static final int EXCHANGE_MARGIN = 50;

    /** How much history a logit of the prior is worth, over {@link MovePriors#SCALE}. */
    private static final int PRIOR_WEIGHT = 1200 / MovePriors.SCALE;

    private static final int KILLER = 3 * MoveHistory.LIMIT + 1;
    private static final int MAX_VICTIM = 2_000;

    // Where the latest move came from, or is to come from.
    private static final int START = 0;
    private static final int TABLE = 1;
    private static final int FORCING = 2;
    private static final int QUIET = 3;
    private static final int LOSING = 4;

    private final Network network;
    private final MovePriors priors;
    private final MoveHistory history;
    private final int[] pieceValues;
    private final MoveList moves = new MoveList();
    private final MoveList losing = new MoveList();
    private final MoveList searchedForcing = new MoveList();
    private final MoveList searchedQuiet = new MoveList();

    /** The moves that the stage has left, each as {@code rank << 16 | index}. */
    private int[] ranked = new int[64];

    private int[] quietIndexes = new int[64];
    private int left;
    private int quiets;
    private int stage;
    private int picked;
    private int rank;
    private boolean onlyForcing;
    private boolean skipsLosses;
    private boolean quiet;
    private long tableMove;
    private int side;
    private int reply;
    private int followUp;
    private long killer = Position.NO_MOVE;

    MovePicker(Network network, MovePriors priors, MoveHistory history) {
        this.priors = priors;
        this.network = network;
        this.history = history;
        pieceValues = network.pieceValues();
    }

    void clearKiller() {
        killer = Position.NO_MOVE;
    }

    /** Starts on every legal move, with the table's first unless that is {@link Position#NO_MOVE}. */
    void startAll(SearchState state, long first) {
        start(state, false, state.ifLegal(first));
        reply = MoveHistory.context(state.lastMove(), 1, side);
        followUp = MoveHistory.context(state.moveBeforeLast(), 2, side);
        searchedForcing.clear();
        searchedQuiet.clear();
    }

    /** Starts on the forcing moves that do not lose their exchange. */
    void startForcing(SearchState state, long first) {
        boolean forcing =
                state.ifLegal(first) != Position.NO_MOVE && state.position().isForcing(first);
        start(state, true, forcing ? first : Position.NO_MOVE);
    }

    private void start(SearchState state, boolean forcing, long first) {
        side = state.position().toMove().ordinal();
        onlyForcing = forcing;
        skipsLosses = !state.mayDrawAtOnce();
        tableMove = first;
        stage = START;
        picked = 0;
    }

    /**
     * The next move, or {@link Position#NO_MOVE}. Those that lose at once are left out, but for one if no other is
     * legal.
     */
    long next(Position position) {
        picked++;
        long skipped = Position.NO_MOVE;
        long move = nextInOrder(position);
        while (move != Position.NO_MOVE && skipsLosses && position.losesAtOnce(move)) {
            skipped = move;
            move = nextInOrder(position);
        }
        return move == Position.NO_MOVE && picked == 1 && !onlyForcing ? skipped : move;
    }

    private long nextInOrder(Position position) {
        if (stage == START && tableMove != Position.NO_MOVE) {
            stage = TABLE;
            quiet = !position.isForcing(tableMove);
            return tableMove;
        }
        if (stage <= TABLE) {
            generate(position);
        }
        if (stage == FORCING) {
            while (left > 0) {
                long move = takeBest();
                if (!loses(position, move, 1)) {
                    return move;
                }
                losing.add(move);
            }
            if (onlyForcing) {
                return Position.NO_MOVE;
            }
            rankQuiet();
        }
        if (stage == QUIET) {
            if (left > 0) {
                return takeBest();
            }
            stage = LOSING;
            quiet = false;
        }
        return left < losing.size() ? losing.get(left++) : Position.NO_MOVE;
    }

    /** Hands out no more quiet moves. The latest move must be one of them, and not the table's. */
    void skipQuiet() {
        left = 0;
    }

    private void generate(Position position) {
        if (onlyForcing) {
            position.forcingMoves(moves);
        } else {
            position.legalMoves(moves);
        }
        if (ranked.length < moves.size()) {
            ranked = new int[2 * moves.size()];
            quietIndexes = new int[ranked.length];
        }
        stage = FORCING;
        quiet = false;
        losing.clear();
        left = 0;
        quiets = 0;
        for (int i = 0; i < moves.size(); i++) {
            long move = moves.get(i);
            if (move == tableMove) {
                continue;
            }
            if (position.isForcing(move)) {
                int victim = Math.min(network.pieceValue(position.victim(move)), MAX_VICTIM);
                ranked[left++] = (4 * victim + history.of(move, side) / 4) << 16 | i;
            } else {
                quietIndexes[quiets++] = i;
            }
        }
    }

    private void rankQuiet() {
        stage = QUIET;
        quiet = true;
        for (left = 0; left < quiets; left++) {
            long move = moves.get(quietIndexes[left]);
            int promise = history.ofQuiet(move, side, reply, followUp) + PRIOR_WEIGHT * priors.of(move, side);
            ranked[left] = (move == killer ? KILLER : Math.min(promise, KILLER - 1)) << 16 | quietIndexes[left];
        }
    }

    private long takeBest() {
        // Carrying the greatest along leaves the loop without a branch to mispredict.
        int best = ranked[--left];
        for (int i = 0; i < left; i++) {
            int other = ranked[i];
            ranked[i] = Math.min(best, other);
            best = Math.max(best, other);
        }
        rank = best >> 16;
        return moves.get(best & 0xFFFF);
    }

    /** Whether the exchange that a move starts loses more than so many small margins. */
    boolean loses(Position position, long move, int margins) {
        return position.exchange(move, pieceValues) < -margins * EXCHANGE_MARGIN;
    }

    /** The latest move's number, from 1. */
    int picked() {
        return picked;
    }

    /** Whether the latest move is not forcing. */
    boolean isQuiet() {
        return quiet;
    }

    /** Whether the latest move is forcing, and loses its exchange. */
    boolean isLosing() {
        return stage == LOSING;
    }

    /** A quiet move's prior and history, which are positive if it has done well. The killer ranks above any. */
    int rank() {
        return rank;
    }

    /** Notes that the latest move was searched, and did not refute the position. */
    void recordFailure(long move) {
        (quiet ? searchedQuiet : searchedForcing).add(move);
    }

    /** Learns that the latest move refuted the position, and that those searched before it did not. */
    void recordCutoff(long move, int depth) {
        int bonus = Math.min(100 * depth - 40, 900);
        if (quiet) {
            killer = move;
            history.updateQuiet(move, side, reply, followUp, bonus);
            for (int i = 0; i < searchedQuiet.size(); i++) {
                history.updateQuiet(searchedQuiet.get(i), side, reply, followUp, -bonus);
            }
        } else {
            history.update(move, side, bonus);
        }
        for (int i = 0; i < searchedForcing.size(); i++) {
            history.update(searchedForcing.get(i), side, -bonus);
        }
    }
}
