package io.turnwise.training.nnue;

import io.turnwise.bots.nnue.Features;
import io.turnwise.rules.Position;

/** A position, and what it turned out to be worth. */
final class Sample {
    private final byte[] states;
    private final int side;
    private float target;

    Sample(Features features, Position position) {
        states = new byte[features.slots()];
        for (int slot = 0; slot < states.length; slot++) {
            states[slot] = (byte) Math.min(features.state(position, slot), 255);
        }
        side = position.toMove().ordinal();
    }

    int state(int slot) {
        return Byte.toUnsignedInt(states[slot]);
    }

    /** The ordinal of the seat to move. */
    int side() {
        return side;
    }

    /** The mover's expected result, from 0 to 1. */
    float target() {
        return target;
    }

    void setTarget(double expectation) {
        target = (float) expectation;
    }
}
