package io.turnwise.sgf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a file into text. This has to come before scanning, as a multi-byte character may end in the byte of ']'. */
final class SgfBytes {
    /** Only after a node's start or a value's end, so that a comment's or a name's text cannot pass for it. */
    private static final Pattern DECLARATION =
            Pattern.compile("[;\\]]\\s*+C[a-z]*+A[a-z]*+\\s*+\\[\\s*+([A-Za-z0-9][\\w.:+-]{0,39})\\s*+]");

    /** Windows programs declare the national standard and write their own extension of it. */
    private static final Map<String, String> EXTENSIONS = Map.of(
            "GB2312",
            "GB18030",
            "GBK",
            "GB18030",
            "Shift_JIS",
            "windows-31j",
            "EUC-KR",
            "x-windows-949",
            "Big5",
            "x-windows-950");

    private SgfBytes() {}

    /** Goes by a byte-order mark, then {@code CA}, then strict UTF-8, then ISO-8859-1. */
    static String decode(byte[] bytes) {
        String latin = new String(bytes, ISO_8859_1);
        if (latin.startsWith("\u00EF\u00BB\u00BF")) {
            return new String(bytes, 3, bytes.length - 3, UTF_8);
        }
        if (latin.startsWith("\u00FF\u00FE\0\0") || latin.startsWith("\0\0\u00FE\u00FF")) {
            return new String(bytes, Charset.forName("UTF-32"));
        }
        if (latin.startsWith("\u00FF\u00FE") || latin.startsWith("\u00FE\u00FF")) {
            return new String(bytes, StandardCharsets.UTF_16);
        }
        if (bytes.length >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
            return new String(bytes, bytes[0] == 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE);
        }
        Optional<Charset> declared = declared(latin);
        Optional<Charset> extended =
                declared.map(charset -> EXTENSIONS.get(charset.name())).flatMap(SgfBytes::named);
        return declared.flatMap(charset -> strictly(bytes, charset))
                .or(() -> strictly(bytes, UTF_8))
                .orElseGet(() -> new String(bytes, extended.orElse(ISO_8859_1)));
    }

    /** A declaration that could be read as ASCII cannot truly be UTF-16, whatever it says. */
    private static Optional<Charset> declared(String latin) {
        Matcher declaration = DECLARATION.matcher(latin);
        return declaration.find()
                ? named(declaration.group(1)).filter(charset -> new String(new byte[] {'(', ';'}, charset).equals("(;"))
                : Optional.empty();
    }

    private static Optional<Charset> named(String name) {
        return Charset.isSupported(name) ? Optional.of(Charset.forName(name)) : Optional.empty();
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
