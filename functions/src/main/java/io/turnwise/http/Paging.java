package io.turnwise.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.platform.Json;
import io.turnwise.store.Page;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code ?cursor=} and {@code ?limit=} of a list, and its answer. */
public record Paging(@Nullable String past, int limit) {
    private static final int DEFAULT_LIMIT = 25;
    private static final int MAX_LIMIT = 100;
    private static final String MARK = "1:";
    private static final Pattern POSITION = Pattern.compile(MARK + "[!-~]{1,200}");

    public static Paging of(Request request) {
        return new Paging(
                request.query("cursor").optional(Paging::position).orElse(null),
                request.query("limit")
                        .optional(limit -> limit.number(1, MAX_LIMIT))
                        .orElse(DEFAULT_LIMIT));
    }

    /** A page of a list that is all in memory, by rising position. */
    public <T> Page<T> slice(List<T> all, Function<T, String> position) {
        List<T> rest = all.stream()
                .filter(item -> past == null || position.apply(item).compareTo(past) > 0)
                .sorted(Comparator.comparing(position))
                .toList();
        return rest.size() <= limit
                ? new Page<>(rest, null)
                : new Page<>(rest.subList(0, limit), position.apply(rest.get(limit - 1)));
    }

    public static <T> Response answer(Page<T> page, Function<T, JsonNode> show) {
        return Response.ok(show(page, show));
    }

    public static <T> ObjectNode show(Page<T> page, Function<T, JsonNode> show) {
        ObjectNode body = Json.object();
        body.putArray("items").addAll(page.items().stream().map(show).toList());
        String next = page.next();
        return body.put("nextCursor", next == null ? null : cursor(next));
    }

    private static String cursor(String position) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString((MARK + position).getBytes(UTF_8));
    }

    private static String position(Field cursor) {
        String decoded;
        try {
            decoded = new String(Base64.getUrlDecoder().decode(cursor.text()), UTF_8);
        } catch (IllegalArgumentException malformed) {
            decoded = "";
        }
        if (!POSITION.matcher(decoded).matches()) {
            throw cursor.invalid("is not a nextCursor that this API gave");
        }
        return decoded.substring(MARK.length());
    }
}
