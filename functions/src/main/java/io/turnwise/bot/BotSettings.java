package io.turnwise.bot;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How a bot is to play.
 *
 * @param level from 1 to 10; between two levels only for an adaptive bot
 * @param seed makes its play repeat; never shown
 */
public record BotSettings(
        double level,
        int timeMs,
        @Nullable Long seed,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean adaptive) {
    public static final BotSettings DEFAULT = new BotSettings(5, 1000, null, false);
    public static final int MAX_LEVEL = 10;

    public BotSettings atLevel(double next) {
        return new BotSettings(next, timeMs, seed, adaptive);
    }

    /** A generous guess at the time that a move takes. Each level does a few times the work of the one below. */
    Duration cost() {
        return Duration.ofMillis(
                level >= MAX_LEVEL ? timeMs : Math.min(timeMs, Math.round(10 * Math.pow(3, level - 5))));
    }
}
