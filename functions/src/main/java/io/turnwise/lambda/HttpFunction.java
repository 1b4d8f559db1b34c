package io.turnwise.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPResponse;
import io.turnwise.api.Api;
import io.turnwise.api.Service;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import io.turnwise.platform.Call;
import io.turnwise.platform.Time;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/** Answers the HTTP API's events, in payload format 2.0. */
public final class HttpFunction implements RequestStreamHandler {
    private static final int WORTH_COMPRESSING = 4096;
    private static final Pattern ACCEPTS_GZIP = Pattern.compile("\\bgzip\\b(?!\\s*;\\s*q=0(\\.0*)?\\s*(,|$))");

    private final Api api;
    private final Time time;

    /** The deployed function. */
    public HttpFunction() {
        this(DeployedEnvironment.primed(Priming::requests));
    }

    HttpFunction(Environment environment) {
        this(environment.service());
    }

    public HttpFunction(Service service) {
        api = service.api();
        time = service.platform().time();
    }

    @Override
    public void handleRequest(InputStream event, OutputStream response, Context context) throws IOException {
        GatewayJson.write(answer(GatewayJson.read(event), context), response);
    }

    public APIGatewayV2HTTPResponse answer(APIGatewayV2HTTPEvent event, Context context) {
        Request request = request(event, context);
        return reply(request, api.handle(request));
    }

    private Request request(APIGatewayV2HTTPEvent event, Context context) {
        APIGatewayV2HTTPEvent.RequestContext gateway = event.getRequestContext();
        String body = requireNonNullElse(event.getBody(), "");
        // The gateway's time, so that a cold start is not charged to a player's clock.
        Instant arrival = gateway.getTimeEpoch() > 0 ? Instant.ofEpochMilli(gateway.getTimeEpoch()) : time.now();
        return new Request(
                gateway.getHttp().getMethod(),
                event.getRawPath(),
                requireNonNullElse(event.getRawQueryString(), ""),
                requireNonNullElse(event.getHeaders(), Map.of()),
                event.getIsBase64Encoded() ? Base64.getDecoder().decode(body) : body.getBytes(UTF_8),
                new Call(context.getAwsRequestId(), arrival, Environment.workLimit(context, time)));
    }

    private static APIGatewayV2HTTPResponse reply(Request request, Response response) {
        var reply = new APIGatewayV2HTTPResponse();
        reply.setStatusCode(response.status());
        // The gateway compresses nothing. We compress only what is public, whose length can give nothing away.
        boolean compress = response.body().length() > WORTH_COMPRESSING
                && response.isPublic()
                && request.header("accept-encoding")
                        .filter(ACCEPTS_GZIP.asPredicate())
                        .isPresent();
        if (compress) {
            String tag = "W/" + response.headers().get("ETag");
            reply.setHeaders(
                    response.with("Content-Encoding", "gzip").with("ETag", tag).headers());
            reply.setBody(Base64.getEncoder().encodeToString(gzip(response.body())));
            reply.setIsBase64Encoded(true);
        } else {
            reply.setHeaders(response.headers());
            reply.setBody(response.body());
        }
        return reply;
    }

    private static byte[] gzip(String text) {
        var bytes = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }
}
