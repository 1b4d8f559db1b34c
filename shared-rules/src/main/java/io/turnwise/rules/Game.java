package io.turnwise.rules;

import java.util.List;
import java.util.Map;

/**
 * A set of rules for two players without chance. Implementations are stateless and are found by {@link
 * java.util.ServiceLoader}.
 *
 * <p>A released rules version never changes what it accepts. A correction is a second implementation with the same id
 * and a higher version, and old matches replay under the old one.
 */
public interface Game {
    /** The game's name in URLs and records, in kebab-case. */
    String id();

    default int rulesVersion() {
        return 1;
    }

    Description description();

    DrawRules drawRules();

    /** A new position at the usual start. */
    Position start();

    /**
     * A new position, without history, from the text that {@link Position#text()} writes.
     *
     * @throws InvalidPositionException if the text is malformed or no game may start from it
     */
    Position parse(String text);

    /** The root properties that SGF has for this game, such as {@code SZ}, or {@code GM} where it has a number. */
    default Map<String, String> sgfProperties() {
        return Map.of();
    }

    /** Optional: symmetries of the rules, which let a bot learn from fewer games. Their combinations are implied. */
    default List<Symmetry> symmetries() {
        return List.of();
    }
}
