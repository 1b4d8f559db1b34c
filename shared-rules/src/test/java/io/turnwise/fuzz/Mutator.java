package io.turnwise.fuzz;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.random.RandomGenerator;

/** Damages texts in small random ways, so that most of each still gets past a parser's first checks. */
final class Mutator {
    private static final List<String> SGF_TOKENS = List.of(
            "(",
            ")",
            ";",
            "[",
            "]",
            "\\",
            ":",
            "(;",
            "()",
            "\n",
            "\r",
            "\\\r\n",
            " ",
            "/",
            "-",
            "x",
            "0",
            "1",
            "9",
            "10",
            "99999999999",
            "-1",
            "\0",
            "\uFEFF",
            "\u00A0",
            "\uD83C\uDFB2",
            "\uD83C",
            "\u0130",
            "\u0663",
            "\uFF11",
            "ß",
            "–",
            "W[]",
            ";B[?]",
            "RE[W+]",
            "RE[0]",
            "RE[B+T]",
            "XP[",
            "XR[1]",
            "RU[",
            "GM[5]",
            "SZ[8]",
            "AB[aa]",
            "PL[W]",
            "PL[B]",
            ";C[x]",
            "(;)",
            "CA[Shift_JIS]",
            "CA[UTF-16]",
            "CA[ISO-2022-JP]",
            "CA[x-JISAutoDetect]",
            "CA[IBM037]");

    private final RandomGenerator random;
    private final List<String> tokens;

    Mutator(RandomGenerator random) {
        this(random, SGF_TOKENS);
    }

    /** @param tokens pieces of the format, to insert */
    Mutator(RandomGenerator random, List<String> tokens) {
        this.random = random;
        this.tokens = tokens;
    }

    /** @param donor another text of the same kind, to borrow from */
    String mutate(String original, String donor) {
        var text = new StringBuilder(original);
        do {
            int from = random.nextInt(text.length() + 1);
            int next = Math.min(text.length(), from + 1);
            int to = Math.min(text.length(), from + random.nextInt(12));
            switch (random.nextInt(9)) {
                case 0 -> text.delete(from, to);
                case 1 -> text.insert(from, slice(donor, 30));
                case 2 -> text.replace(from, next, Character.toString(random.nextInt(32, 127)));
                case 3 -> text.insert(from, pick(tokens));
                case 4 -> text.insert(text.indexOf("]", from) + 1, pick(tokens));
                case 5 ->
                    text.replace(
                            from, to, donor.substring(Math.min(from, donor.length()), Math.min(to, donor.length())));
                case 6 -> text.replace(from, next, slice(donor, 1));
                case 7 -> text.replace(from, next, flipCase(text.substring(from, next)));
                default -> swap(text, from, random.nextInt(text.length() + 1));
            }
        } while (random.nextInt(3) == 0);
        return text.toString();
    }

    /** The text as a file in some encoding, now and then with a byte gone wrong. */
    byte[] save(String text) {
        String charset = pick(List.of("UTF-8", "UTF-8", "UTF-8", "UTF-16", "UTF-16LE", "Shift_JIS", "ISO-8859-1"));
        byte[] file = text.getBytes(Charset.forName(charset));
        if (file.length > 0 && random.nextInt(8) == 0) {
            file[random.nextInt(file.length)] = (byte) random.nextInt(256);
        }
        return file;
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String slice(String text, int longest) {
        int from = random.nextInt(text.length());
        return text.substring(from, Math.min(text.length(), from + 1 + random.nextInt(longest)));
    }

    private static String flipCase(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return lower.equals(text) ? text.toUpperCase(Locale.ROOT) : lower;
    }

    private static void swap(StringBuilder text, int one, int other) {
        if (Math.max(one, other) < text.length()) {
            char letter = text.charAt(one);
            text.setCharAt(one, text.charAt(other));
            text.setCharAt(other, letter);
        }
    }
}
