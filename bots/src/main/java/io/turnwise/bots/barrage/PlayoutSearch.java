package io.turnwise.bots.barrage;

import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.bots.army.ArmySampler;
import io.turnwise.bots.army.SampledMatch;
import io.turnwise.bots.army.SeatView;
import io.turnwise.bots.common.Softmax;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Improves on the policy as Ataraxos does (Sokota et al., 2025). Its likelier moves are each played on for a few plies
 * by the policy, against the same sampled armies, and judged by the value. The result only tilts the policy, which
 * keeps its bluffs.
 */
final class PlayoutSearch {
    private static final int MAX_CANDIDATES = 6;

    /** A move that the policy likes less than this, beside its favourite, is not searched unless a hint needs it. */
    private static final double UNLIKELY = 0.01;

    private static final int PLIES = 6;

    /** What a move's log-odds gain for each unit of payoff. */
    private static final double TILT = 20;

    /** The root's value counts as so many playouts of each move. */
    private static final double PRIOR_ROUNDS = 20;

    /** More would hardly change the means, and the site pays for the time. */
    private static final int MAX_ROUNDS = 800;

    private final PieceNetwork network;
    private final ArmySampler sampler;
    private final SplittableRandom random;
    private final List<Candidate> candidates;
    private final double rootValue;
    private final double[] payoffs;
    private int rounds;
    private long nodes;

    /** @param logOdds against the policy's favourite */
    private record Candidate(String move, double logOdds) {}

    /** @param lines how many moves to search at least */
    PlayoutSearch(PieceNetwork network, ArmySampler sampler, List<String> legalMoves, int lines, long seed) {
        this.network = network;
        this.sampler = sampler;
        random = new SplittableRandom(seed);
        PieceNetwork.Activations root = evaluate(sampler.view(), legalMoves);
        rootValue = root.value();
        List<Integer> likeliestFirst = IntStream.range(0, legalMoves.size())
                .boxed()
                .sorted(Comparator.comparingDouble(move -> -root.logits[move]))
                .toList();
        List<Candidate> all = likeliestFirst.stream()
                .map(move ->
                        new Candidate(legalMoves.get(move), root.logits[move] - root.logits[likeliestFirst.get(0)]))
                .toList();
        long likely = all.stream()
                .limit(MAX_CANDIDATES)
                .filter(candidate -> candidate.logOdds() >= Math.log(UNLIKELY))
                .count();
        candidates = all.stream().limit(Math.max(lines, likely)).toList();
        payoffs = new double[candidates.size()];
    }

    Choice choose(Deadline deadline) {
        if (candidates.size() > 1) {
            search(deadline);
        }
        double[] logits = IntStream.range(0, payoffs.length)
                .mapToDouble(i -> TILT * worth(i))
                .toArray();
        int chosen = Softmax.draw(Softmax.discretised(Softmax.probabilities(logits)), random);
        return new Choice(candidates.get(chosen).move(), nodes, rounds == 0 ? 0 : PLIES);
    }

    List<Appraisal> best(int lines, Deadline deadline) {
        search(deadline);
        return IntStream.range(0, payoffs.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -worth(i)))
                .limit(lines)
                .map(i -> new Appraisal(
                        candidates.get(i).move(), Math.max(0, Math.min(1, (1 + worth(i)) / 2)), null, List.of()))
                .toList();
    }

    /** A candidate's mean payoff, less what the policy holds against it. */
    private double worth(int candidate) {
        double mean = (payoffs[candidate] + PRIOR_ROUNDS * rootValue) / (rounds + PRIOR_ROUNDS);
        return mean + candidates.get(candidate).logOdds() / TILT;
    }

    private void search(Deadline deadline) {
        while (rounds < MAX_ROUNDS && playRound(deadline)) {
            rounds++;
        }
    }

    /** Plays every candidate out against one army, with the same luck. A round that time cuts short does not count. */
    private boolean playRound(Deadline deadline) {
        SampledMatch sample = sampler.draw(random);
        long seed = random.nextLong();
        var results = new double[payoffs.length];
        for (int i = 0; i < results.length; i++) {
            if (deadline.hasPassed()) {
                return false;
            }
            results[i] = playOut(sample.copy(), candidates.get(i).move(), new SplittableRandom(seed));
        }
        for (int i = 0; i < results.length; i++) {
            payoffs[i] += results[i];
        }
        return true;
    }

    private double playOut(SampledMatch match, String first, SplittableRandom luck) {
        match.play(first);
        for (int ply = 1; ; ply++) {
            int sign = ply % 2 == 0 ? 1 : -1;
            OptionalInt payoff = match.payoff();
            if (payoff.isPresent()) {
                return sign * payoff.getAsInt();
            }
            if (ply == PLIES) {
                return sign * evaluate(match.view(), List.of()).value();
            }
            List<String> moves = match.legalMoves();
            match.play(moves.get(Softmax.draw(Softmax.probabilities(evaluate(match.view(), moves).logits), luck)));
        }
    }

    private PieceNetwork.Activations evaluate(SeatView view, List<String> moves) {
        nodes++;
        return network.forward(BarrageFeatures.of(view, moves));
    }
}
