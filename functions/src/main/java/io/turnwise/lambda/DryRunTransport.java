package io.turnwise.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.platform.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.Predicate;
import software.amazon.awssdk.http.AbortableInputStream;
import software.amazon.awssdk.http.ContentStreamProvider;
import software.amazon.awssdk.http.ExecutableHttpRequest;
import software.amazon.awssdk.http.HttpExecuteRequest;
import software.amazon.awssdk.http.HttpExecuteResponse;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.SdkHttpRequest;
import software.amazon.awssdk.http.SdkHttpResponse;
import software.amazon.awssdk.utils.BinaryUtils;
import software.amazon.awssdk.utils.Md5Utils;

/**
 * A transport for the SDK that sends nothing.
 *
 * @param listener is shown each call. If it says false, the reply is that of a WebSocket connection that has gone
 */
record DryRunTransport(Predicate<AwsCall> listener) implements SdkHttpClient {
    private static final String ITEMS = "{\"Item\":{\"pk\":{\"S\":\"dry-run\"},\"format\":{\"N\":\"1\"}},\"Items\":[]}";

    /** A request, as it would have gone on the wire. */
    record AwsCall(SdkHttpRequest request, JsonNode body) {
        /** Such as {@code AmazonSQS.SendMessage}. It is empty for the WebSocket gateway, which goes by paths. */
        String target() {
            return request.firstMatchingHeader("X-Amz-Target").orElse("");
        }

        Optional<String> queuedMessage() {
            return Optional.ofNullable(body.get("MessageBody")).map(JsonNode::asText);
        }
    }

    @Override
    public ExecutableHttpRequest prepareRequest(HttpExecuteRequest request) {
        return new ExecutableHttpRequest() {
            @Override
            public HttpExecuteResponse call() throws IOException {
                return reply(new AwsCall(request.httpRequest(), body(request)));
            }

            @Override
            public void abort() {}
        };
    }

    @Override
    public void close() {}

    private HttpExecuteResponse reply(AwsCall call) {
        SdkHttpResponse.Builder status = listener.test(call)
                ? SdkHttpResponse.builder().statusCode(200)
                : SdkHttpResponse.builder().statusCode(410).putHeader("x-amzn-ErrorType", "GoneException");
        String body = call.queuedMessage().map(DryRunTransport::receipt).orElse(ITEMS);
        return HttpExecuteResponse.builder()
                .response(status.build())
                .responseBody(AbortableInputStream.create(new ByteArrayInputStream(body.getBytes(UTF_8))))
                .build();
    }

    private static JsonNode body(HttpExecuteRequest request) throws IOException {
        Optional<ContentStreamProvider> content = request.contentStreamProvider();
        if (content.isEmpty()) {
            return Json.object();
        }
        try (InputStream body = content.get().newStream()) {
            return Json.parse(body.readAllBytes());
        }
    }

    /** The SDK checks SQS's digest of a message. */
    private static String receipt(String message) {
        String digest = BinaryUtils.toHex(Md5Utils.computeMD5Hash(message.getBytes(UTF_8)));
        return Json.write(Json.object().put("MD5OfMessageBody", digest));
    }
}
