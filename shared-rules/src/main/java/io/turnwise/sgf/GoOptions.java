package io.turnwise.sgf;

import static java.util.Objects.requireNonNullElse;

import io.turnwise.rules.Game;
import io.turnwise.rules.InvalidOptionException;
import io.turnwise.rules.TypedText;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Go's options as {@code SZ}, {@code KM}, {@code HA} and {@code RU}. */
final class GoOptions {
    private static final int MAX_HANDICAP = 9;
    private static final Pattern NUMBER = Pattern.compile("[+-]?([0-9]{1,9}(\\.[0-9]{0,18})?|\\.[0-9]{1,18})");
    private static final Pattern BY_TERRITORY = Pattern.compile("\\s*(japanese|korean|jpn?|kr)\\b");

    private GoOptions() {}

    static Game read(RecordText text, Node root, Game game) {
        String size = Header.hoist(root, "SZ").replaceFirst("^(\\d+) ?: ?\\1$", "$1");
        int stones = handicapStones(root);
        Game sized = with(text, root, game, "SZ", Map.of("size", size.isEmpty() ? "19" : size));
        return with(
                text,
                root,
                sized,
                "KM",
                Map.of("komi", komi(root), "handicap", stones <= MAX_HANDICAP ? stones : 0, "scoring", scoring(root)));
    }

    private static Game with(RecordText text, Node root, Game game, String property, Map<String, ?> values) {
        try {
            return game.with(values);
        } catch (InvalidOptionException refusal) {
            throw SgfException.at(text, root.offset(), "in " + property + ", " + refusal.getMessage());
        }
    }

    /** How many stones {@code HA} speaks of. A handicap of one is only the first move. */
    static int handicapStones(Node root) {
        String stones = Header.hoist(root, "HA");
        return stones.matches("0*([2-9]|[1-9][0-9])") ? Integer.parseInt(stones) : 0;
    }

    private static String komi(Node root) {
        String written = Header.hoist(root, "KM").replace(',', '.');
        if (!NUMBER.matcher(written).matches()) {
            return written.isEmpty() ? "0" : written;
        }
        var komi = new BigDecimal(written);
        // Fox writes hundredths. No game has a komi that large, so its files are known even after an editor saved them.
        boolean fox = root.texts("AP").stream().anyMatch(name -> name.startsWith("foxwq"));
        if (!written.contains(".") && Math.abs(komi.intValue()) >= (fox ? 25 : 150) && komi.intValue() % 25 == 0) {
            komi = komi.movePointLeft(2);
        }
        // Chinese counting states komi in stones, each of which is two points: 3.75 is 7.5.
        boolean inStones = Math.abs(komi.doubleValue() % 0.5) == 0.25;
        return (inStones ? komi.add(komi) : komi).toPlainString();
    }

    private static String scoring(Node root) {
        String rules = TypedText.tidy(requireNonNullElse(root.text("RU"), "")).toLowerCase(Locale.ROOT);
        return BY_TERRITORY.matcher(rules).lookingAt() ? "territory" : "area";
    }

    /** The name of the rules stays as it was read, if it counts as the game does. */
    static void write(Node root, Game game) {
        Map<String, Object> options = game.settings().values();
        Object scoring = options.get("scoring");
        if (!root.has("RU") || !scoring(root).equals(scoring)) {
            root.set("RU", "territory".equals(scoring) ? "Japanese" : "Chinese");
        }
        root.set("KM", String.valueOf(options.get("komi")));
        // An HA[0] that was read stays, or one further down the tree would take its place.
        if (handicapStones(root) <= MAX_HANDICAP && (root.has("HA") || hasHandicap(game))) {
            root.set("HA", String.valueOf(options.get("handicap")));
        }
    }

    static boolean hasHandicap(Game game) {
        return game.settings().changed().containsKey("handicap");
    }
}
