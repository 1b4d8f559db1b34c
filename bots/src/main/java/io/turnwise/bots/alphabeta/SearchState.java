package io.turnwise.bots.alphabeta;

import io.turnwise.bots.common.Trained;
import io.turnwise.bots.nnue.Evaluator;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.DrawRules;
import io.turnwise.rules.Game;
import io.turnwise.rules.History;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;

/** The search's place in the tree: a position with its history and its evaluation, all kept in step. */
final class SearchState {
    static final int MAX_PLY = 120;

    private final Evaluator evaluator;
    private final DrawRules drawRules;
    private final boolean hashFixesMoves;
    private final MoveList legal = new MoveList();
    private final long[] hashes = new long[MAX_PLY + 1];
    private final long[] moves = new long[MAX_PLY + 2];
    private final long[] touches = new long[MAX_PLY + 1];
    private Position position;
    private History history;
    private Tablebase tablebase = Tablebase.NONE;
    private int tablebasePieces;
    private boolean hasRepeated;
    private int contempt;
    private int ply;

    SearchState(Game game, Network network) {
        evaluator = new Evaluator(network, MAX_PLY);
        drawRules = game.drawRules();
        hashFixesMoves = Trained.isOurs(game);
        position = game.start();
        history = new History(drawRules, position.hash());
    }

    /** @param rootContempt how much worse than level a draw is for the root's mover */
    void reset(Position root, History past, int rootContempt) {
        contempt = rootContempt;
        position = root;
        history = past;
        hasRepeated = past.hasRepetition();
        ply = 0;
        hashes[0] = root.hash();
        moves[0] = Position.NO_MOVE;
        moves[1] = Position.NO_MOVE;
        evaluator.reset(root);
        useTablebase(Tablebase.NONE);
    }

    void useTablebase(Tablebase tables) {
        tablebase = tables;
        tablebasePieces = tables.maxPieces();
    }

    Position position() {
        return position;
    }

    int ply() {
        return ply;
    }

    long hash() {
        return hashes[ply];
    }

    /** The move that led here; {@link Position#NO_MOVE} at the root and after a null move. */
    long lastMove() {
        return moves[ply + 1];
    }

    /** The mover's own latest move, likewise. */
    long moveBeforeLast() {
        return moves[ply];
    }

    /** Whether a move touches a cell that the last one did, as a recapture does. */
    boolean isRecapture(long move) {
        return (position.touchedCells(move) & touches[ply]) != 0;
    }

    /**
     * A move that was stored for this hash if it is legal here, else {@link Position#NO_MOVE}. In our own games it
     * always is, but another's may pack something into a move that its hash leaves out.
     */
    long ifLegal(long stored) {
        if (hashFixesMoves || stored == Position.NO_MOVE) {
            return stored;
        }
        position.legalMoves(legal);
        for (int i = 0; i < legal.size(); i++) {
            if (legal.get(i) == stored) {
                return stored;
            }
        }
        return Position.NO_MOVE;
    }

    void make(long move) {
        long touched = position.touchedCells(move);
        history.make(position, move);
        hashes[++ply] = position.hash();
        moves[ply + 1] = move;
        touches[ply] = touched;
        evaluator.push(position, touched);
    }

    void unmake(long move) {
        evaluator.pop();
        history.unmake(position, move);
        ply--;
    }

    /** Passes, if the game allows a search to. The history does not record it, since it is no move of the match. */
    boolean makeNullMove() {
        if (!position.makeNullMove()) {
            return false;
        }
        hashes[++ply] = position.hash();
        moves[ply + 1] = Position.NO_MOVE;
        touches[ply] = 0;
        evaluator.push(position, 0);
        return true;
    }

    void unmakeNullMove() {
        evaluator.pop();
        position.unmakeNullMove();
        ply--;
    }

    /**
     * The score if the game is over here, else {@link Score#NONE}.
     *
     * @param looksForMoves whether it must also find an end that shows only in having no move
     */
    int finalScore(boolean looksForMoves) {
        boolean drawn =
                pliesToDraw() <= 0 || position.hasInsufficientMaterial() || (drawRules.threefold() && repeats());
        Result result = looksForMoves || drawn ? position.result() : position.evidentResult();
        if (result == null) {
            return drawn ? drawScore() : Score.NONE;
        }
        Seat winner = result.winner();
        return winner == null ? drawScore() : winner == position.toMove() ? Score.winIn(ply) : Score.lossIn(ply);
    }

    /** A third occurrence draws. So does a second since the root, because whoever forced it can force another. */
    private boolean repeats() {
        int occurrences = history.occurrences();
        if (occurrences == 2 && lastMove() != Position.NO_MOVE) {
            for (int earlier = ply - 2; earlier > 0; earlier -= 2) {
                if (hashes[earlier] == hashes[ply]) {
                    return true;
                }
            }
        }
        return occurrences > 2;
    }

    /** Whether a move from here might draw by the match's history, before the opponent can punish it. */
    boolean mayDrawAtOnce() {
        return hasRepeated || pliesToDraw() <= 1;
    }

    /** The {@link #finalScore}, or else the {@link #tablebaseScore}. */
    int knownScore(boolean looksForMoves) {
        int score = finalScore(looksForMoves);
        return score == Score.NONE ? tablebaseScore() : score;
    }

    /** The score from the endgame tables, or {@link Score#NONE}. */
    int tablebaseScore() {
        if (evaluator.occupiedSlots() > tablebasePieces) {
            return Score.NONE;
        }
        int score = tablebase.probe(position);
        return score == Score.NONE || !beatsDrawLimit(score) ? Score.NONE : Score.delayed(score, ply);
    }

    /** Whether a score, counted from here, holds even if no move on the way is progress. */
    boolean beatsDrawLimit(int score) {
        return !Score.isDecisive(score) || Score.distance(score) <= pliesToDraw();
    }

    /** The network's opinion, which depends on the position alone. */
    int rawEval() {
        return Math.max(-Score.MAX_EVAL, Math.min(Score.MAX_EVAL, evaluator.score(position)));
    }

    /** An evaluation shrinks over the last half of the way to a draw, so that whoever is ahead makes progress. */
    int scaledTowardsDraw(int rawEval) {
        int left = 2 * pliesToDraw();
        int limit = Math.min(drawRules.quietLimit(), DrawRules.MOVE_LIMIT);
        return left >= limit ? rawEval : drawScore() + (rawEval - drawScore()) * left / limit;
    }

    private int drawScore() {
        return ply % 2 == 0 ? -contempt : contempt;
    }

    private int pliesToDraw() {
        return Math.min(drawRules.quietLimit() - history.quietPlies(), DrawRules.MOVE_LIMIT - history.plies());
    }
}
