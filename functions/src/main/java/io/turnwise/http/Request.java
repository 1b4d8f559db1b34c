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
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An HTTP request, free of the gateway's form. */
public final class Request {
    public static final int MAX_BODY_BYTES = 256 * 1024;

    private final String method;
    private final String rawPath;
    private final String rawQuery;
    private final Map<String, String> headers;
    private final byte[] body;
    private final Call call;
    private Map<String, String> pathParameters = Map.of();

    /** Header names are in lower case. */
    public Request(
            String method, String rawPath, String rawQuery, Map<String, String> headers, byte[] body, Call call) {
        this.method = method;
        this.rawPath = rawPath;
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

    /** The decoded parts of the path. */
    public List<String> segments() {
        return Arrays.stream(rawPath.split("/", -1))
                .map(part -> decode(part.replace("+", "%2B")))
                .toList();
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

    private static String decode(String encoded) {
        try {
            return URLDecoder.decode(encoded, UTF_8);
        } catch (IllegalArgumentException malformed) {
            throw ErrorCode.INVALID_REQUEST.because("the URL has a '%' that starts no escape");
        }
    }
}
