package io.turnwise.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPResponse;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.platform.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;

/**
 * The HTTP API's events as JSON. The runtime could bind them for us, but with a second copy of Jackson, which takes a
 * quarter of a cold start to load and which priming cannot warm.
 */
final class GatewayJson {
    private GatewayJson() {}

    /** Reads the fields that a request is made from. */
    static APIGatewayV2HTTPEvent read(InputStream json) throws IOException {
        JsonNode event = Json.parse(json.readAllBytes());
        var headers = new HashMap<String, String>();
        event.path("headers").forEachEntry((name, value) -> headers.put(name, value.asText()));
        APIGatewayV2HTTPEvent read = Invocation.httpEvent(
                event.at("/requestContext/http/method").asText(),
                event.path("rawPath").asText(),
                event.path("rawQueryString").asText(""),
                headers,
                new byte[0]);
        read.setBody(event.path("body").asText(""));
        read.setIsBase64Encoded(event.path("isBase64Encoded").asBoolean());
        read.getRequestContext()
                .setTimeEpoch(event.at("/requestContext/timeEpoch").asLong());
        return read;
    }

    static void write(APIGatewayV2HTTPResponse response, OutputStream json) throws IOException {
        ObjectNode reply = Json.object().put("statusCode", response.getStatusCode());
        response.getHeaders().forEach(reply.putObject("headers")::put);
        reply.put("body", response.getBody()).put("isBase64Encoded", response.getIsBase64Encoded());
        json.write(Json.write(reply).getBytes(UTF_8));
    }
}
