package io.turnwise.harness;

import io.turnwise.events.Sockets;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Keeps what each connection was sent. */
public final class RecordedSockets implements Sockets {
    public final List<String> sent = new CopyOnWriteArrayList<>();
    public final Set<String> closed = ConcurrentHashMap.newKeySet();

    @Override
    public boolean send(String connection, String text) {
        return !closed.contains(connection) && sent.add(connection + " " + text);
    }

    @Override
    public void close(String connection) {
        closed.add(connection);
    }
}
