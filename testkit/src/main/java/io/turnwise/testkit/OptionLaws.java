package io.turnwise.testkit;

import static io.turnwise.testkit.Law.require;
import static io.turnwise.testkit.Law.requireSame;

import io.turnwise.rules.Game;
import io.turnwise.rules.GameOption;
import io.turnwise.rules.InvalidOptionException;
import io.turnwise.rules.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The laws of options. */
final class OptionLaws {
    private static final Pattern CAMEL_CASE = Pattern.compile("[a-z][A-Za-z0-9]*");

    private OptionLaws() {}

    /** Checks the options, and gives the game under each one's other values: of a range, its two ends. */
    static List<Game> variants(Game game) {
        requireSame(
                game.options().stream().map(GameOption::name).toList(),
                List.copyOf(game.settings().values().keySet()),
                "options must have distinct names, and settings() a value for each");
        var variants = new ArrayList<Game>();
        for (GameOption<?> option : game.options()) {
            String name = option.name();
            require(CAMEL_CASE.matcher(name).matches(), "options must be named in camelCase, unlike '%s'", name);
            try {
                game.settings().with(Map.of(name, option.defaultValue()));
            } catch (InvalidOptionException refusal) {
                throw new AssertionError("an option must allow its default, but " + refusal.getMessage(), refusal);
            }
            List<?> values = option.values().isEmpty()
                    ? List.of(option.min().orElseThrow(), option.max().orElseThrow())
                    : option.values();
            for (Object value : values) {
                Settings settings = game.settings().with(Map.of(name, value));
                if (!settings.equals(game.settings())) {
                    variants.add(variant(game, settings));
                }
            }
        }
        return variants;
    }

    private static Game variant(Game game, Settings settings) {
        Game variant = game.withSettings(settings);
        requireSame(settings, variant.settings(), "withSettings must give a game that has those settings");
        requireSame(identity(game), identity(variant), "options must not change the id, the version or the class");
        require(!variant.equals(game), "other settings must give another game, unlike %s", settings);
        requireEqual(variant, game.withSettings(settings));
        requireEqual(game, variant.withSettings(game.settings()));
        return variant;
    }

    private static void requireEqual(Game one, Game other) {
        require(
                one.equals(other) && one.hashCode() == other.hashCode(),
                "equal settings must give equal games, with equal hash codes, unlike %s",
                one.settings());
    }

    private static List<Object> identity(Game game) {
        return List.of(game.id(), game.rulesVersion(), game.getClass());
    }
}
