package io.turnwise.platform;

import java.time.Duration;
import java.time.Instant;

/** The wall clock. It is injected, so that tests need not sleep. */
public interface Time {
    Time SYSTEM = new Time() {
        @Override
        public Instant now() {
            return Instant.ofEpochMilli(System.currentTimeMillis());
        }

        @Override
        public void sleep(Duration duration) {
            try {
                Thread.sleep(duration.toMillis());
            } catch (InterruptedException stopping) {
                Thread.currentThread().interrupt();
                throw new IllegalStateException("interrupted while waiting", stopping);
            }
        }
    };

    /** The present moment, to the millisecond. */
    Instant now();

    void sleep(Duration duration);
}
