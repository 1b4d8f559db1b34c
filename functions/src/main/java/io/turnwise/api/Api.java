package io.turnwise.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.turnwise.auth.Authenticator;
import io.turnwise.auth.Caller;
import io.turnwise.http.Problem;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Log;
import io.turnwise.platform.Refusal;
import io.turnwise.platform.Secrets;
import io.turnwise.record.RecordException;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.InvalidOptionException;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.sgf.SgfException;
import io.turnwise.store.StoreUnavailable;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Takes a request to its route, and turns whatever comes back or is thrown into the contract's answer. */
public final class Api {
    private static final Map<String, String> ALWAYS = Map.of(
            "Access-Control-Allow-Origin", "*",
            "Access-Control-Expose-Headers", "ETag, Retry-After, Idempotent-Replayed, Location, Turnwise-Ignored",
            "X-Content-Type-Options", "nosniff",
            "Cache-Control", "private, no-cache");
    private static final Response PREFLIGHT = Response.noContent()
            .with("Access-Control-Allow-Methods", "GET, POST, PUT, DELETE")
            .with("Access-Control-Allow-Headers", "Authorization, Content-Type, Idempotency-Key, If-None-Match")
            .with("Access-Control-Max-Age", "7200");
    private static final Pattern MATCH_ID = Pattern.compile("\\w{24}");

    private static final int MAX_IGNORED_NAMED = 20;
    private static final int MAX_IGNORED_LENGTH = 64;

    private final List<Route> routes;
    private final Authenticator authenticator;
    private final Log log;

    Api(List<Route> routes, Authenticator authenticator, Log log) {
        this.routes = routes;
        this.authenticator = authenticator;
        this.log = log;
    }

    public List<Route> routes() {
        return routes;
    }

    public Response handle(Request request) {
        long started = System.nanoTime();
        var ids = new HashMap<String, String>();
        ids.put("requestId", request.call().id());
        Response response;
        try {
            response = request.method().equals("OPTIONS") ? PREFLIGHT : dispatch(request, ids);
        } catch (RuntimeException failure) {
            response = Problem.response(refusal(failure, ids));
        }
        ids.put("status", Integer.toString(response.status()));
        log.measure(
                "request",
                ids,
                Map.of("RequestMs", (System.nanoTime() - started) / 1e6, "Faults", response.status() >= 500 ? 1 : 0));
        return withCommonHeaders(response);
    }

    /** Adds CORS and the other headers that every answer has. */
    public static Response withCommonHeaders(Response response) {
        var headers = new HashMap<>(ALWAYS);
        headers.putAll(response.headers());
        return new Response(response.status(), headers, response.body());
    }

    private Response dispatch(Request request, Map<String, String> ids) {
        String method = request.method().equals("HEAD") ? "GET" : request.method();
        List<String> segments = request.segments();
        var allowed = new StringJoiner(", ");
        for (Route route : routes) {
            Optional<Map<String, String>> parameters = route.match(segments);
            if (parameters.isPresent() && route.method().equals(method)) {
                request.bind(parameters.get());
                return handle(route, request, ids);
            }
            parameters.ifPresent(fitting -> allowed.add(route.method()));
        }
        if (allowed.length() == 0) {
            throw ErrorCode.NOT_FOUND.because("there is no such route; /v1/openapi.json lists them");
        }
        return Problem.response(ErrorCode.METHOD_NOT_ALLOWED.because("this route takes " + allowed))
                .with("Allow", allowed.toString());
    }

    private Response handle(Route route, Request request, Map<String, String> ids) {
        ids.put("route", route.key());
        // Only what has an id's form is logged: a client may put anything in a path, a token too.
        Optional.ofNullable(request.pathParameters().get("match"))
                .filter(MATCH_ID.asMatchPredicate())
                .ifPresent(match -> ids.put("match", match));
        if (request.body().length > Request.MAX_BODY_BYTES) {
            throw ErrorCode.TOO_LARGE.because("a body may take at most " + Request.MAX_BODY_BYTES + " bytes");
        }
        Caller caller = route.audience() == Audience.EVERYONE
                ? new Caller.Anonymous()
                : authenticator.identifyBearer(
                        request.header("authorization").orElse(null),
                        request.pathParameters().get("match"));
        caller.ownSite().ifPresent(site -> ids.put("site", site));
        route.audience().admit(caller);
        Response response = namingIgnored(request, route.handler().handle(request, caller));
        return route.method().equals("GET") ? conditional(request, response) : response;
    }

    /** A mistyped filter would otherwise pass for no filter. A name is the client's own text, so it is escaped. */
    private static Response namingIgnored(Request request, Response response) {
        String names = request.unreadQueries().stream()
                .limit(MAX_IGNORED_NAMED)
                .map(name -> URLEncoder.encode(name.substring(0, Math.min(name.length(), MAX_IGNORED_LENGTH)), UTF_8))
                .collect(Collectors.joining(", "));
        return names.isEmpty() ? response : response.with("Turnwise-Ignored", names);
    }

    /** The tag is a digest of the very bytes that this viewer gets, so it can tell nothing that they do not. */
    private static Response conditional(Request request, Response response) {
        String tag = '"' + Secrets.digest(response.body()) + '"';
        Response tagged = response.with("ETag", tag).with("Vary", "Authorization, Accept-Encoding");
        boolean known = request.header("if-none-match")
                .filter(tags -> tags.contains(tag) || tags.strip().equals("*"))
                .isPresent();
        return known ? new Response(304, tagged.headers(), "") : tagged;
    }

    private Refusal refusal(RuntimeException failure, Map<String, String> ids) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        String detail = String.valueOf(failure.getMessage());
        if (failure instanceof IllegalMoveException illegal) {
            Refusal refusal = ErrorCode.ILLEGAL_MOVE.because(detail);
            illegal.ply().ifPresent(ply -> refusal.with("ply", ply));
            return refusal;
        }
        if (failure instanceof InvalidPositionException) {
            return ErrorCode.INVALID_POSITION.because(detail);
        }
        if (failure instanceof SgfException sgf) {
            return ErrorCode.INVALID_SGF
                    .because(detail)
                    .with("line", sgf.line())
                    .with("column", sgf.column());
        }
        if (failure instanceof RecordException record) {
            return ErrorCode.INVALID_RECORD
                    .because(detail)
                    .with("line", record.line())
                    .with("column", record.column());
        }
        if (failure instanceof InvalidOptionException) {
            return ErrorCode.INVALID_REQUEST.because(detail);
        }
        log.error("a request failed", ids, failure);
        return failure instanceof StoreUnavailable
                ? ErrorCode.UNAVAILABLE.because(detail).retryAfter(Duration.ofSeconds(1))
                : ErrorCode.INTERNAL.because(
                        "something went wrong on our side; the log has it as request " + ids.get("requestId"));
    }
}
