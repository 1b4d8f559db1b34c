package io.turnwise.record;

import static java.util.Map.entry;

import io.turnwise.sgf.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Numeric annotation glyphs. A move's strength is kept as SGF keeps it, and any other glyph in {@code XG}. */
final class Glyphs {
    private static final String OTHERS = "XG";
    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,3}");
    private static final Set<String> REDUNDANT = Set.of("e.p.", "e.p", "ep", "+", "++", "#");

    private record Strength(String number, String suffix, String property, String value) {}

    private static final List<Strength> STRENGTHS = List.of(
            new Strength("1", "!", "TE", "1"),
            new Strength("2", "?", "BM", "1"),
            new Strength("3", "!!", "TE", "2"),
            new Strength("4", "??", "BM", "2"),
            new Strength("5", "!?", "IT", ""),
            new Strength("6", "?!", "DO", ""));

    private static final Map<String, String> SYMBOLS = Map.ofEntries(
            entry("!", "1"),
            entry("?", "2"),
            entry("!!", "3"),
            entry("??", "4"),
            entry("!?", "5"),
            entry("?!", "6"),
            entry("□", "7"),
            entry("=", "10"),
            entry("∞", "13"),
            entry("+=", "14"),
            entry("+/=", "14"),
            entry("⩲", "14"),
            entry("=+", "15"),
            entry("=/+", "15"),
            entry("⩱", "15"),
            entry("+/-", "16"),
            entry("±", "16"),
            entry("-/+", "17"),
            entry("∓", "17"),
            entry("+-", "18"),
            entry("-+", "19"),
            entry("N", "146"));

    private static final int LONGEST_SYMBOL = 3;

    private Glyphs() {}

    static boolean isNumber(String text) {
        return NUMBER.matcher(text).matches();
    }

    /** The number of the glyph that a symbol stands for, if it is one. */
    static @Nullable String number(String symbol) {
        return SYMBOLS.get(symbol);
    }

    /** Whether a character is a glyph by itself, even with no space around it. */
    static boolean isSign(char letter) {
        return letter > '~' && SYMBOLS.containsKey(String.valueOf(letter));
    }

    /** Whether a word only repeats what the move before it shows, such as a check. */
    static boolean isRedundant(String word) {
        return REDUNDANT.contains(word);
    }

    /** Gives a node the symbol that ends its move's word, as in {@code Nf3!?}, and returns the rest. */
    static String takeSuffix(String word, Node node) {
        if (Character.isLetterOrDigit(word.charAt(word.length() - 1))) {
            return word;
        }
        for (int end = Math.max(2, word.length() - LONGEST_SYMBOL); end < word.length(); end++) {
            String number = number(word.substring(end));
            if (number != null) {
                add(node, number);
                return word.substring(0, end);
            }
        }
        return word;
    }

    static void add(Node node, String number) {
        Strength strength = strength(number);
        if (strength != null && STRENGTHS.stream().allMatch(any -> node.text(any.property()) == null)) {
            node.set(strength.property(), strength.value());
        } else {
            node.addText(OTHERS, number);
        }
    }

    /** The numbers of a node's glyphs, its strength first. */
    static List<String> of(Node node) {
        var numbers = new ArrayList<String>(0);
        for (Strength strength : STRENGTHS) {
            if (strength.value().equals(node.text(strength.property()))) {
                numbers.add(strength.number());
            }
        }
        node.texts(OTHERS).stream().filter(Glyphs::isNumber).forEach(numbers::add);
        return numbers;
    }

    /** The marks that stand for a move's strength; null for any other glyph. */
    static @Nullable String suffix(String number) {
        Strength strength = strength(number);
        return strength == null ? null : strength.suffix();
    }

    private static @Nullable Strength strength(String number) {
        return STRENGTHS.stream()
                .filter(strength -> strength.number().equals(number))
                .findFirst()
                .orElse(null);
    }
}
