package io.turnwise.cli.serve;

import io.turnwise.api.Service;
import io.turnwise.events.Sockets;
import io.turnwise.lambda.Invocation;
import io.turnwise.lambda.SocketFunction;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.eclipse.jetty.websocket.server.ServerWebSocketContainer;

/** Jetty in the part of API Gateway's WebSocket API. */
public final class LocalSockets implements Sockets {
    private static final Duration IDLE_TIME = Duration.ofMinutes(10);
    private static final int MAX_MESSAGE_BYTES = 4096;
    private static final int MAX_UNSENT_FRAMES = 256;

    private final Map<String, Session> sessions = new ConcurrentHashMap<>();
    private final SocketFunction function;

    LocalSockets(Service service) {
        function = new SocketFunction(service, this);
    }

    void install(ServerWebSocketContainer container) {
        container.setIdleTimeout(IDLE_TIME);
        container.setMaxTextMessageSize(MAX_MESSAGE_BYTES);
        container.setMaxOutgoingFrames(MAX_UNSENT_FRAMES);
        container.addMapping("/v1/socket", (request, response, callback) -> new Connection());
    }

    @Override
    public boolean send(String connection, String text) {
        Session session = sessions.get(connection);
        if (session != null) {
            session.sendText(text, Callback.NOOP);
        }
        return session != null;
    }

    @Override
    public void close(String connection) {
        Session session = sessions.get(connection);
        if (session != null) {
            session.close(StatusCode.POLICY_VIOLATION, "that match cannot be watched", Callback.NOOP);
        }
    }

    @Override
    public boolean mayHaveConnections() {
        return !sessions.isEmpty();
    }

    /** Public only because Jetty looks its methods up by reflection. */
    public final class Connection implements Session.Listener.AutoDemanding {
        private final String id = UUID.randomUUID().toString();

        @Override
        public void onWebSocketOpen(Session session) {
            sessions.put(id, session);
        }

        @Override
        public void onWebSocketText(String text) {
            function.handleRequest(SocketFunction.event(id, text), new Invocation(id));
        }

        @Override
        public void onWebSocketClose(int status, String reason, Callback callback) {
            sessions.remove(id);
            callback.succeed();
        }
    }
}
