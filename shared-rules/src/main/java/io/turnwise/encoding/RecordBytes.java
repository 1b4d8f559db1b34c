package io.turnwise.encoding;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * Decodes a record by what is stated: a byte-order mark, the caller's charset, or SGF's {@code CA}. Where nothing is, it
 * asks a detector. This has to come before scanning, as a multi-byte character may end in the byte of a bracket.
 */
public final class RecordBytes {
    /** How much of a file decides its charset. */
    private static final int HEAD = 1 << 20;

    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final String BAD_BYTE = "\uFFFD";

    /** Only after a node's start or a value's end, so that a comment's or a name's text cannot pass for it. */
    private static final Pattern DECLARATION =
            Pattern.compile("[;\\]]\\s*+C[a-z]*+A[a-z]*+\\s*+\\[\\s*+([A-Za-z0-9][\\w.:+-]{0,39})\\s*+]");

    /** Windows programs declare the national standard and write their own extension of it. */
    private static final Map<String, String> WINDOWS_EXTENSIONS = Map.ofEntries(
            Map.entry("GB2312", "GB18030"),
            Map.entry("GBK", "GB18030"),
            Map.entry("Shift_JIS", "windows-31j"),
            Map.entry("EUC-KR", "x-windows-949"),
            Map.entry("Big5", "x-windows-950"));

    private RecordBytes() {}

    /**
     * The text of a whole file, without its byte-order mark.
     *
     * @param stated the charset that came with the file, as in a Content-Type
     */
    public static String decode(byte[] file, @Nullable Charset stated) {
        try (Reader reader = open(new ByteArrayInputStream(file), stated)) {
            var text = new StringWriter(file.length);
            reader.transferTo(text);
            return text.toString();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** As {@link #decode}, for a file of any length. Its first megabyte decides the charset. */
    public static Reader open(InputStream file, @Nullable Charset stated) throws IOException {
        byte[] head = file.readNBytes(HEAD);
        Charset charset = charset(head, stated);
        var bytes = new SequenceInputStream(new ByteArrayInputStream(head), file);
        var text = new PushbackReader(
                extendsAscii(charset)
                        ? new InputStreamReader(bytes, new LenientDecoder(charset))
                        : new InputStreamReader(bytes, charset));
        int first = text.read();
        if (first >= 0 && first != BYTE_ORDER_MARK) {
            text.unread(first);
        }
        return text;
    }

    private static Charset charset(byte[] head, @Nullable Charset stated) throws IOException {
        Optional<Charset> known =
                marked(head).or(() -> Optional.ofNullable(stated)).or(() -> declared(head));
        Charset charset = known.isPresent() ? known.get() : detected(head);
        return named(WINDOWS_EXTENSIONS.get(charset.name()))
                .filter(extension -> !fits(head, charset))
                .orElse(charset);
    }

    /** A record begins with an ASCII character, whose zero byte marks UTF-16 as surely as a byte-order mark does. */
    private static Optional<Charset> marked(byte[] head) {
        Optional<Charset> marked = named(UniversalDetector.detectCharsetFromBOM(head));
        if (marked.isEmpty() && head.length >= 2 && (head[0] == 0) != (head[1] == 0)) {
            return Optional.of(head[0] == 0 ? UTF_16BE : UTF_16LE);
        }
        return marked;
    }

    /** An editor that saves a file again as UTF-8 leaves its {@code CA} behind, so one that cannot be true is void. */
    private static Optional<Charset> declared(byte[] head) {
        Matcher declaration = DECLARATION.matcher(new String(head, ISO_8859_1));
        return named(declaration.find() ? declaration.group(1) : null)
                .filter(RecordBytes::extendsAscii)
                .filter(charset -> fits(head, charset) || !fits(head, UTF_8));
    }

    /** An accent or two is too little for the detector, which takes "Größe" for Greek; LenientDecoder reads those. */
    private static Charset detected(byte[] head) throws IOException {
        return new String(head, UTF_8).contains(BAD_BYTE.repeat(3))
                ? named(UniversalDetector.detectCharset(new ByteArrayInputStream(head)))
                        .orElse(UTF_8)
                : UTF_8;
    }

    private static boolean extendsAscii(Charset charset) {
        return new String(new byte[] {'(', ';'}, charset).equals("(;");
    }

    private static boolean fits(byte[] bytes, Charset charset) {
        return !new String(bytes, charset).contains(BAD_BYTE);
    }

    private static Optional<Charset> named(@Nullable String name) {
        return name != null && Charset.isSupported(name) ? Optional.of(Charset.forName(name)) : Optional.empty();
    }
}
