package io.turnwise.bots.alphabeta;

import io.turnwise.bots.common.SearchResult.Variation;
import io.turnwise.rules.Position;
import java.util.ArrayList;

/** A move at the root, and what the search thinks of it so far. */
public final class RootMove {
    private static final long[] NO_MOVES = {};

    private final long move;
    private final int noise;
    private int score = Score.DRAW;
    private long[] continuation = NO_MOVES;

    /** The noise is added to the score when root moves are compared, which is how a weak level errs. */
    RootMove(long move, int noise) {
        this.move = move;
        this.noise = noise;
    }

    public long move() {
        return move;
    }

    public int score() {
        return score;
    }

    boolean wins() {
        return score >= Score.SLOWEST_WIN;
    }

    /** What root moves are compared by. No noise outweighs a proof. */
    int noisyScore() {
        return Score.isDecisive(score) ? score : score + noise;
    }

    /** The score that this move must exceed to be preferred to another. */
    int scoreToBeat(RootMove rival) {
        return Score.isDecisive(rival.score) ? rival.score : rival.noisyScore() - noise;
    }

    void update(int newScore) {
        update(newScore, NO_MOVES);
    }

    void update(int newScore, long[] newContinuation) {
        score = newScore;
        continuation = newContinuation;
    }

    Variation describe(Position root) {
        Position position = root.copy();
        var texts = new ArrayList<String>();
        texts.add(position.moveText(move));
        position.make(move);
        for (long next : continuation) {
            texts.add(position.moveText(next));
            position.make(next);
        }
        return new Variation(texts, Score.expectation(score), Score.forcedWinIn(score));
    }
}
