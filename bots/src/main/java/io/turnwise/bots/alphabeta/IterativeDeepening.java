package io.turnwise.bots.alphabeta;

import io.turnwise.bots.common.Limits;
import io.turnwise.bots.common.SearchResult;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Game;
import io.turnwise.rules.History;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Iterative deepening at the root. The root moves are kept best first throughout, so it may be stopped at any node. It
 * is not thread-safe, and learns from one run to the next until it is reset.
 */
public final class IterativeDeepening {
    private static final int MAX_NOISE = 4_000;
    private static final Comparator<RootMove> BEST_FIRST = Comparator.comparingInt(rootMove -> -rootMove.noisyScore());
    private static final int ASPIRATION_WINDOW = 30;

    private static final int STALLED_PLIES = 12;

    /** What approaching the enemy is worth in a stalled game, in temperatures. */
    private static final double APPROACH_WEIGHT = 2;

    // A move is clear if it has led a deep search for some iterations, and every other is worse by a margin.
    private static final int CLEAR_DEPTH = 10;
    private static final int CLEAR_ITERATIONS = 4;
    private static final int CLEAR_MARGIN = Network.SCORE_SCALE;

    /** Even a clear move gets one part in so many of the time. */
    private static final int LEAST_TIME_DIVISOR = 5;

    private final SearchParameters parameters;
    private final SearchState state;
    private final SearchBudget budget = new SearchBudget();
    private final SearchMemory memory;
    private final AlphaBeta alphaBeta;
    private final ExhaustiveSearch exhaustive;
    private final Tropism tropism;
    private final MoveList legal = new MoveList();
    private final List<RootMove> rootMoves = new ArrayList<>();
    private int lines;
    private int depthReached;

    IterativeDeepening(Game game, Network network, MovePriors priors) {
        parameters = SearchParameters.of(game);
        state = new SearchState(game, network);
        tropism = new Tropism(game);
        memory = new SearchMemory(network, priors);
        alphaBeta = new AlphaBeta(network, parameters, state, budget, memory);
        exhaustive = new ExhaustiveSearch(state, budget, memory);
    }

    /** A search with a table of its own and no priors, for playing whole games at about this many nodes a move. */
    public static IterativeDeepening forSelfPlay(Game game, Network network, int nodes) {
        var table = new TranspositionTable();
        table.reset(TranspositionTablePool.entriesFor(16L * nodes));
        var search = new IterativeDeepening(game, network, MovePriors.UNIFORM);
        search.reset(table);
        return search;
    }

    void reset(TranspositionTable empty) {
        memory.reset(empty);
    }

    /** Forgets which moves have done well. */
    public void clearHistory() {
        memory.history.clear();
    }

    /** Lets go of the table, which an idle search must not keep alive. */
    void releaseTable() {
        memory.table = new TranspositionTable();
    }

    /** The best moves of an unfinished position, best first. The position and the history end as they began. */
    public List<RootMove> run(Position position, History history, Limits limits, Tablebase tablebase) {
        return run(position, history, limits, tablebase, SearchMonitor.NONE);
    }

    List<RootMove> run(Position position, History history, Limits limits, Tablebase tablebase, SearchMonitor monitor) {
        budget.start(limits, monitor);
        // A score that will be shown must call a draw a draw.
        state.reset(position, history, limits.lines() == Limits.MOVE_ONLY ? parameters.contempt() : 0);
        state.useTablebase(tablebase);
        listRootMoves(position, limits, history.quietPlies() >= STALLED_PLIES);
        if (monitor != SearchMonitor.NONE) {
            rootMoves.removeIf(rootMove -> !monitor.considers(position.moveText(rootMove.move())));
        }
        if (limits.lines() == Limits.MOVE_ONLY && state.tablebaseScore() == Score.DRAW) {
            keepDrawingMoves();
        }
        lines = Math.max(1, Math.min(limits.lines(), rootMoves.size()));
        depthReached = 0;
        int shortest = Score.NONE;
        long earliestStop = System.nanoTime() + limits.remainingNanos() / LEAST_TIME_DIVISOR;
        int leadingSince = 1;
        for (int depth = 1; depth <= limits.depth() && !budget.isSpent() && !isSettled(limits); depth++) {
            RootMove leader = rootMoves.get(0);
            iterate(depth);
            leadingSince = rootMoves.get(0) == leader ? leadingSince : depth;
            depthReached = budget.isSpent() ? depth - 1 : depth;
            budget.limitNodes(limits.nodes());
            if (rootMoves.get(0).wins() && rootMoves.get(0).score() != shortest) {
                shortenWin(limits.depth());
                shortest = rootMoves.get(0).score();
            }
            if (monitor != SearchMonitor.NONE && depthReached == depth) {
                monitor.deepened(result(position));
            }
            boolean mayStop =
                    limits.lines() == Limits.MOVE_ONLY && limits.isTimed() && System.nanoTime() - earliestStop > 0;
            if (mayStop && isClear(depth, leadingSince)) {
                break;
            }
        }
        return leading();
    }

    /** What the latest run has found in its position. */
    SearchResult result(Position root) {
        return new SearchResult(
                leading().stream().map(rootMove -> rootMove.describe(root)).toList(), budget.nodes(), depthReached);
    }

    /** A search that was cut off may have left the leading lines out of order. */
    private List<RootMove> leading() {
        List<RootMove> leading = new ArrayList<>(rootMoves.subList(0, lines));
        leading.sort(BEST_FIRST);
        return leading;
    }

    /** Whether it would rather play on from a level position than draw. */
    public boolean hasContempt() {
        return parameters.contempt() > 0;
    }

    public long nodes() {
        return budget.nodes();
    }

    /** The depth of the last whole iteration. */
    public int depth() {
        return depthReached;
    }

    /**
     * Gumbel noise on the scores makes the choice a softmax of them, for the price of a single line. Where nothing has
     * happened for long it leans towards the enemy, since an evaluation may be content to wait for a draw.
     */
    private void listRootMoves(Position position, Limits limits, boolean stalled) {
        var random = new SplittableRandom(limits.seed());
        position.legalMoves(legal);
        rootMoves.clear();
        for (int i = 0; i < legal.size(); i++) {
            double gumbel = limits.temperature() == 0 ? 0 : -StrictMath.log(-StrictMath.log(random.nextDouble()));
            int approach = stalled && gumbel != 0 ? tropism.of(position, legal.get(i)) : 0;
            double noise = (gumbel + APPROACH_WEIGHT * approach) * limits.temperature() * Network.SCORE_SCALE;
            rootMoves.add(new RootMove(legal.get(i), (int) Math.max(-MAX_NOISE, Math.min(MAX_NOISE, noise))));
            if (position.isForcing(legal.get(i))) {
                Collections.swap(rootMoves, 0, i);
            }
        }
    }

    /** To the tables all draws are alike. The evaluation knows which of them an opponent is likeliest to spoil. */
    private void keepDrawingMoves() {
        List<RootMove> drawing = rootMoves.stream()
                .filter(rootMove -> alphaBeta.searchMove(rootMove.move(), 1, -1, 1) == Score.DRAW)
                .toList();
        if (!drawing.isEmpty()) {
            rootMoves.retainAll(drawing);
            state.useTablebase(Tablebase.NONE);
        }
    }

    /** Whether every line that was asked for is proven to its end. */
    private boolean isSettled(Limits limits) {
        if (limits.lines() == Limits.MOVE_ONLY && rootMoves.get(0).wins()) {
            return true;
        }
        for (int i = 0; i < lines; i++) {
            RootMove rootMove = rootMoves.get(i);
            boolean deepEnough = Score.distance(rootMove.score()) <= depthReached;
            if (!Score.isDecisive(rootMove.score()) || !deepEnough) {
                return false;
            }
        }
        return true;
    }

    /** Whether a shallower search finds all other moves far worse than the best, in a game that is not decided. */
    private boolean isClear(int depth, int leadingSince) {
        int best = rootMoves.get(0).score();
        int bar = best - CLEAR_MARGIN;
        return depth >= Math.max(CLEAR_DEPTH, leadingSince + CLEAR_ITERATIONS)
                && !Score.isDecisive(best)
                && rootMoves.stream()
                        .skip(1)
                        .allMatch(other -> alphaBeta.searchMove(other.move(), depth - 2, bar, bar + 1) <= bar);
    }

    private void iterate(int depth) {
        for (int i = 0; i < rootMoves.size() && !budget.isSpent(); i++) {
            RootMove rootMove = rootMoves.get(i);
            if (i < lines) {
                aspirationSearch(rootMove, depth, rootMove.wins() ? rootMove.score() - 1 : -Score.INFINITE);
                promote(i);
            } else if (!rootMoves.get(lines - 1).wins()) {
                searchAgainst(i, rootMoves.get(lines - 1), depth, alphaBeta.reduction(depth, i) - 1);
            }
        }
    }

    /** Looks through every line of play for a quicker win than the one in hand. */
    private void shortenWin(int maxDepth) {
        for (int depth = 1; depth < Score.distance(rootMoves.get(0).score()) && depth <= maxDepth; depth++) {
            for (int i = 0; i < rootMoves.size() && !budget.isSpent(); i++) {
                RootMove rootMove = rootMoves.get(i);
                int alpha = rootMoves.get(0).score();
                int score = exhaustive.searchMove(rootMove.move(), depth, alpha);
                if (score > alpha && !budget.isSpent()) {
                    rootMove.update(score, exhaustive.continuation(rootMove.move()));
                    promote(i);
                }
            }
        }
    }

    /** Promotes a move if a null-window search, reduced at first, shows it to be better than a rival. */
    private void searchAgainst(int index, RootMove rival, int depth, int reduction) {
        RootMove rootMove = rootMoves.get(index);
        int alpha = rootMove.scoreToBeat(rival);
        int score = alphaBeta.searchMove(rootMove.move(), depth - Math.max(reduction, 0), alpha, alpha + 1);
        if (score > alpha && reduction > 0 && !budget.isSpent()) {
            score = alphaBeta.searchMove(rootMove.move(), depth, alpha, alpha + 1);
        }
        if (score > alpha && !budget.isSpent()) {
            rootMove.update(score);
            aspirationSearch(rootMove, depth, rootMove.wins() ? score - 1 : -Score.INFINITE);
            promote(index);
        }
    }

    /** Finds a move's score, if it is above the floor, in an aspiration window that widens from its last one. */
    private void aspirationSearch(RootMove rootMove, int depth, int floor) {
        int margin = depth < 4 || Score.isDecisive(rootMove.score()) ? 2 * Score.INFINITE : ASPIRATION_WINDOW;
        int alpha = Math.max(rootMove.score() - margin, floor);
        int beta = Math.min(rootMove.score() + margin, Score.INFINITE);
        while (true) {
            int score = alphaBeta.searchMove(rootMove.move(), depth, alpha, beta);
            if (budget.isSpent() || score <= floor) {
                return;
            }
            if (score > alpha && score < beta) {
                rootMove.update(score, memory.pvTable.from(1));
                return;
            }
            margin = Score.isDecisive(score) ? 2 * Score.INFINITE : 2 * margin;
            if (score <= alpha) {
                alpha = Math.max(score - margin, floor);
            } else {
                beta = Math.min(score + margin, Score.INFINITE);
            }
        }
    }

    /** Shifts a move up past the leading lines that it beats. Those below them have no exact scores to compare. */
    private void promote(int index) {
        RootMove rootMove = rootMoves.get(index);
        int place = Math.min(index, lines);
        while (place > 0 && rootMoves.get(place - 1).noisyScore() < rootMove.noisyScore()) {
            place--;
        }
        rootMoves.add(place, rootMoves.remove(index));
    }
}
