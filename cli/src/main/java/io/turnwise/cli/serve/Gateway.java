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
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.Promise;

/** Turns each request into API Gateway's event, and calls the function that is deployed. */
final class Gateway extends Handler.Abstract {
    /** With the limit on bodies, this bounds the memory that requests can take while they are handled. */
    private static final int CONCURRENT_CALLS = 48;

    private static final Duration LONGEST_QUEUE = Duration.ofMillis(500);

    private final HttpFunction function;
    private final PageKey pageKey;
    private final ConnectionLimits limits;
    private final Semaphore permits = new Semaphore(CONCURRENT_CALLS, true);

    /** An answer as it goes on the wire. */
    private record Answer(int status, Map<String, String> headers, ByteBuffer body) {
        static Answer of(io.turnwise.http.Response response) {
            return new Answer(
                    response.status(),
                    response.headers(),
                    ByteBuffer.wrap(response.body().getBytes(UTF_8)));
        }

        static Answer of(Refusal refusal) {
            return of(Api.withCommonHeaders(Problem.response(refusal)));
        }

        static Answer of(APIGatewayV2HTTPResponse reply) {
            return new Answer(
                    reply.getStatusCode(),
                    reply.getHeaders(),
                    ByteBuffer.wrap(
                            reply.getIsBase64Encoded()
                                    ? Base64.getDecoder().decode(reply.getBody())
                                    : reply.getBody().getBytes(UTF_8)));
        }

        void send(Response response, Callback callback) {
            response.setStatus(status);
            headers.forEach(response.getHeaders()::put);
            response.write(true, body, callback);
        }
    }

    Gateway(HttpFunction function, PageKey pageKey, ConnectionLimits limits) {
        this.function = function;
        this.pageKey = pageKey;
        this.limits = limits;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        Connection connection = request.getConnectionMetaData().getConnection();
        limits.touch(connection);
        Callback finished = Callback.from(() -> limits.release(connection), callback);
        Consumer<byte[]> respond = body -> {
            limits.release(connection);
            try {
                Answer answer = answer(request, body);
                limits.hold(connection, answer.body().capacity());
                answer.send(response, finished);
            } catch (InterruptedException | RuntimeException failure) {
                finished.failed(failure);
            }
        };
        new BodyReader(request, size -> limits.hold(connection, size), Promise.from(respond, finished::failed)).run();
        return true;
    }

    /** Answers a request that Jetty refused, or that failed outside the function. */
    static boolean answerMalformed(Request request, Response response, Callback callback) {
        Refusal refusal = switch (response.getStatus()) {
            case 413, 414, 431 -> ErrorCode.TOO_LARGE.because("the URL and the headers are too long");
            case 500 -> ErrorCode.INTERNAL.because("the request could not be handled");
            default -> ErrorCode.INVALID_REQUEST.because("the request is not well-formed HTTP");
        };
        Answer.of(refusal).send(response, callback);
        return true;
    }

    private Answer answer(Request request, byte[] body) throws InterruptedException {
        var headers = new HashMap<String, String>();
        for (HttpField header : request.getHeaders()) {
            headers.merge(
                    header.getLowerCaseName(),
                    requireNonNullElse(header.getValue(), ""),
                    (first, second) -> first + "," + second);
        }
        String path = request.getHttpURI().getPath();
        if (path.equals(PageKey.PATH)) {
            return Answer.of(pageKey.answer(
                    request.getMethod(), request.getConnectionMetaData().getProtocol(), headers));
        }
        try {
            return call(Invocation.httpEvent(
                    request.getMethod(),
                    Invocation.decodePath(path),
                    requireNonNullElse(request.getHttpURI().getQuery(), ""),
                    headers,
                    body));
        } catch (Refusal refusal) {
            return Answer.of(refusal);
        }
    }

    private Answer call(APIGatewayV2HTTPEvent event) throws InterruptedException {
        event.getRequestContext().setTimeEpoch(System.currentTimeMillis());
        if (!permits.tryAcquire(LONGEST_QUEUE.toMillis(), TimeUnit.MILLISECONDS)) {
            throw ErrorCode.UNAVAILABLE
                    .because("the server is busy; nothing was changed")
                    .retryAfter(LONGEST_QUEUE);
        }
        try {
            return Answer.of(function.answer(
                    event,
                    new Invocation(Long.toHexString(ThreadLocalRandom.current().nextLong()))));
        } finally {
            permits.release();
        }
    }
}
