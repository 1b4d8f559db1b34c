package io.turnwise.sgf;

import static java.util.Objects.requireNonNullElse;

import io.turnwise.rules.Game;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.TypedText;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The properties that say which game a record holds, where it starts and how it ended. */
final class Header {
    static final String START_POSITION = "XP";
    static final String REDACTED = "XR";

    private static final Pattern RULES = Pattern.compile("([a-z0-9-]+)/(\\d{1,9})");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

    private Header() {}

    static String tag(Seat seat) {
        return seat == Seat.FIRST ? "W" : "B";
    }

    static void identify(Node root, Game game) {
        root.set("FF", "4");
        root.set("CA", "UTF-8");
        // Zero is our own convention: a record without GM would declare itself to be Go.
        root.set("GM", "0");
        root.set("RU", game.id() + "/" + game.rulesVersion());
        root.set("AP", "Turnwise:1");
        game.sgfProperties().forEach(root::set);
    }

    /** Sets a property whose value is one line of any text. */
    static void label(Node root, String name, String text) {
        root.set(name, CONTROL.matcher(text).replaceAll(" "));
    }

    /** The rules version that a record of this game declares, if any. {@code RU} is trusted over {@code GM}. */
    static OptionalInt rulesVersion(String text, Node root, Game game) {
        Matcher rules = RULES.matcher(requireNonNullElse(root.text("RU"), "").strip());
        if (rules.matches()) {
            if (!rules.group(1).equals(game.id())) {
                throw anotherGame(text, root, TypedText.quote(rules.group(1)), game);
            }
            return OptionalInt.of(Integer.parseInt(rules.group(2)));
        }
        String named = requireNonNullElse(root.text("GM"), "");
        boolean fits = Stream.of(
                        "",
                        "0",
                        game.sgfProperties().getOrDefault("GM", "0"),
                        game.id(),
                        game.description().name())
                .anyMatch(name -> letters(name).equals(letters(named)));
        if (!fits) {
            throw anotherGame(text, root, "game " + TypedText.quote(named), game);
        }
        return OptionalInt.empty();
    }

    private static String letters(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    private static SgfException anotherGame(String text, Node root, String found, Game wanted) {
        return SgfException.at(text, root.offset(), "this is a record of " + found + ", not of " + wanted.id());
    }

    static @Nullable String resultText(@Nullable Result result) {
        if (result == null) {
            return null;
        }
        if (result.winner() == null) {
            return "0";
        }
        return tag(result.winner())
                + switch (result.reason()) {
                    case RESIGNATION -> "+R";
                    case TIMEOUT -> "+T";
                    default -> "+";
                };
    }

    /** The ending that {@code RE} declares for a game that its moves did not end. A forfeit counts as resigning. */
    static @Nullable Result declaredResult(String value) {
        String text = value.strip().toUpperCase(Locale.ROOT);
        if (text.equals("0") || text.equals("DRAW")) {
            return Result.draw(Result.Reason.AGREEMENT);
        }
        if (!text.startsWith("W+") && !text.startsWith("B+")) {
            return null;
        }
        return Result.win(
                text.startsWith("W") ? Seat.FIRST : Seat.SECOND,
                text.startsWith("T", 2) ? Result.Reason.TIMEOUT : Result.Reason.RESIGNATION);
    }
}
