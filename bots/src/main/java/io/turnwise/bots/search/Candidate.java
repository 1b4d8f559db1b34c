package io.turnwise.bots.search;

import io.turnwise.bots.engine.Findings.Variation;
import io.turnwise.rules.Position;
import java.util.ArrayList;

/** A move at the root, and what the search thinks of it so far. */
public final class Candidate {
    private static final long[] NO_MOVES = {};

    private final long move;
    private final int whim;
    private int score = Score.DRAW;
    private long[] continuation = NO_MOVES;

    /** The whim is added to the score when candidates are compared, which is how a weak level errs. */
    Candidate(long move, int whim) {
        this.move = move;
        this.whim = whim;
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

    /** What candidates are compared by. No whim outweighs a proof. */
    int appeal() {
        return Score.isDecisive(score) ? score : score + whim;
    }

    /** The score that this move must exceed to be preferred to another. */
    int scoreToBeat(Candidate rival) {
        return Score.isDecisive(rival.score) ? rival.score : rival.appeal() - whim;
    }

    void appraise(int newScore) {
        appraise(newScore, NO_MOVES);
    }

    void appraise(int newScore, long[] newContinuation) {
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
