package io.turnwise.harness;

import io.turnwise.platform.Time;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicReference;

/** A clock that moves only when it is told to, or slept on. */
public final class TestTime implements Time {
    private final AtomicReference<Instant> now = new AtomicReference<>(Instant.parse("2027-01-01T00:00:00Z"));

    @Override
    public Instant now() {
        return now.get();
    }

    @Override
    public void sleep(Duration duration) {
        now.updateAndGet(time -> time.plus(duration));
    }

    public void passSeconds(long seconds) {
        sleep(Duration.ofSeconds(seconds));
    }
}
