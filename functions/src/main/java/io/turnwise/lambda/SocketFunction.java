package io.turnwise.lambda;

import static java.util.Objects.requireNonNullElse;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2WebSocketEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2WebSocketResponse;
import io.turnwise.api.Service;
import io.turnwise.events.MatchNotifier;
import io.turnwise.events.Sockets;

/** Takes the WebSocket API's messages. Connecting and disconnecting need no handler: only a watch is stored. */
public final class SocketFunction implements RequestHandler<APIGatewayV2WebSocketEvent, APIGatewayV2WebSocketResponse> {
    private final MatchNotifier notifier;

    /** The deployed function. */
    public SocketFunction() {
        this(DeployedEnvironment.primed(Priming::events));
    }

    SocketFunction(Environment environment) {
        this(environment.service(), environment.sockets());
    }

    public SocketFunction(Service service, Sockets sockets) {
        notifier = service.notifier(sockets);
    }

    /** The event that the gateway would send for a message. */
    public static APIGatewayV2WebSocketEvent event(String connection, String text) {
        var gateway = new APIGatewayV2WebSocketEvent.RequestContext();
        gateway.setConnectionId(connection);
        var event = new APIGatewayV2WebSocketEvent();
        event.setRequestContext(gateway);
        event.setBody(text);
        return event;
    }

    @Override
    public APIGatewayV2WebSocketResponse handleRequest(APIGatewayV2WebSocketEvent event, Context context) {
        notifier.receive(event.getRequestContext().getConnectionId(), requireNonNullElse(event.getBody(), ""));
        var response = new APIGatewayV2WebSocketResponse();
        response.setStatusCode(200);
        return response;
    }
}
