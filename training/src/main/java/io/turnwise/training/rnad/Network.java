package io.turnwise.training.rnad;

import io.turnwise.bots.barrage.Decision;

/** Gives each move of a {@link Decision} a logit, and the decision a value for its mover. */
public interface Network {
    /** The weights themselves, in rows of any lengths. */
    float[][] parameters();

    Network copy();

    Pass forward(Decision decision);

    /** As {@link Pass#value()}, without the work for the moves. */
    double value(Decision decision);

    /** One evaluation, with what is needed to learn from it. */
    interface Pass {
        double[] logits();

        double value();

        /**
         * Adds to a gradient that is laid out like the parameters, given the loss's derivatives in the logits and the
         * value. It may be called once.
         */
        void backward(double[] logitGradients, double valueGradient, float[][] gradient);
    }
}
