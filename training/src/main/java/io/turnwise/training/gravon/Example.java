package io.turnwise.training.gravon;

import io.turnwise.bots.army.Factors;
import java.util.List;

/** Some choices that people made, for a softmax regression to predict. */
interface Example {
    /** How many they are. */
    int choices();

    /**
     * Their log loss in all: the sum of {@code -ln} of the probability that the factors give each. Its gradient in the
     * factors' logarithms is added to {@code gradient}.
     */
    double loss(Factors factors, double[] gradient);

    static double meanLoss(List<Example> examples, Factors factors, int size) {
        var unused = new double[size];
        return examples.stream()
                        .mapToDouble(example -> example.loss(factors, unused))
                        .sum()
                / examples.stream().mapToLong(Example::choices).sum();
    }
}
