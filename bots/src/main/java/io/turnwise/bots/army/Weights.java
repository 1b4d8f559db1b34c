package io.turnwise.bots.army;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.turnwise.rules.Game;
import io.turnwise.rules.TypedText;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** A value for every {@link Weight}. Its text is a line {@code key=value} for each. */
public final class Weights {
    /** Users put weights of their own on the class path here, so it does not follow the package's name. */
    private static final String FOLDER = "/io/turnwise/bots/hidden/army/";

    private static final List<Weight> ALL = List.of(Weight.values());
    private static final Map<String, Weights> SHIPPED = new ConcurrentHashMap<>();

    private final double[] values;

    private Weights(double[] values) {
        this.values = values;
    }

    /** The values from before any tuning. */
    public static Weights untuned() {
        return parse("");
    }

    public static Weights shipped(Game game) {
        return SHIPPED.computeIfAbsent(fileName(game), Weights::load);
    }

    public static String fileName(Game game) {
        return game.id() + ".weights";
    }

    private static Weights load(String name) {
        try (InputStream file = Weights.class.getResourceAsStream(FOLDER + name)) {
            return file == null ? untuned() : parse(new String(file.readAllBytes(), UTF_8));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /**
     * Reads what {@link #text()} writes. A weight that is left out keeps its initial value.
     *
     * @throws IllegalArgumentException naming a line that is not a weight with a positive value
     */
    public static Weights parse(String text) {
        double[] values = ALL.stream().mapToDouble(weight -> weight.initial).toArray();
        for (String line : text.lines()
                .map(TypedText::tidy)
                .filter(line -> !line.isEmpty())
                .toList()) {
            String[] sides = line.split(" ?= ?", 2);
            int index = ALL.stream().map(Weight::key).toList().indexOf(sides[0]);
            if (index < 0
                    || sides.length < 2
                    || !sides[1].matches("\\d*\\.?\\d+")
                    || Double.parseDouble(sides[1]) == 0) {
                throw new IllegalArgumentException(TypedText.quote(line) + " is not a weight with a positive value");
            }
            values[index] = Double.parseDouble(sides[1]);
        }
        return new Weights(values);
    }

    public String text() {
        return ALL.stream()
                .map(weight -> String.format(Locale.ROOT, "%s=%.5f\n", weight.key(), of(weight)))
                .collect(Collectors.joining());
    }

    public static int count() {
        return ALL.size();
    }

    float of(Weight weight) {
        return (float) values[weight.ordinal()];
    }

    /** The factor below 1 for a weight that is a rate. */
    float decay(Weight weight) {
        return 1 / (1 + of(weight));
    }

    /** These weights, each multiplied by {@code exp(scale * direction[i])}. */
    public Weights shifted(double[] direction, double scale) {
        var shifted = new double[values.length];
        Arrays.setAll(shifted, i -> values[i] * StrictMath.exp(scale * direction[i]));
        return new Weights(shifted);
    }
}
