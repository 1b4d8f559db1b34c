package io.turnwise.search;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.http.Field;
import io.turnwise.platform.Json;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How a bot is to play.
 *
 * @param level from 1 to 10; between two levels only for an adaptive bot
 * @param seed makes its play repeat; never shown
 */
public record BotSettings(
        double level, int timeMs, @Nullable Long seed, boolean adaptive) {
    public static final BotSettings DEFAULT = new BotSettings(5, 1000, null, false);
    public static final int MAX_LEVEL = 10;

    public static BotSettings read(Field bot) {
        bot.object("level", "timeMs", "seed", "adaptive");
        boolean adaptive = bot.get("adaptive").isSet();
        if (adaptive && bot.get("level").isPresent()) {
            throw bot.get("level").invalid("cannot be given to an adaptive bot, which chooses its own");
        }
        return new BotSettings(
                bot.get("level")
                        .optional(level -> (double) level.number(1, MAX_LEVEL))
                        .orElse(DEFAULT.level),
                timeMs(bot.get("timeMs")),
                bot.get("seed").optional(Field::number).orElse(null),
                adaptive);
    }

    public static int timeMs(Field field) {
        return field.optional(time -> time.number(10, 10_000)).orElse(DEFAULT.timeMs);
    }

    public BotSettings atLevel(double next) {
        return new BotSettings(next, timeMs, seed, adaptive);
    }

    /** A generous guess at the time that a move takes. Each level does a few times the work of the one below. */
    Duration cost() {
        return Duration.ofMillis(
                level >= MAX_LEVEL ? timeMs : Math.min(timeMs, Math.round(10 * Math.pow(3, level - 5))));
    }

    public ObjectNode show() {
        ObjectNode shown = adaptive
                ? Json.object().put("adaptive", true).put("strength", level)
                : Json.object().put("level", (int) level);
        return shown.put("timeMs", timeMs);
    }
}
