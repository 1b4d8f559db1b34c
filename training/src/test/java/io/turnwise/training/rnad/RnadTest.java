package io.turnwise.training.rnad;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.turnwise.bots.barrage.Decision;
import io.turnwise.bots.common.Softmax;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.training.rnad.GameTree.InformationSet;
import io.turnwise.training.rnad.GameTree.Node;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RnadTest {
    private static HiddenGame game(String id) {
        return (HiddenGame) Games.find(id).orElseThrow();
    }

    @Test
    void matchingPenniesPassesThroughThePublishedPoints() {
        var coin = new InformationSet(new Decision(new int[0], new int[2][0], new int[] {0, 1}));
        var afterHeads = new Node(1, 1, List.of(Node.leaf(1), Node.leaf(-1)), 0);
        var afterTails = new Node(1, 1, List.of(Node.leaf(-1), Node.leaf(1)), 0);
        var pennies = new GameTree(new Node(0, 0, List.of(afterHeads, afterTails), 0), List.of(coin, coin));
        var learner = new TabularLearner(pennies, pennies.strategy(set -> new double[] {Math.log(999), 0}));

        for (double[] heads : new double[][] {{0.8969, 0.2628}, {0.4716, 0.3862}, {0.4766, 0.5010}, {0.4993, 0.5045}}) {
            learner.iterate(12_000, 0.01);
            assertThat(new double[] {learner.strategy()[0][0], learner.strategy()[1][0]})
                    .containsExactly(heads, within(1e-4));
        }
    }

    @Test
    void thePokersHaveTheirKnownSizesAndValues() {
        assertThat(Poker.kuhn().sets()).hasSize(12);
        assertThat(Poker.leduc().sets()).hasSize(936);
        assertThat(new TabularLearner(Poker.kuhn()).nashConv()).isCloseTo(11.0 / 12, within(1e-9));
        assertThat(new TabularLearner(Poker.leduc()).nashConv()).isCloseTo(4.747222222, within(1e-9));
    }

    @Test
    void theTabularFormSolvesKuhn() {
        var learner = new TabularLearner(Poker.kuhn());
        var nashConv = new double[10];
        for (int iteration = 0; iteration < nashConv.length; iteration++) {
            learner.iterate(1000, 0.1);
            nashConv[iteration] = learner.nashConv();
        }

        assertThat(new double[] {nashConv[0], nashConv[1], nashConv[2], nashConv[4], nashConv[9]})
                .containsExactly(new double[] {0.102221, 0.037830, 0.025931, 0.003049, 0.000035}, within(1e-6));
    }

    @Test
    void theNeuralFormNearlySolvesKuhn() {
        GameTree kuhn = Poker.kuhn();
        var learner = new RnadLearner(kuhn, Hyperparameters.KUHN, 1);
        while (learner.games() < 200_000) {
            learner.step(false);
        }

        assertThat(kuhn.nashConv(learner.policy())).isLessThan(0.1);
    }

    @Test
    void onPolicyTheValueTargetIsTheSumOfTransformedRewards() {
        var trace = new VTrace(1);
        trace.opponentMoved(1, 0.3, 1);
        assertThat(trace.moved(0, 0.1, 1, 0.7).target()).isCloseTo(1.2, within(1e-12));
        trace.opponentMoved(0, 0.2, 1);
        assertThat(trace.moved(0, 0.05, 1, -0.4).target()).isCloseTo(1.35, within(1e-12));
    }

    @Test
    void offPolicyTheCorrectionIsWeightedAndClipped() {
        var trace = new VTrace(1);
        trace.opponentMoved(1, 0, 0.5);
        assertThat(trace.moved(0, 0, 0.5, 0.2)).isEqualTo(new VTrace.Estimate(0.4, 0.3));
        assertThat(new VTrace(1).moved(1, 0, 3, 0.25).target()).isEqualTo(1);
    }

    static Stream<Network> networks() {
        var random = new SplittableRandom(2);
        return Stream.of(
                ShallowNetwork.random(new ShallowNetwork.Shape(6, 2, 5), random),
                TrainablePieceNetwork.random(6, 8, random));
    }

    @ParameterizedTest
    @MethodSource("networks")
    void theGradientMatchesFiniteDifferences(Network network) {
        var random = new SplittableRandom(3);
        for (float[] row : network.parameters()) {
            for (int i = 0; i < row.length; i++) {
                row[i] = random.nextFloat(-0.6f, 0.6f);
            }
        }
        var decision = new Decision(
                new int[] {0, 1}, new int[][] {{4}, {0, 1, 2, 4, 5}}, new int[][] {{2}, {3, 1}}, new int[] {0, 1});
        float[][] gradient = Matrices.zerosLike(network.parameters());
        network.forward(decision).backward(new double[] {1, -2}, 3, gradient);

        ToDoubleFunction<Network> loss = any -> {
            double[] logits = any.forward(decision).logits();
            return logits[0] - 2 * logits[1] + 3 * any.value(decision);
        };
        for (int row = 0; row < gradient.length; row++) {
            for (int i = 0; i < gradient[row].length; i++) {
                Network nudged = network.copy();
                nudged.parameters()[row][i] += 1e-3f;
                assertThat((loss.applyAsDouble(nudged) - loss.applyAsDouble(network)) / 1e-3)
                        .isCloseTo(gradient[row][i], within(0.01));
            }
        }
    }

    @Test
    void imitationLearnsTheTeachersMoves() {
        var environment = new BarrageEnvironment(game("stratego-barrage"));
        var learner = new RnadLearner(environment, new Hyperparameters(0.01, 2, 0, 0.8, 0.002, 0, 1, 2, 1, 2), 1);
        List<Trajectory.Move> unseen = IntStream.range(0, 10)
                .mapToObj(SplittableRandom::new)
                .flatMap(random -> Trajectory.taught(environment, environment.network(random), random).moves().stream())
                .toList();
        ToDoubleFunction<Policy> agreement = policy -> unseen.stream()
                .mapToDouble(move -> policy.probabilities(move.decision())[move.index()])
                .sum();
        double before = agreement.applyAsDouble(learner.policy());
        for (int step = 0; step < 30; step++) {
            learner.imitate(false);
        }

        assertThat(agreement.applyAsDouble(learner.policy())).isGreaterThan(1.5 * before);
    }

    /** Such a file of b2fe4e9 is so many weights, and nothing else. */
    @Test
    void aBarragePolicyOfTheGeneralNetworkStillOpens() {
        var policy = GamePolicy.fromBytes(game("stratego-barrage"), new byte[Float.BYTES * 262_368]);

        assertThat(policy.environment()).isInstanceOf(BoardEnvironment.class);
    }

    @Test
    void matchPlayDropsUnlikelyMovesAndRoundsTheRest() {
        assertThat(Softmax.discretised(new double[] {0.02, 0.38, 0.6})).containsExactly(0, 12.0 / 32, 20.0 / 32);
    }

    @ParameterizedTest
    @ValueSource(strings = {"stratego-barrage", "luzhanqi", "dark-turnover"})
    void aRestoredLearnerGoesOnAsIfItHadNotStopped(String id) {
        var environment = GameEnvironment.of(game(id)).get(0);
        var hyperparameters = new Hyperparameters(0.01, 2, 0.5, 0.8, 0.002, 0, 0.05, 2, 2, 2);
        var learner = new RnadLearner(environment, hyperparameters, 1);
        learner.step(false);
        byte[] early = learner.save();
        var resumed = new RnadLearner(environment, hyperparameters, 1);
        assertThat(resumed.restore(early)).isTrue();
        learner.step(false);
        resumed.step(true);

        assertThat(Arrays.equals(resumed.save(), learner.save())).isTrue();
        assertThat(Arrays.mismatch(learner.save(), Long.BYTES, early.length, early, Long.BYTES, early.length))
                .isNotNegative();
    }
}
