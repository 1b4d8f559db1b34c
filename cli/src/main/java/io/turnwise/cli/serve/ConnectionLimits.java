package io.turnwise.cli.serve;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.eclipse.jetty.io.Connection;
import org.jspecify.annotations.Nullable;

/**
 * Bounds what slow clients can hold: connections, and the bytes of bodies half received and of answers not yet read.
 * Past either limit the connection that has waited longest is closed, so that a new and prompt one is always served.
 */
final class ConnectionLimits implements Connection.Listener {
    private final int maxConnections;
    private final long maxBytes;

    /** Both are in the order of their latest request, oldest first. */
    private final Set<Connection> open = new LinkedHashSet<>();

    private final Map<Connection, Integer> buffers = new LinkedHashMap<>();
    private long bytes;

    ConnectionLimits(int maxConnections, long maxBytes) {
        this.maxConnections = maxConnections;
        this.maxBytes = maxBytes;
    }

    @Override
    public void onOpened(Connection connection) {
        synchronized (this) {
            open.add(connection);
        }
        enforce();
    }

    @Override
    public synchronized void onClosed(Connection connection) {
        open.remove(connection);
        release(connection);
    }

    /** Notes that a request has begun. */
    synchronized void touch(Connection connection) {
        if (open.remove(connection)) {
            open.add(connection);
        }
    }

    /** Notes how many bytes now wait on a connection's client. */
    void hold(Connection connection, int size) {
        synchronized (this) {
            if (open.contains(connection)) {
                bytes += size - requireNonNullElse(buffers.put(connection, size), 0);
            }
        }
        enforce();
    }

    synchronized void release(Connection connection) {
        bytes -= requireNonNullElse(buffers.remove(connection), 0);
    }

    /** Closes outside the lock, since closing calls back. */
    private void enforce() {
        for (Connection excess = takeExcess(); excess != null; excess = takeExcess()) {
            excess.getEndPoint().close();
        }
    }

    private synchronized @Nullable Connection takeExcess() {
        if (open.size() <= maxConnections && bytes <= maxBytes) {
            return null;
        }
        Connection oldest =
                (bytes > maxBytes ? buffers.keySet() : open).iterator().next();
        onClosed(oldest);
        return oldest;
    }
}
