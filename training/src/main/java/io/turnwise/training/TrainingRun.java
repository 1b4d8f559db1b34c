package io.turnwise.training;

import io.turnwise.rules.Game;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * What the user asked of {@code train}.
 *
 * @param directory exists, and takes all that the training writes
 * @param settings the method's own, from {@code --set NAME=VALUE}
 */
public record TrainingRun(
        Game game,
        Path directory,
        Duration time,
        long seed,
        int threads,
        Map<String, String> settings,
        TrainingListener listener) {

    /** A setting that is a whole number. */
    public int setting(String name, int fallback) {
        String text = settings.get(name);
        if (text != null && !text.matches("\\d{1,9}")) {
            throw new IllegalArgumentException("the setting " + name + " must be a whole number, not '" + text + "'");
        }
        return text == null ? fallback : Integer.parseInt(text);
    }

    /** Refuses any setting but these. */
    public void allowSettings(String... names) {
        for (String name : settings.keySet()) {
            if (!List.of(names).contains(name)) {
                throw new IllegalArgumentException(
                        "there is no setting '" + name + "'; this method has " + List.of(names));
            }
        }
    }
}
