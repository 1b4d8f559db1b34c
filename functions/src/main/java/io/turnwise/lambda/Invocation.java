package io.turnwise.lambda;

import com.amazonaws.services.lambda.runtime.ClientContext;
import com.amazonaws.services.lambda.runtime.CognitoIdentity;
import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.LambdaLogger;
import com.amazonaws.services.lambda.runtime.LambdaRuntime;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import io.turnwise.bots.Deadline;
import io.turnwise.http.Request;
import io.turnwise.platform.ErrorCode;
import java.util.Base64;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A call of a handler from outside Lambda: by the local server, or by a function that is priming itself. */
public record Invocation(String requestId, Deadline end) implements Context {
    /** As long as the template lets the HTTP functions run. */
    private static final int TIMEOUT_MILLIS = 29_000;

    private static final Pattern ESCAPED_DELIMITER = Pattern.compile("(?i)%[23]f");

    public Invocation(String requestId) {
        this(requestId, Deadline.inMillis(TIMEOUT_MILLIS));
    }

    /**
     * A path as the gateway hands it on, which is decoded. There an escaped {@code /} or {@code ?} changes the route;
     * here it is refused.
     */
    public static String decodePath(String sent) {
        if (ESCAPED_DELIMITER.matcher(sent).find()) {
            throw ErrorCode.INVALID_REQUEST.because("a part of the path holds '/' or '?', which no id has");
        }
        return Request.decode(sent.replace("+", "%2B"));
    }

    /** The event that the gateway would send for a request that has just arrived. Header names are in lower case. */
    public static APIGatewayV2HTTPEvent httpEvent(
            String method, String path, String rawQuery, Map<String, String> headers, byte[] body) {
        return APIGatewayV2HTTPEvent.builder()
                .withVersion("2.0")
                .withRouteKey("$default")
                .withRawPath(path)
                .withRawQueryString(rawQuery)
                .withHeaders(headers)
                .withBody(Base64.getEncoder().encodeToString(body))
                .withIsBase64Encoded(true)
                .withRequestContext(APIGatewayV2HTTPEvent.RequestContext.builder()
                        .withHttp(APIGatewayV2HTTPEvent.RequestContext.Http.builder()
                                .withMethod(method)
                                .withPath(path)
                                .build())
                        .build())
                .build();
    }

    @Override
    public String getAwsRequestId() {
        return requestId;
    }

    @Override
    public int getRemainingTimeInMillis() {
        return (int) (end.remainingNanos() / 1_000_000);
    }

    @Override
    public String getFunctionName() {
        return "turnwise";
    }

    @Override
    public String getFunctionVersion() {
        return "$LATEST";
    }

    @Override
    public int getMemoryLimitInMB() {
        return (int) (Runtime.getRuntime().maxMemory() >> 20);
    }

    @Override
    public LambdaLogger getLogger() {
        return LambdaRuntime.getLogger();
    }

    @Override
    public @Nullable String getLogGroupName() {
        return null;
    }

    @Override
    public @Nullable String getLogStreamName() {
        return null;
    }

    @Override
    public @Nullable String getInvokedFunctionArn() {
        return null;
    }

    @Override
    public @Nullable CognitoIdentity getIdentity() {
        return null;
    }

    @Override
    public @Nullable ClientContext getClientContext() {
        return null;
    }
}
