package io.turnwise.bots.fog;

import io.turnwise.bots.Appraisal;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.Observation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * One decision by perfect-information Monte Carlo. Every move is searched in the same determinizations and the scores
 * are averaged; round by round the worse moves are dropped, and the rest get more determinizations and more depth.
 */
final class DeterminizedSearch {
    private static final int FIRST_SAMPLE = 4;
    private static final int MIN_KEPT_MOVES = 5;

    /** The sampler's enemy moves at random. A real one does better, so of this many samples its best is kept. */
    private static final int DRAWS_PER_DETERMINIZATION = 2;

    private static final int MAX_SAMPLE = 512;

    private final Observation observation;
    private final HiddenGame.Sampler sampler;
    private final ShallowAlphaBeta alphaBeta;
    private final RandomGenerator random;
    private final List<HiddenPosition> determinizations = new ArrayList<>();
    private final List<RootMove> rootMoves = new ArrayList<>();
    private int depth;

    private static final class RootMove {
        final String move;
        double bonus;
        double score;

        RootMove(String move) {
            this.move = move;
        }

        double total() {
            return score + bonus;
        }
    }

    DeterminizedSearch(Observation observation, ShallowAlphaBeta alphaBeta, RandomGenerator random) {
        this.observation = observation;
        this.alphaBeta = alphaBeta;
        this.random = random;
        sampler = observation.game().sampler(observation);
        observation.legalMoves().forEach(move -> rootMoves.add(new RootMove(move)));
    }

    /** Weakens the choice: overlooks a share of the moves, and adds up to so much to the log-odds of the rest. */
    void weaken(double noise, double skipRate) {
        RootMove alwaysKept = rootMoves.get(random.nextInt(rootMoves.size()));
        rootMoves.removeIf(rootMove -> !rootMove.equals(alwaysKept) && random.nextDouble() < skipRate);
        rootMoves.forEach(rootMove -> rootMove.bonus += noise * random.nextDouble());
    }

    List<Appraisal> best(int lines) {
        var exploration = new ExplorationBonus(observation);
        rootMoves.forEach(rootMove -> rootMove.bonus += exploration.worth(determinization(0), rootMove.move));
        int kept = rootMoves.size();
        int sample = FIRST_SAMPLE;
        for (int round = 0; sample <= MAX_SAMPLE && searchRound(kept, sample, depthOf(round)); round++) {
            depth = depthOf(round);
            kept = Math.min(kept, Math.max(Math.max(MIN_KEPT_MOVES, lines), 2 * kept / 3));
            sample += sample / 2;
        }
        return rootMoves.stream()
                .limit(lines)
                .map(best -> new Appraisal(best.move, 1 / (1 + Math.exp(-best.total())), null, List.of()))
                .toList();
    }

    long nodes() {
        return alphaBeta.nodes();
    }

    int depth() {
        return depth;
    }

    private static int depthOf(int round) {
        return Math.min(ShallowAlphaBeta.MAX_DEPTH, 1 + round / 3);
    }

    /** Ranks the leading moves anew, and tells whether there was time. Only a first round counts unfinished. */
    private boolean searchRound(int kept, int sample, int plies) {
        List<RootMove> leaders = rootMoves.subList(0, kept);
        var totals = new double[kept];
        var scores = new double[kept];
        int searched = 0;
        for (; searched < sample && !alphaBeta.hasStopped(); searched++) {
            HiddenPosition determinization = determinization(searched);
            alphaBeta.setRoot(determinization);
            Arrays.setAll(
                    scores,
                    i -> alphaBeta.score(determinization, determinization.parseMove(leaders.get(i).move), plies));
            if (alphaBeta.hasStopped()) {
                break;
            }
            Arrays.setAll(totals, i -> totals[i] + scores[i]);
        }
        if (searched == sample || depth == 0) {
            for (int i = 0; i < kept; i++) {
                leaders.get(i).score = totals[i] / Math.max(1, searched) / Network.SCORE_SCALE;
            }
            leaders.sort(Comparator.comparingDouble(rootMove -> -rootMove.total()));
        }
        return searched == sample;
    }

    private HiddenPosition determinization(int index) {
        if (index == determinizations.size()) {
            HiddenPosition worst = sampler.sample(random);
            for (int i = 1; i < DRAWS_PER_DETERMINIZATION; i++) {
                HiddenPosition other = sampler.sample(random);
                worst = alphaBeta.setRoot(other) < alphaBeta.setRoot(worst) ? other : worst;
            }
            determinizations.add(worst);
        }
        return determinizations.get(index);
    }
}
