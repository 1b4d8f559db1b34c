package io.turnwise.training.nnue;

import io.turnwise.bots.nnue.Features;
import io.turnwise.rules.Position;
import io.turnwise.rules.TermList;
import java.nio.ByteBuffer;

/** A position, and what it turned out to be worth. */
final class Sample {
    private final byte[] states;
    private final char[] terms;
    private final byte side;
    private float target;

    Sample(Features features, Position position) {
        states = new byte[features.slots()];
        for (int slot = 0; slot < states.length; slot++) {
            states[slot] = (byte) Math.min(features.state(position, slot), 255);
        }
        var listed = new TermList();
        position.terms(listed);
        terms = new char[listed.size()];
        for (int i = 0; i < terms.length; i++) {
            terms[i] = (char) listed.get(i);
        }
        side = (byte) position.toMove().ordinal();
    }

    /** The sample that {@link #write} wrote. */
    Sample(Features features, ByteBuffer in) {
        side = in.get();
        target = in.getFloat();
        states = new byte[features.slots()];
        in.get(states);
        terms = new char[Byte.toUnsignedInt(in.get())];
        for (int i = 0; i < terms.length; i++) {
            terms[i] = in.getChar();
        }
    }

    int bytes() {
        return 2 + Float.BYTES + states.length + Character.BYTES * terms.length;
    }

    void write(ByteBuffer out) {
        out.put(side).putFloat(target).put(states).put((byte) terms.length);
        for (char term : terms) {
            out.putChar(term);
        }
    }

    int state(int slot) {
        return Byte.toUnsignedInt(states[slot]);
    }

    int terms() {
        return terms.length;
    }

    int term(int index) {
        return terms[index];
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
