package io.turnwise.rules;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** Moves and positions as people type and paste them. */
public final class TypedText {
    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
    private static final Pattern DASHES = Pattern.compile("[\\p{Pd}\\u2212]");
    private static final int QUOTED_LENGTH = 40;

    private TypedText() {}

    /** The text with plain characters for their look-alikes, single spaces, and none at either end. */
    public static String tidy(String typed) {
        String text = Normalizer.normalize(typed, Normalizer.Form.NFKC);
        text = INVISIBLE.matcher(text).replaceAll("");
        text = DASHES.matcher(text).replaceAll("-");
        return SPACES.matcher(text).replaceAll(" ").strip();
    }

    /** The text in quotes for an error message, cut short if it is long. */
    public static String quote(String typed) {
        return typed.codePointCount(0, typed.length()) <= QUOTED_LENGTH
                ? "'" + typed + "'"
                : "'" + typed.substring(0, typed.offsetByCodePoints(0, QUOTED_LENGTH)) + "...'";
    }
}
