package io.turnwise.api;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Objects;

/** What browsers load: the board element, and the page to play on. The module {@code web} bundles them. */
final class WebAssets {
    private static final String EMBED_SCRIPT = read("embed.js");
    private static final String PAGE_SCRIPT = read("page.js");
    private static final String PAGE_STYLE = read("page.css");
    private static final String PAGE = read("index.html")
            .replace("<link rel=\"stylesheet\" href=\"page.css\">", "<style>" + PAGE_STYLE + "</style>")
            .replace(
                    "<script type=\"module\" src=\"main.js\"></script>",
                    "<script type=\"module\">" + PAGE_SCRIPT + "</script>");

    // A deployment's WebSocket is on a host of its own.
    private static final String PAGE_POLICY = String.join(
            "; ",
            "default-src 'none'",
            "script-src 'self' " + hashSource(PAGE_SCRIPT),
            "style-src " + hashSource(PAGE_STYLE),
            "img-src data:",
            "connect-src 'self' ws: wss:",
            "base-uri 'none'",
            "form-action 'none'",
            "frame-ancestors 'none'");

    private WebAssets() {}

    /** The module script that defines {@code <turnwise-board>}. */
    static String embedScript() {
        return EMBED_SCRIPT;
    }

    /** The page, with its script and style inside. */
    static String page() {
        return PAGE;
    }

    /** The {@code Content-Security-Policy} to send with {@link #page()}. */
    static String pagePolicy() {
        return PAGE_POLICY;
    }

    private static String read(String name) {
        try (InputStream in = WebAssets.class.getResourceAsStream("/io/turnwise/web/" + name)) {
            return new String(Objects.requireNonNull(in, name).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String hashSource(String text) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(hash) + "'";
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
