package io.turnwise.picture;

import java.util.Locale;

/** Writes text into XML. */
final class Xml {
    private static final int REPLACEMENT = 0xFFFD;

    private Xml() {}

    /** Makes any text safe as content or in a quoted attribute. A character that XML forbids becomes U+FFFD. */
    static String escape(String text) {
        var out = new StringBuilder(text.length());
        text.codePoints().forEach(point -> {
            switch (point) {
                case '&' -> out.append("&amp;");
                case '<' -> out.append("&lt;");
                case '>' -> out.append("&gt;");
                case '"' -> out.append("&quot;");
                case '\t', '\n', '\r' -> out.append(' ');
                default -> out.appendCodePoint(isAllowed(point) ? point : REPLACEMENT);
            }
        });
        return out.toString();
    }

    /** Fills in a template with digits that do not depend on the machine's locale. */
    @SuppressWarnings("AnnotateFormatMethod") // The annotation's library is not a dependency.
    static String format(String template, Object... values) {
        return String.format(Locale.ROOT, template, values);
    }

    private static boolean isAllowed(int point) {
        return (point >= ' ' && point < Character.MIN_SURROGATE)
                || (point > Character.MAX_SURROGATE && point <= REPLACEMENT)
                || Character.isSupplementaryCodePoint(point);
    }
}
