package io.turnwise.events;

/** The open WebSocket connections. */
public interface Sockets {
    /** Returns false if the connection has gone. */
    boolean send(String connection, String text);

    void close(String connection);

    /** False only where it is known that nobody is connected, so that no watches need be looked up. */
    default boolean mayHaveConnections() {
        return true;
    }
}
