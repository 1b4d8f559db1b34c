package io.turnwise.sgf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.IllegalCharsetNameException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a file into text. This has to come before scanning, as a multi-byte character may end in the byte of ']'. */
final class SgfBytes {
    private static final Pattern DECLARATION =
            Pattern.compile("(?<![A-Z])C[a-z]{0,8}A[a-z]{0,8}\\s{0,8}\\[\\s{0,8}([\\w.:+-]{1,40})\\s{0,8}]");

    private SgfBytes() {}

    /** Goes by a byte-order mark, then {@code CA}, then strict UTF-8, then ISO-8859-1. */
    static String decode(byte[] bytes) {
        String latin = new String(bytes, ISO_8859_1);
        if (latin.startsWith("\u00EF\u00BB\u00BF")) {
            return new String(bytes, 3, bytes.length - 3, UTF_8);
        }
        if (latin.startsWith("\u00FF\u00FE") || latin.startsWith("\u00FE\u00FF")) {
            return new String(bytes, StandardCharsets.UTF_16);
        }
        if (bytes.length >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
            return new String(bytes, bytes[0] == 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE);
        }
        return declared(latin)
                .flatMap(charset -> strictly(bytes, charset))
                .or(() -> strictly(bytes, UTF_8))
                .orElse(latin);
    }

    /** A declaration that could be read as ASCII cannot truly be UTF-16, whatever it says. */
    private static Optional<Charset> declared(String latin) {
        Matcher declaration = DECLARATION.matcher(latin);
        try {
            return declaration.find() && Charset.isSupported(declaration.group(1))
                    ? Optional.of(Charset.forName(declaration.group(1)))
                            .filter(charset -> new String(new byte[] {'(', ';'}, charset).equals("(;"))
                    : Optional.empty();
        } catch (IllegalCharsetNameException unknown) {
            return Optional.empty();
        }
    }

    private static Optional<String> strictly(byte[] bytes, Charset charset) {
        try {
            return Optional.of(
                    charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException malformed) {
            return Optional.empty();
        }
    }
}
