package io.turnwise.lambda;

import io.turnwise.events.Sockets;
import io.turnwise.platform.Log;
import java.util.Map;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.apigatewaymanagementapi.ApiGatewayManagementApiClient;
import software.amazon.awssdk.services.apigatewaymanagementapi.model.GoneException;

/** The connections that API Gateway holds for us. A notice is a courtesy, so one that fails holds up nothing else. */
public final class GatewaySockets implements Sockets {
    private final ApiGatewayManagementApiClient client;
    private final Log log;

    public GatewaySockets(ApiGatewayManagementApiClient client, Log log) {
        this.client = client;
        this.log = log;
    }

    @Override
    public boolean send(String connection, String text) {
        return reaches(() ->
                client.postToConnection(post -> post.connectionId(connection).data(SdkBytes.fromUtf8String(text))));
    }

    @Override
    public void close(String connection) {
        reaches(() -> client.deleteConnection(delete -> delete.connectionId(connection)));
    }

    private boolean reaches(Runnable call) {
        try {
            call.run();
        } catch (GoneException gone) {
            return false;
        } catch (SdkException failure) {
            log.error("a WebSocket connection could not be reached", Map.of(), failure);
        }
        return true;
    }
}
