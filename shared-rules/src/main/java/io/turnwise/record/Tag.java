package io.turnwise.record;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A tag pair, such as {@code [Event "Hastings"]}. */
record Tag(String name, String value) {
    private static final String NAME = "\\w[\\w+#=:.-]{0,254}+";
    private static final Pattern VALID_NAME = Pattern.compile(NAME);
    private static final Pattern OPENING = Pattern.compile("\\[\\h*+(" + NAME + ")\\h*+[\"“]");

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
        return OPENING.matcher(text).region(offset, text.length()).lookingAt();
    }

    /**
     * Null if it is malformed. Many programs escape nothing, so the value ends only at a quote before a bracket, and
     * even at an escaped one if the line has no other.
     */
    static @Nullable Found readAt(String text, int offset) {
        Matcher opening = OPENING.matcher(text).region(offset, text.length());
        if (!opening.lookingAt()) {
            return null;
        }
        char closingQuote = text.charAt(opening.end() - 1) == '"' ? '"' : '”';
        var value = new StringBuilder(32);
        int fallbackLength = 0;
        int fallbackEnd = -1;
        for (int at = opening.end(); at < text.length() && !Words.isLineBreak(text.charAt(at)); at++) {
            char letter = text.charAt(at);
            if (letter == closingQuote && afterBracket(text, at + 1) >= 0) {
                return new Found(new Tag(opening.group(1), value.toString()), afterBracket(text, at + 1));
            }
            if (letter == '\\' && (text.startsWith("\"", at + 1) || text.startsWith("\\", at + 1))) {
                letter = text.charAt(++at);
                if (letter == '"' && afterBracket(text, at + 1) >= 0) {
                    fallbackLength = value.length();
                    fallbackEnd = afterBracket(text, at + 1);
                }
            }
            value.append(letter);
        }
        return fallbackEnd < 0
                ? null
                : new Found(new Tag(opening.group(1), value.substring(0, fallbackLength) + '\\'), fallbackEnd);
    }

    private static int afterBracket(String text, int from) {
        int at = from;
        while (text.startsWith(" ", at) || text.startsWith("\t", at)) {
            at++;
        }
        return text.startsWith("]", at) ? at + 1 : -1;
    }

    boolean hasValidName() {
        return VALID_NAME.matcher(name).matches();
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
