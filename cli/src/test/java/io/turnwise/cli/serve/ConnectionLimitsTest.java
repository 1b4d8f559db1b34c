package io.turnwise.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.eclipse.jetty.io.AbstractConnection;
import org.eclipse.jetty.io.ByteArrayEndPoint;
import org.eclipse.jetty.io.Connection;
import org.junit.jupiter.api.Test;

class ConnectionLimitsTest {
    private final ConnectionLimits limits = new ConnectionLimits(3, 100);

    @Test
    void theConnectionThatHasBeenQuietLongestMakesRoom() {
        List<Connection> three = List.of(open(), open(), open());
        limits.touch(three.get(0));

        open();

        assertThat(three).map(connection -> connection.getEndPoint().isOpen()).containsExactly(true, false, true);
    }

    @Test
    void theOldestUnreadAnswerMakesRoomAndOneThatWasReadCountsNoMore() {
        List<Connection> three = List.of(open(), open(), open());
        limits.hold(three.get(0), 60);
        limits.release(three.get(0));

        limits.hold(three.get(1), 60);
        limits.hold(three.get(2), 60);

        assertThat(three).map(connection -> connection.getEndPoint().isOpen()).containsExactly(true, false, true);
    }

    private Connection open() {
        Connection connection = new AbstractConnection(new ByteArrayEndPoint(), Runnable::run) {
            @Override
            public void onFillable() {}
        };
        limits.onOpened(connection);
        return connection;
    }
}
