package io.turnwise.cli.serve;

import io.turnwise.http.Problem;
import io.turnwise.http.Response;
import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Json;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Gives the site key to our own page on loopback, and to no other page. The answer has no CORS headers; the origin has
 * to be our own; and the host has to be a loopback name, or a stranger's domain could be pointed at 127.0.0.1.
 */
final class PageKey {
    static final String PATH = "/local/key";

    private static final Pattern LOOPBACK_HOST =
            Pattern.compile("(localhost|127(\\.\\d{1,3}){3}|\\[(::1|0:0:0:0:0:0:0:1)])(:\\d+)?");
    private static final List<String> PROXY_HEADERS =
            List.of("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-real-ip");

    private final @Nullable String key;

    PageKey(@Nullable String key) {
        this.key = key;
    }

    Response answer(String method, String protocol, Map<String, String> headers) {
        String host = headers.getOrDefault("host", "");
        boolean proxied = protocol.equals("HTTP/1.0") || PROXY_HEADERS.stream().anyMatch(headers::containsKey);
        boolean ownPage = method.equals("POST")
                && LOOPBACK_HOST.matcher(host).matches()
                && ("http://" + host).equals(headers.get("origin"));
        if (key == null || proxied || !ownPage) {
            return Problem.response(
                    ErrorCode.FORBIDDEN.because("only this server's own page, on loopback, is given the key"));
        }
        return Response.ok(Json.object().put("key", key)).with("Cache-Control", "no-store");
    }
}
