package io.turnwise.record;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A tag pair, such as {@code [Event "Hastings"]}. */
record Tag(String name, String value) {
    private static final Pattern ESCAPE = Pattern.compile("\\\\([\"\\\\])");

    /** A value is one line. */
    Tag {
        for (int i = 0; i < value.length(); i++) {
            char letter = value.charAt(i);
            if (Character.isISOControl(letter) || letter == '\u2028' || letter == '\u2029') {
                value = value.replace(letter, ' ');
            }
        }
    }

    /** A tag in a text, and the offset after it. */
    record Found(Tag tag, int end) {}

    static boolean opensAt(String text, int offset) {
        return openingQuote(text, afterName(text, afterSpaces(text, offset + 1))) >= 0;
    }

    /**
     * Null if it is malformed. Many programs escape nothing, so the value ends only at a quote before a bracket, and
     * even at an escaped one if the line has no other.
     */
    static @Nullable Found readAt(String text, int offset) {
        int nameStart = afterSpaces(text, offset + 1);
        int nameEnd = afterName(text, nameStart);
        int quote = openingQuote(text, nameEnd);
        if (quote < 0) {
            return null;
        }
        String name = text.substring(nameStart, nameEnd);
        char closingQuote = text.charAt(quote) == '"' ? '"' : '”';
        int fallback = -1;
        for (int at = quote + 1; at < text.length() && !Words.isLineBreak(text.charAt(at)); at++) {
            char letter = text.charAt(at);
            if (letter == closingQuote && afterBracket(text, at + 1) >= 0) {
                return found(name, text, quote, at);
            }
            if (letter == '\\' && ESCAPE.matcher(text).region(at, text.length()).lookingAt()) {
                at++;
                fallback = text.charAt(at) == '"' && afterBracket(text, at + 1) >= 0 ? at : fallback;
            }
        }
        return fallback < 0 ? null : found(name, text, quote, fallback);
    }

    private static Found found(String name, String text, int openingQuote, int closingQuote) {
        String escaped = text.substring(openingQuote + 1, closingQuote);
        String value =
                escaped.indexOf('\\') < 0 ? escaped : ESCAPE.matcher(escaped).replaceAll("$1");
        return new Found(new Tag(name, value), afterBracket(text, closingQuote + 1));
    }

    // Each of these gives an offset, or -1 if the text does not go on so.

    private static int afterName(String text, int from) {
        int at = from;
        while (at < text.length() && isNameLetter(text.charAt(at))) {
            at++;
        }
        return at > from ? at : -1;
    }

    private static int openingQuote(String text, int nameEnd) {
        int at = afterSpaces(text, nameEnd);
        return text.startsWith("\"", at) || text.startsWith("“", at) ? at : -1;
    }

    private static int afterBracket(String text, int from) {
        int at = afterSpaces(text, from);
        return text.startsWith("]", at) ? at + 1 : -1;
    }

    private static int afterSpaces(String text, int from) {
        int at = from;
        while (at >= 0 && at < text.length() && Words.isSpace(text.charAt(at)) && !Words.isLineBreak(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private static boolean isNameLetter(char letter) {
        return Character.isLetterOrDigit(letter) || "_+#=:.-".indexOf(letter) >= 0;
    }

    boolean hasValidName() {
        return afterName(name, 0) == name.length();
    }

    /** Programs differ in the case of a name, as in {@code SetUp} and {@code Setup}. */
    boolean is(String other) {
        return name.equalsIgnoreCase(other);
    }

    /** Whether it only holds the place of a value that is not known. */
    boolean isUnknown() {
        return value.isBlank() || value.equals("?");
    }

    /** The tag as a line of a file. */
    String line() {
        String escaped = value.replace("\\", "\\\\").replace("\"", "\\\"");
        return "[" + name + " \"" + escaped + "\"]\n";
    }
}
