package io.turnwise.rules;

import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/**
 * A set of rules for two players without chance. Implementations are immutable and are found by {@link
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

    /** Optional: what to tell a player about each of {@link Description#pieces()}, in their order. */
    default List<PieceGuide> pieceGuides() {
        return List.of();
    }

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

    /** Optional: how many {@link Position#terms} there are. Weights outlive added terms, but not changed ones. */
    default int termCount() {
        return 0;
    }

    /** What a match may set. A game that has options also overrides {@link #settings} and {@link #withSettings}. */
    default List<GameOption<?>> options() {
        return List.of();
    }

    /** The value in force of every option. The game that the service loader finds has the defaults. */
    default Settings settings() {
        return Settings.defaults(options());
    }

    /**
     * This game under settings of its own {@link #options}. Equal settings must give equal games, as bots are cached by
     * game. The id, the rules version and the class stay the same.
     */
    default Game withSettings(Settings settings) {
        return this;
    }

    /**
     * This game with some options set, each to a value of its type or to the text of one.
     *
     * @throws InvalidOptionException naming the option and what it allows
     */
    default Game with(Map<String, ?> values) {
        Settings next = settings().with(values);
        return next.equals(settings()) ? this : withSettings(next);
    }

    /** The start of a new match that names none. A game such as Chess960 draws one; its text must {@link #parse}. */
    default Position randomStart(RandomGenerator random) {
        return start();
    }

    /**
     * The notations in which a move may be typed, besides its canonical text. They are tried in order. In an open game
     * the first is the one that players read, and gives each move its label.
     */
    default List<Notation> notations() {
        return List.of();
    }

    /** Whether players may play on past a draw by repetition, lack of progress or material, so that records do. */
    default boolean recordsPlayPastDraws() {
        return false;
    }

    /** Whether the past, which a position's text does not hold, can ban a move or end the game, as ko and passes do. */
    default boolean movesDependOnPast() {
        return false;
    }

    /** Whether the second seat sees the board turned half round. Say no if it has a top and a bottom. */
    default boolean turnsBoard() {
        return true;
    }
}
