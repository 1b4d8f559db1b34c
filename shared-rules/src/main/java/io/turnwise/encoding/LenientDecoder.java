package io.turnwise.encoding;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;

/**
 * Decodes a charset that extends ASCII so that a bad byte spoils only itself; the JDK's own replacement may swallow the
 * bracket after it. The byte is read as Windows-1252. That contains Latin-1, the default of both SGF and PGN, which
 * programs write whatever they declare, and which large collections mix with UTF-8.
 */
final class LenientDecoder extends CharsetDecoder {
    private static final Charset WESTERN = Charset.forName("windows-1252");

    private final CharsetDecoder strict;

    LenientDecoder(Charset charset) {
        super(charset, 1, 2);
        strict = charset.newDecoder();
        // For a character that the end of the file cuts off.
        onMalformedInput(CodingErrorAction.REPLACE);
    }

    @Override
    protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
        CoderResult result = strict.decode(in, out, false);
        while (result.isError()) {
            if (!out.hasRemaining()) {
                return CoderResult.OVERFLOW;
            }
            int end = in.position() + result.length();
            do {
                out.put(new String(new byte[] {in.get()}, WESTERN));
            } while (in.position() < end && in.get(in.position()) < 0 && out.hasRemaining());
            result = strict.decode(in, out, false);
        }
        return result;
    }
}
