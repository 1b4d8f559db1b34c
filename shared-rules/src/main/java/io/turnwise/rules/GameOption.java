package io.turnwise.rules;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Something in a game's rules that a match may set, such as {@code chess960}. A game keeps each as a constant.
 *
 * @param <T> the type of its values
 */
public final class GameOption<T> {
    private static final Pattern WHOLE_NUMBER = Pattern.compile("[+-]?[0-9]{1,18}(\\.0{1,18})?");
    private static final Pattern HALVES = Pattern.compile("[+-]?[0-9]{1,18}(\\.[05]0{0,17})?");

    /** The type of an option's values, named as in JSON Schema. */
    public enum Type {
        BOOLEAN,
        INTEGER,
        STRING,
        NUMBER
    }

    private final String name;
    private final Class<T> javaType;
    private final T defaultValue;
    private final List<T> values;
    private final int min;
    private final int max;
    private final Function<Settings, T> defaultUnder;

    private GameOption(String name, Class<T> javaType, T defaultValue, List<T> values, int min, int max) {
        this(name, javaType, defaultValue, values, min, max, settings -> defaultValue);
    }

    private GameOption(
            String name,
            Class<T> javaType,
            T defaultValue,
            List<T> values,
            int min,
            int max,
            Function<Settings, T> defaultUnder) {
        this.defaultUnder = defaultUnder;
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

    /** A multiple of a half from {@code min} to {@code max}, both included. */
    public static GameOption<Double> halves(String name, double defaultValue, int min, int max) {
        return new GameOption<>(name, Double.class, defaultValue, List.of(), min, max);
    }

    /** One of some whole numbers, among which is the default. */
    public static GameOption<Integer> oneOf(String name, int defaultValue, List<Integer> values) {
        return new GameOption<>(name, Integer.class, defaultValue, List.copyOf(values), 0, 0);
    }

    /** One of some words, among which is the default. */
    public static GameOption<String> choice(String name, String defaultValue, List<String> values) {
        return new GameOption<>(name, String.class, defaultValue, List.copyOf(values), 0, 0);
    }

    /**
     * This option with a default that follows other options, whose own defaults must be fixed. When those are at
     * theirs, it must be {@link #defaultValue()}.
     */
    public GameOption<T> withDefault(Function<Settings, T> under) {
        return new GameOption<>(name, javaType, defaultValue, values, min, max, under);
    }

    /** Its name in requests and records, in camelCase. */
    public String name() {
        return name;
    }

    public Type type() {
        if (javaType == Boolean.class) {
            return Type.BOOLEAN;
        }
        if (javaType == Double.class) {
            return Type.NUMBER;
        }
        return javaType == Integer.class ? Type.INTEGER : Type.STRING;
    }

    public T defaultValue() {
        return defaultValue;
    }

    T defaultUnder(Settings settings) {
        return defaultUnder.apply(settings);
    }

    /** Every value that it may have; empty for a range. */
    public List<T> values() {
        return values;
    }

    /** The lowest value of a range. */
    public OptionalInt min() {
        return values.isEmpty() ? OptionalInt.of(min) : OptionalInt.empty();
    }

    /** The highest value of a range. */
    public OptionalInt max() {
        return values.isEmpty() ? OptionalInt.of(max) : OptionalInt.empty();
    }

    T cast(Object value) {
        return javaType.cast(value);
    }

    /** The value that was meant by one of the right type, or by its text. */
    T read(@Nullable Object given) {
        String text = TypedText.tidy(String.valueOf(given));
        if (values.isEmpty()) {
            return readRange(text);
        }
        List<String> words = values.stream().map(String::valueOf).toList();
        String meant = WHOLE_NUMBER.matcher(text).matches() && type() == Type.INTEGER
                ? new BigDecimal(text).toBigInteger().toString()
                : text;
        return values.stream()
                .filter(value -> given != null && String.valueOf(value).equalsIgnoreCase(meant))
                .findFirst()
                .orElseThrow(() -> refusal(String.join(" or ", words), text));
    }

    private T readRange(String text) {
        boolean whole = type() == Type.INTEGER;
        if ((whole ? WHOLE_NUMBER : HALVES).matcher(text).matches()) {
            double number = new BigDecimal(text).doubleValue();
            if (number >= min && number <= max) {
                return whole ? cast((int) number) : cast(number);
            }
        }
        String kind = whole ? "a whole number" : "a multiple of 0.5";
        throw refusal(String.format(Locale.ROOT, "%s from %d to %d", kind, min, max), text);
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
