package io.turnwise.training.rnad;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.training.rnad.GameTree.InformationSet;
import io.turnwise.training.rnad.GameTree.Node;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RnadTest {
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

    @Test
    void theGradientMatchesFiniteDifferences() {
        var random = new SplittableRandom(2);
        var net = new PolicyValueNetwork(new Environment.Shape(4, 2, 5));
        for (int i = 0; i < net.parameters.length; i++) {
            net.parameters[i] = (float) random.nextDouble(-1, 1);
        }
        var decision = new Decision(new int[] {0, 1}, new int[][] {{2}, {3, 1}}, new int[] {0, 1});
        var gradient = new float[net.parameters.length];
        net.backLogits(decision, new double[] {1, -2}, gradient);
        net.backValue(decision, 3, gradient);

        ToDoubleFunction<PolicyValueNetwork> loss =
                any -> any.logits(decision)[0] - 2 * any.logits(decision)[1] + 3 * any.value(decision);
        for (int i = 0; i < gradient.length; i++) {
            PolicyValueNetwork nudged = net.copy();
            nudged.parameters[i] += 1e-3f;
            assertThat((loss.applyAsDouble(nudged) - loss.applyAsDouble(net)) / 1e-3)
                    .isCloseTo(gradient[i], within(0.01));
        }
    }

    @Test
    void matchPlayDropsUnlikelyMovesAndRoundsTheRest() {
        assertThat(Softmax.discretised(new double[] {0.02, 0.38, 0.6})).containsExactly(0, 12.0 / 32, 20.0 / 32);
    }

    @ParameterizedTest
    @ValueSource(strings = {"stratego-barrage", "luzhanqi", "dark-turnover"})
    void aRestoredLearnerGoesOnAsIfItHadNotStopped(String id) {
        var environment = new BoardEnvironment((HiddenGame) Games.find(id).orElseThrow());
        var hyperparameters = new Hyperparameters(0.01, 2, 0.8, 0.002, 0, 0.05, 2, 2);
        var learner = new RnadLearner(environment, hyperparameters, 1);
        learner.step(false);
        byte[] early = learner.save();
        var resumed = new RnadLearner(environment, hyperparameters, 1);
        resumed.restore(early);
        learner.step(false);
        resumed.step(true);

        assertThat(Arrays.equals(resumed.save(), learner.save())).isTrue();
        assertThat(Arrays.mismatch(learner.save(), Long.BYTES, early.length, early, Long.BYTES, early.length))
                .isNotNegative();
    }
}
