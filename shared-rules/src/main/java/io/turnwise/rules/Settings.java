package io.turnwise.rules;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A lawful value for each of a game's options. It is immutable, and equal to any other with the same values. */
public final class Settings {
    private final List<GameOption<?>> options;
    private final Map<String, Object> values;

    private Settings(List<GameOption<?>> options, Map<String, Object> values) {
        this.options = options;
        this.values = Collections.unmodifiableMap(values);
    }

    /** Every option at its default. */
    public static Settings defaults(List<GameOption<?>> options) {
        var values = new LinkedHashMap<String, Object>();
        options.forEach(option -> values.put(option.name(), option.defaultValue()));
        return new Settings(List.copyOf(options), values);
    }

    /**
     * These settings with some values replaced, each by one of its option's type or by the text of one. An option
     * that is at its default, and is not named, follows that default where it depends on the others.
     *
     * @throws InvalidOptionException naming the option and what it allows
     */
    public Settings with(Map<String, ?> changes) {
        var next = new LinkedHashMap<>(values);
        changes.forEach((name, value) -> next.put(name, option(name).read(value)));
        var given = new Settings(options, new LinkedHashMap<>(next));
        for (GameOption<?> option : options) {
            if (!changes.containsKey(option.name()) && get(option).equals(option.defaultUnder(this))) {
                next.put(option.name(), option.defaultUnder(given));
            }
        }
        return new Settings(options, next);
    }

    private GameOption<?> option(String name) {
        for (GameOption<?> option : options) {
            if (option.name().equals(name)) {
                return option;
            }
        }
        throw new InvalidOptionException("there is no option " + TypedText.quote(name) + "; this game has "
                + (options.isEmpty() ? "none" : String.join(", ", values.keySet())));
    }

    /** The value of one of the game's own options. */
    public <T> T get(GameOption<T> option) {
        return option.cast(Objects.requireNonNull(values.get(option.name()), option.name()));
    }

    /** Every value by its option's name, in the game's order: a {@code Boolean}, an {@code Integer}, a {@code Double} or a {@code String}. */
    public Map<String, Object> values() {
        return values;
    }

    /** The {@link #values} that are not their option's default. */
    public Map<String, Object> changed() {
        var changed = new LinkedHashMap<>(values);
        options.forEach(option -> changed.remove(option.name(), option.defaultUnder(this)));
        return Collections.unmodifiableMap(changed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Settings settings && values.equals(settings.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return values.toString();
    }
}
