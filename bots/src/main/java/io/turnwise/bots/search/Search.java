package io.turnwise.bots.search;

import io.turnwise.bots.engine.Limits;
import io.turnwise.bots.net.Network;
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
 * Iterative deepening at the root. The candidates are kept best first throughout, so it may be stopped at any node. It
 * is not thread-safe, and learns from one run to the next until it is reset.
 */
public final class Search {
    private static final int MAX_WHIM = 4_000;
    private static final Comparator<Candidate> BEST_FIRST = Comparator.comparingInt(candidate -> -candidate.appeal());
    private static final int ASPIRATION = 30;

    private final Cursor cursor;
    private final Budget budget = new Budget();
    private final AlphaBeta tree;
    private final MoveList legal = new MoveList();
    private final List<Candidate> candidates = new ArrayList<>();
    private int lines;
    private int depthReached;

    Search(Game game, Network network) {
        cursor = new Cursor(game, network);
        tree = new AlphaBeta(network, cursor, budget);
    }

    /** A search with a table of its own, for playing whole games at about this many nodes a move. */
    public static Search forSelfPlay(Game game, Network network, int nodes) {
        var table = new TranspositionTable();
        table.reset(TablePool.entriesFor(16L * nodes));
        var search = new Search(game, network);
        search.reset(table);
        return search;
    }

    void reset(TranspositionTable empty) {
        tree.reset(empty);
    }

    /** Lets go of the table, which an idle search must not keep alive. */
    void releaseTable() {
        tree.releaseTable();
    }

    /** The best moves of an unfinished position, best first. The position and the history end as they began. */
    public List<Candidate> run(Position position, History history, Limits limits, Endgames endgames) {
        budget.start(limits);
        cursor.reset(position, history);
        cursor.consult(endgames);
        listCandidates(position, limits);
        if (limits.lines() == Limits.MOVE_ONLY && cursor.tableScore() == Score.DRAW) {
            keepDrawingMoves();
        }
        lines = Math.max(1, Math.min(limits.lines(), candidates.size()));
        depthReached = 0;
        int shortest = Score.NONE;
        for (int depth = 1; depth <= limits.depth() && !budget.isSpent() && !isSettled(limits); depth++) {
            iterate(depth);
            depthReached = budget.isSpent() ? depth - 1 : depth;
            budget.limitNodes(limits.nodes());
            if (candidates.get(0).wins() && candidates.get(0).score() != shortest) {
                shortenWin(limits.depth());
                shortest = candidates.get(0).score();
            }
        }
        // A search that was cut off may have left the leading lines out of order.
        List<Candidate> leading = new ArrayList<>(candidates.subList(0, lines));
        leading.sort(BEST_FIRST);
        return leading;
    }

    public long nodes() {
        return budget.nodes();
    }

    /** The depth of the last whole iteration. */
    public int depth() {
        return depthReached;
    }

    /** Gumbel noise on the scores makes the choice a softmax of them, for the price of a single line. */
    private void listCandidates(Position position, Limits limits) {
        var random = new SplittableRandom(limits.seed());
        position.legalMoves(legal);
        candidates.clear();
        for (int i = 0; i < legal.size(); i++) {
            double noise = limits.temperature() == 0 ? 0 : -StrictMath.log(-StrictMath.log(random.nextDouble()));
            double whim = noise * limits.temperature() * Network.SCORE_SCALE;
            candidates.add(new Candidate(legal.get(i), (int) Math.max(-MAX_WHIM, Math.min(MAX_WHIM, whim))));
            if (position.isForcing(legal.get(i))) {
                Collections.swap(candidates, 0, i);
            }
        }
    }

    /** To the tables all draws are alike. The evaluation knows which of them an opponent is likeliest to spoil. */
    private void keepDrawingMoves() {
        List<Candidate> drawing = candidates.stream()
                .filter(candidate -> tree.searchMove(candidate.move(), 1, -1, 1) == Score.DRAW)
                .toList();
        if (!drawing.isEmpty()) {
            candidates.retainAll(drawing);
            cursor.consult(Endgames.NONE);
        }
    }

    /** Whether every line that was asked for is proven to its end. */
    private boolean isSettled(Limits limits) {
        if (limits.lines() == Limits.MOVE_ONLY && candidates.get(0).wins()) {
            return true;
        }
        for (int i = 0; i < lines; i++) {
            Candidate candidate = candidates.get(i);
            boolean deepEnough = Score.distance(candidate.score()) <= depthReached;
            if (!Score.isDecisive(candidate.score()) || !deepEnough) {
                return false;
            }
        }
        return true;
    }

    private void iterate(int depth) {
        for (int i = 0; i < candidates.size() && !budget.isSpent(); i++) {
            Candidate candidate = candidates.get(i);
            if (i < lines) {
                appraise(candidate, depth, candidate.wins() ? candidate.score() - 1 : -Score.INFINITE);
                promote(i);
            } else if (!candidates.get(lines - 1).wins()) {
                challenge(i, candidates.get(lines - 1), depth, tree.reduction(depth, i) - 1);
            }
        }
    }

    /** Looks through every line of play for a quicker win than the one in hand. */
    private void shortenWin(int maxDepth) {
        tree.setExhaustive(true);
        for (int depth = 1; depth < Score.distance(candidates.get(0).score()) && depth <= maxDepth; depth++) {
            for (int i = 0; i < candidates.size() && !budget.isSpent(); i++) {
                challenge(i, candidates.get(0), depth, 0);
            }
        }
        tree.setExhaustive(false);
    }

    /** Promotes a candidate if it proves better than a rival. */
    private void challenge(int index, Candidate rival, int depth, int reduction) {
        Candidate candidate = candidates.get(index);
        int alpha = candidate.scoreToBeat(rival);
        int score = tree.searchMove(candidate.move(), depth - Math.max(reduction, 0), alpha, alpha + 1);
        if (score > alpha && reduction > 0 && !budget.isSpent()) {
            score = tree.searchMove(candidate.move(), depth, alpha, alpha + 1);
        }
        if (score > alpha && !budget.isSpent()) {
            candidate.appraise(score);
            appraise(candidate, depth, candidate.wins() ? score - 1 : -Score.INFINITE);
            promote(index);
        }
    }

    /** Finds a candidate's score, if it is above the floor, in a window that widens from its last one. */
    private void appraise(Candidate candidate, int depth, int floor) {
        int margin = depth < 4 || Score.isDecisive(candidate.score()) ? 2 * Score.INFINITE : ASPIRATION;
        int alpha = Math.max(candidate.score() - margin, floor);
        int beta = Math.min(candidate.score() + margin, Score.INFINITE);
        while (true) {
            int score = tree.searchMove(candidate.move(), depth, alpha, beta);
            if (budget.isSpent() || score <= floor) {
                return;
            }
            if (score > alpha && score < beta) {
                candidate.appraise(score, tree.continuation());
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

    /** Moves a candidate up past the leading lines that it beats. Those below them have no exact scores to compare. */
    private void promote(int index) {
        Candidate candidate = candidates.get(index);
        int place = Math.min(index, lines);
        while (place > 0 && candidates.get(place - 1).appeal() < candidate.appeal()) {
            place--;
        }
        candidates.add(place, candidates.remove(index));
    }
}
