package io.turnwise.training;

import java.time.Duration;

/** How much of a training's time has gone. */
public final class TrainingClock {
    private final long start = System.nanoTime();
    private final Duration time;

    public TrainingClock(Duration time) {
        this.time = time;
    }

    /** From 0 to 1. */
    public double progress() {
        return Math.min(1, (System.nanoTime() - start) / Math.max(1.0, (double) time.toNanos()));
    }
}
