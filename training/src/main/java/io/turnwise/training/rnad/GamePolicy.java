package io.turnwise.training.rnad;

import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Observation;
import java.util.random.RandomGenerator;

/** A policy, with the environment in which it learnt its game. */
public record GamePolicy(GameEnvironment environment, Policy policy) {
    /**
     * Reads what {@link Policy#toBytes()} wrote.
     *
     * @throws IllegalArgumentException if it fits no network of this game
     */
    public static GamePolicy fromBytes(HiddenGame game, byte[] bytes) {
        return GameEnvironment.of(game).stream()
                .flatMap(environment ->
                        Policy.fromBytes(environment, bytes)
                                .map(policy -> new GamePolicy(environment, policy))
                                .stream())
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("this is not an R-NaD policy for this game"));
    }

    /** For each legal move, in their order. */
    public double[] probabilities(Observation observation) {
        return policy.probabilities(environment.decision(observation));
    }

    public String choose(Observation observation, RandomGenerator random) {
        return observation.legalMoves().get(policy.choose(environment.decision(observation), random));
    }
}
