package io.turnwise.sgf;

import static java.util.Objects.requireNonNullElse;

import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.Seat;
import io.turnwise.rules.TypedText;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The properties that say which game a record holds. */
final class Header {
    static final String START_POSITION = "XP";
    static final String REDACTED = "XR";

    /** The properties that describe a whole game, and not one of its moves. */
    private static final Set<String> OF_THE_GAME =
            Set.of("FF CA GM RU AP SZ ST XO XP XR XE AN BR BT CP DT EV GC GN ON OT PB PC PW RE RO SO TM US WR WT"
                    .split(" ", -1));

    private static final Pattern RULES = Pattern.compile("([a-z0-9-]+)(?: ?/ ?(.*))?");
    private static final Pattern VERSION = Pattern.compile("[0-9]{1,9}");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

    private Header() {}

    static String tag(Seat seat) {
        return seat == Seat.FIRST ? "W" : "B";
    }

    static void identify(Node root, Game game) {
        root.set("FF", "4");
        root.set("CA", "UTF-8");
        root.set("AP", "Turnwise:1");
        game.sgfProperties().forEach(root::set);
    }

    /** Sets a property whose value is one line of any text. */
    static void label(Node root, String name, String text) {
        root.set(name, CONTROL.matcher(text).replaceAll(" "));
    }

    /** Gives a first node that holds a move, as Dagaz's does, a root above it. */
    static Node splitOff(Node first) {
        var root = new Node(first.offset());
        first.properties().stream()
                .filter(property -> OF_THE_GAME.contains(property.name()))
                .forEach(root.properties()::add);
        first.properties().removeAll(root.properties());
        root.add(first);
        return root;
    }

    /**
     * The rules version that a record of this game declares, if any. {@code RU} is trusted over {@code GM} and {@code
     * SZ}, unless it is some other program's text.
     */
    static OptionalInt rulesVersion(RecordText text, Node root, Game game) {
        Matcher rules = RULES.matcher(hoist(root, "RU"));
        if (rules.matches()) {
            String id = rules.group(1);
            String version = rules.group(2);
            boolean numbered = version != null && VERSION.matcher(version).matches();
            if (id.equals(game.id())) {
                if (version != null && !numbered) {
                    throw SgfException.at(text, root.offset(), TypedText.quote(version) + " is no rules version");
                }
                return numbered ? OptionalInt.of(Integer.parseInt(version)) : OptionalInt.empty();
            }
            if (numbered || Games.find(id).isPresent()) {
                throw anotherGame(text, root, TypedText.quote(id), game);
            }
        }
        checkGameAndSize(text, root, game);
        return OptionalInt.empty();
    }

    private static void checkGameAndSize(RecordText text, Node root, Game game) {
        Map<String, String> ours = game.sgfProperties();
        String named = requireNonNullElse(root.text("GM"), "");
        if (Stream.of(
                        "",
                        "0",
                        ours.getOrDefault("GM", "0"),
                        game.id(),
                        game.description().name())
                .noneMatch(name -> letters(name).equals(letters(named)))) {
            throw anotherGame(text, root, "game " + TypedText.quote(named), game);
        }
        String size = requireNonNullElse(root.text("SZ"), "").strip();
        String wanted = ours.getOrDefault("SZ", size);
        if (!size.isEmpty()
                && !size.equals(wanted)
                && !Style.of(game).choosesSize()
                && !size.equals(wanted + ":" + wanted)) {
            throw anotherGame(text, root, "a game of size " + TypedText.quote(size), game);
        }
    }

    /** Game information may stand anywhere on the main line. Moves it to the root, and gives it in tidy lower case. */
    static String hoist(Node root, String name) {
        for (Node node = root; node != null; node = node.next()) {
            String value = node.text(name);
            if (value != null) {
                node.set(name, null);
                root.set(name, value);
                return TypedText.tidy(value).toLowerCase(Locale.ROOT);
            }
        }
        return "";
    }

    private static String letters(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    private static SgfException anotherGame(RecordText text, Node root, String found, Game wanted) {
        return SgfException.at(text, root.offset(), "this is a record of " + found + ", not of " + wanted.id());
    }
}
