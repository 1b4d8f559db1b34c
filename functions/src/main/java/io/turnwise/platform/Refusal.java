package io.turnwise.platform;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Why a request was not carried out. Its message is fit to show to the caller. */
public final class Refusal extends RuntimeException {
    private final ErrorCode code;
    private final Map<String, Long> facts = new LinkedHashMap<>();
    private @Nullable Duration retryAfter;

    Refusal(ErrorCode code, String detail) {
        super(detail, null, false, false);
        this.code = code;
    }

    /** Adds a fact that programs can act on. */
    public Refusal with(String name, long value) {
        facts.put(name, value);
        return this;
    }

    public Refusal retryAfter(Duration wait) {
        retryAfter = wait;
        return this;
    }

    public ErrorCode code() {
        return code;
    }

    public Map<String, Long> facts() {
        return facts;
    }

    public Optional<Duration> retryAfter() {
        return Optional.ofNullable(retryAfter);
    }
}
