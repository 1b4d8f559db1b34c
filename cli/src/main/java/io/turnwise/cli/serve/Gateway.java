package io.turnwise.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPResponse;
import io.turnwise.api.Api;
import io.turnwise.http.Problem;
import io.turnwise.lambda.HttpFunction;
import io.turnwise.lambda.Invocation;
import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Turns each request into API Gateway's event, and calls the function that is deployed. */
final class Gateway extends Handler.Abstract {
    /** With the limit on bodies, this bounds the memory that requests can take. */
    private static final int CONCURRENT_CALLS = 48;

    private static final Duration LONGEST_QUEUE = Duration.ofMillis(500);

    /** An oversize body is read on to this size, or its sender would get a broken pipe and not our answer. */
    private static final long MAX_DISCARDED_BYTES = 10 << 20;

    private final HttpFunction function;
    private final PageKey pageKey;
    private final Semaphore permits = new Semaphore(CONCURRENT_CALLS, true);

    Gateway(HttpFunction function, PageKey pageKey) {
        this.function = function;
        this.pageKey = pageKey;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback)
            throws IOException, InterruptedException {
        var headers = new HashMap<String, String>();
        for (HttpField header : request.getHeaders()) {
            headers.merge(
                    header.getLowerCaseName(),
                    requireNonNullElse(header.getValue(), ""),
                    (first, second) -> first + "," + second);
        }
        String path = request.getHttpURI().getPath();
        if (path.equals(PageKey.PATH)) {
            return send(
                    pageKey.answer(
                            request.getMethod(), request.getConnectionMetaData().getProtocol(), headers),
                    response,
                    callback);
        }
        try {
path = Invocation.decodePath(path);
} catch (Refusal malformed) {
return refuse(malformed, response, callback);
}
APIGatewayV2HTTPEvent event = Invocation.httpEvent(
                request.getMethod(),
                path,
                requireNonNullElse(request.getHttpURI().getQuery(), ""),
                headers,
                body(request));
        event.getRequestContext().setTimeEpoch(System.currentTimeMillis());

        if (!permits.tryAcquire(LONGEST_QUEUE.toMillis(), TimeUnit.MILLISECONDS)) {
            return refuse(
                    ErrorCode.UNAVAILABLE
                            .because("the server is busy; nothing was changed")
                            .retryAfter(LONGEST_QUEUE),
                    response,
                    callback);
        }
        APIGatewayV2HTTPResponse reply;
        try {
            reply = function.answer(
                    event,
                    new Invocation(Long.toHexString(ThreadLocalRandom.current().nextLong())));
        } finally {
            permits.release();
        }
        byte[] body = reply.getIsBase64Encoded()
                ? Base64.getDecoder().decode(reply.getBody())
                : reply.getBody().getBytes(UTF_8);
        return send(reply.getStatusCode(), reply.getHeaders(), body, response, callback);
    }

    /** Answers a request that Jetty refused, or that failed outside the function. */
    static boolean answerMalformed(Request request, Response response, Callback callback) {
        Refusal refusal = switch (response.getStatus()) {
            case 413, 414, 431 -> ErrorCode.TOO_LARGE.because("the URL and the headers are too long");
            case 500 -> ErrorCode.INTERNAL.because("the request could not be handled");
            default -> ErrorCode.INVALID_REQUEST.because("the request is not well-formed HTTP");
        };
        return refuse(refusal, response, callback);
    }

    /** At most one byte more than a body may have, which is enough for the function to refuse it. */
    private static byte[] body(Request request) throws IOException {
        int limit = io.turnwise.http.Request.MAX_BODY_BYTES;
        try (InputStream in = Content.Source.asInputStream(request)) {
            long declared = request.getLength();
            byte[] body = in.readNBytes(declared >= 0 && declared <= limit ? (int) declared + 1 : limit + 1);
            long discarded = 0;
            for (long skipped = body.length > limit ? 1 : 0;
                    skipped > 0 && discarded < MAX_DISCARDED_BYTES;
                    discarded += skipped) {
                skipped = in.skip(limit);
            }
            return body;
        }
    }

    private static boolean refuse(Refusal refusal, Response response, Callback callback) {
        return send(Api.withCommonHeaders(Problem.response(refusal)), response, callback);
    }

    private static boolean send(io.turnwise.http.Response answer, Response response, Callback callback) {
        return send(answer.status(), answer.headers(), answer.body().getBytes(UTF_8), response, callback);
    }

    private static boolean send(
            int status, Map<String, String> headers, byte[] body, Response response, Callback callback) {
        response.setStatus(status);
        headers.forEach(response.getHeaders()::put);
        response.write(true, ByteBuffer.wrap(body), callback);
        return true;
    }
}
