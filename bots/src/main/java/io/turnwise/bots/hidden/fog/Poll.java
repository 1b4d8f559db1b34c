package io.turnwise.bots.hidden.fog;

import io.turnwise.bots.Appraisal;
import io.turnwise.bots.net.Network;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.Observation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * One decision in fog. Every move is searched in the same guesses and the scores are averaged; round by round the worse
 * moves are dropped, and the rest meet more guesses and deeper searches.
 */
final class Poll {
    private static final int FIRST_GUESSES = 4;
    private static final int FINALISTS = 5;

    /** The sampler's enemy moves at random. A real one does better, so of this many guesses its best is kept. */
    private static final int TRIES_PER_GUESS = 2;

    private static final int MAX_GUESSES = 512;

    private final Observation observation;
    private final HiddenGame.Sampler sampler;
    private final Lookahead lookahead;
    private final RandomGenerator random;
    private final List<HiddenPosition> guesses = new ArrayList<>();
    private final List<Candidate> candidates = new ArrayList<>();
    private int depth;

    private static final class Candidate {
        final String move;
        double bonus;
        double score;

        Candidate(String move) {
            this.move = move;
        }

        double merit() {
            return score + bonus;
        }
    }

    Poll(Observation observation, Lookahead lookahead, RandomGenerator random) {
        this.observation = observation;
        this.lookahead = lookahead;
        this.random = random;
        sampler = observation.game().sampler(observation);
        observation.legalMoves().forEach(move -> candidates.add(new Candidate(move)));
    }

    /** Weakens the choice: overlooks a share of the moves, and adds up to so much to the log-odds of the rest. */
    void blur(double noise, double lapses) {
        Candidate noticed = candidates.get(random.nextInt(candidates.size()));
        candidates.removeIf(candidate -> !candidate.equals(noticed) && random.nextDouble() < lapses);
        candidates.forEach(candidate -> candidate.bonus += noise * random.nextDouble());
    }

    List<Appraisal> best(int lines) {
        var scouting = new Scouting(observation);
        candidates.forEach(candidate -> candidate.bonus += scouting.worth(guess(0), candidate.move));
        int field = candidates.size();
        int sample = FIRST_GUESSES;
        for (int round = 0; sample <= MAX_GUESSES && vote(field, sample, depthOf(round)); round++) {
            depth = depthOf(round);
            field = Math.min(field, Math.max(Math.max(FINALISTS, lines), 2 * field / 3));
            sample += sample / 2;
        }
        return candidates.stream()
                .limit(lines)
                .map(best -> new Appraisal(best.move, 1 / (1 + Math.exp(-best.merit())), null, List.of()))
                .toList();
    }

    long nodes() {
        return lookahead.nodes();
    }

    int depth() {
        return depth;
    }

    private static int depthOf(int round) {
        return Math.min(Lookahead.MAX_DEPTH, 1 + round / 3);
    }

    /** Ranks the leading candidates anew, and tells whether there was time. Only a first round counts unfinished. */
    private boolean vote(int field, int sample, int plies) {
        List<Candidate> leaders = candidates.subList(0, field);
        var totals = new double[field];
        var scores = new double[field];
        int voters = 0;
        for (; voters < sample && !lookahead.hasStopped(); voters++) {
            HiddenPosition guess = guess(voters);
            lookahead.consider(guess);
            Arrays.setAll(scores, i -> lookahead.score(guess, guess.parseMove(leaders.get(i).move), plies));
            if (lookahead.hasStopped()) {
                break;
            }
            Arrays.setAll(totals, i -> totals[i] + scores[i]);
        }
        if (voters == sample || depth == 0) {
            for (int i = 0; i < field; i++) {
                leaders.get(i).score = totals[i] / Math.max(1, voters) / Network.SCORE_SCALE;
            }
            leaders.sort(Comparator.comparingDouble(candidate -> -candidate.merit()));
        }
        return voters == sample;
    }

    private HiddenPosition guess(int index) {
        if (index == guesses.size()) {
            HiddenPosition worst = sampler.sample(random);
            for (int i = 1; i < TRIES_PER_GUESS; i++) {
                HiddenPosition other = sampler.sample(random);
                worst = lookahead.consider(other) < lookahead.consider(worst) ? other : worst;
            }
            guesses.add(worst);
        }
        return guesses.get(index);
    }
}
