package io.turnwise.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.platform.Call;
import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Json;
import java.io.IOException;
import java.net.URLDecoder;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** An HTTP request, free of the gateway's form. */
public final class Request {
    public static final int MAX_BODY_BYTES = 256 * 1024;

    private final String method;
    private final String path;
    private final String rawQuery;
    private final Map<String, String> headers;
    private final byte[] body;
    private final Call call;
    private final Set<String> queriesRead = new HashSet<>();
    private Map<String, String> pathParameters = Map.of();

    /** The path has been decoded, by the gateway, and the query has not. Header names are in lower case. */
    public Request(String method, String path, String rawQuery, Map<String, String> headers, byte[] body, Call call) {
        this.method = method;
        this.path = path;
        this.rawQuery = rawQuery;
        this.headers = headers;
        this.body = body;
        this.call = call;
    }

    public String method() {
        return method;
    }

    public Call call() {
        return call;
    }

    public Instant arrivedAt() {
        return call.arrivedAt();
    }

    public List<String> segments() {
        return List.of(path.split("/", -1));
    }

    /** Names the parts of the path, once its route is known. */
    public void bind(Map<String, String> parameters) {
        pathParameters = parameters;
    }

    public Map<String, String> pathParameters() {
        return pathParameters;
    }

    public String path(String parameter) {
        return requireNonNull(pathParameters.get(parameter), parameter);
    }

    public Optional<String> header(String lowerCaseName) {
        return Optional.ofNullable(headers.get(lowerCaseName));
    }

    /** A query parameter. An empty one counts as absent. */
    public Field query(String name) {
        queriesRead.add(name);
        String found = null;
        for (String pair : rawQuery.split("&", -1)) {
            if (pair.startsWith(name + "=") && pair.length() > name.length() + 1) {
                if (found != null) {
                    throw ErrorCode.INVALID_REQUEST.because("?" + name + " is given more than once");
                }
                found = decode(pair.substring(name.length() + 1));
            }
        }
        return Field.ofQuery(name, found);
    }

    /** The names, as they were sent, of the query parameters that nobody has asked for. */
    public List<String> unreadQueries() {
        return Stream.of(rawQuery.split("&", -1))
                .map(pair -> pair.split("=", 2)[0])
                .filter(name -> !name.isEmpty() && !queriesRead.contains(name))
                .distinct()
                .toList();
    }

    public byte[] body() {
        return body;
    }

    /** The body as a JSON object that has no field but these, whatever its {@code Content-Type}. */
    public Field json(String... knownFields) {
        return Field.ofBody(tree()).object(knownFields);
    }

    /** The body as JSON. An empty one is an empty object. */
    public JsonNode tree() {
        try {
            JsonNode tree = Json.parse(body);
            return tree.isMissingNode() ? Json.object() : tree;
        } catch (StreamConstraintsException excess) {
            throw ErrorCode.INVALID_REQUEST.because(
                    "the body is nested more than " + Json.MAX_DEPTH + " deep, or has an overlong name or number");
        } catch (JsonProcessingException malformed) {
            JsonLocation at = requireNonNullElse(malformed.getLocation(), JsonLocation.NA);
            String cause = malformed.getOriginalMessage().split(":| \\(", 2)[0];
            throw ErrorCode.INVALID_REQUEST.because(
                    "the body is not JSON: " + cause + " at line " + at.getLineNr() + ", column " + at.getColumnNr());
        } catch (IOException | NumberFormatException malformed) {
            throw ErrorCode.INVALID_REQUEST.because("the body is not JSON: it has a broken character or number");
        }
    }

    /** Undoes a URL's escapes. */
    public static String decode(String encoded) {
        try {
            return URLDecoder.decode(encoded, UTF_8);
        } catch (IllegalArgumentException malformed) {
            throw ErrorCode.INVALID_REQUEST.because("the URL has a '%' that starts no escape");
        }
    }
}
