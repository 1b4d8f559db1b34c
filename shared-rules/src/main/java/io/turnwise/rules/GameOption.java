package io.turnwise.rules;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Something in a game's rules that a match may set, such as {@code chess960}. A game keeps each as a constant.
 *
 * @param <T> the type of its values
 */
public final class GameOption<T> {
    private static final Pattern WHOLE_NUMBER = Pattern.compile("[+-]?[0-9]{1,18}(\\.0{1,18})?");

    /** The type of an option's values, named as in JSON Schema. */
    public enum Type {
        BOOLEAN,
        INTEGER,
        STRING
    }

    private final String name;
    private final Class<T> javaType;
    private final T defaultValue;
    private final List<T> values;
    private final int min;
    private final int max;

    private GameOption(String name, Class<T> javaType, T defaultValue, List<T> values, int min, int max) {
        this.name = name;
        this.javaType = javaType;
        this.defaultValue = defaultValue;
        this.values = values;
        this.min = min;
        this.max = max;
    }

    public static GameOption<Boolean> flag(String name, boolean defaultValue) {
        return new GameOption<>(name, Boolean.class, defaultValue, List.of(false, true), 0, 0);
    }

    /** A whole number from {@code min} to {@code max}, both included. */
    public static GameOption<Integer> range(String name, int defaultValue, int min, int max) {
        return new GameOption<>(name, Integer.class, defaultValue, List.of(), min, max);
    }

    /** One of some words, among which is the default. */
    public static GameOption<String> choice(String name, String defaultValue, List<String> values) {
        return new GameOption<>(name, String.class, defaultValue, List.copyOf(values), 0, 0);
    }

    /** Its name in requests and records, in camelCase. */
    public String name() {
        return name;
    }

    public Type type() {
        if (javaType == Boolean.class) {
            return Type.BOOLEAN;
        }
        return javaType == Integer.class ? Type.INTEGER : Type.STRING;
    }

    public T defaultValue() {
        return defaultValue;
    }

    /** Every value that it may have; empty for a range. */
    public List<T> values() {
        return values;
    }

    /** The lowest value of a range. */
    public OptionalInt min() {
        return type() == Type.INTEGER ? OptionalInt.of(min) : OptionalInt.empty();
    }

    /** The highest value of a range. */
    public OptionalInt max() {
        return type() == Type.INTEGER ? OptionalInt.of(max) : OptionalInt.empty();
    }

    T cast(Object value) {
        return javaType.cast(value);
    }

    /** The value that was meant by one of the right type, or by its text. */
    T read(@Nullable Object given) {
        String text = TypedText.tidy(String.valueOf(given));
        if (type() == Type.INTEGER) {
            if (WHOLE_NUMBER.matcher(text).matches()) {
                long number = new BigDecimal(text).longValue();
                if (number >= min && number <= max) {
                    return cast((int) number);
                }
            }
            throw refusal(String.format(Locale.ROOT, "a whole number from %d to %d", min, max), text);
        }
        List<String> words = values.stream().map(String::valueOf).toList();
        return values.stream()
                .filter(value -> given != null && String.valueOf(value).equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> refusal(String.join(" or ", words), text));
    }

    private InvalidOptionException refusal(String wanted, String given) {
        return new InvalidOptionException(
                "the option " + name + " must be " + wanted + ", not " + TypedText.quote(given));
    }

    @Override
    public String toString() {
        return name;
    }
}
