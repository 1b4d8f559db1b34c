package io.turnwise.cli.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.platform.Json;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;

/**
 * One kept-alive connection to our own server. It speaks only as much HTTP as that needs, because a full client would
 * take more of the machine than the server that it is measuring.
 */
final class Connection implements AutoCloseable {
    private static final String LENGTH_HEADER = "Content-Length: ";
    private static final int PATIENCE_MILLIS = 60_000;

    private final Socket socket;
    private final InputStream in;

    record Reply(int status, String body) {
        JsonNode json() {
            return Json.read(body, JsonNode.class);
        }

        Reply expect(int wanted) {
            if (status != wanted) {
                throw new IllegalStateException("the server answered " + status + ": " + body);
            }
            return this;
        }
    }

    Connection(URI server) throws IOException {
        socket = new Socket(InetAddress.getLoopbackAddress(), server.getPort());
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(PATIENCE_MILLIS);
        in = new BufferedInputStream(socket.getInputStream());
    }

    /** Sends an ASCII body. */
    Reply send(String method, String path, String credential, String body) throws IOException {
        String request = method + " " + path + " HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer " + credential
                + "\r\n" + LENGTH_HEADER + body.length() + "\r\n\r\n" + body;
        socket.getOutputStream().write(request.getBytes(UTF_8));
        int status = Integer.parseInt(line().substring("HTTP/1.1 ".length(), "HTTP/1.1 200".length()));
        int length = 0;
        for (String header = line(); !header.isEmpty(); header = line()) {
            length = header.startsWith(LENGTH_HEADER)
                    ? Integer.parseInt(header.substring(LENGTH_HEADER.length()))
                    : length;
        }
        byte[] received = in.readNBytes(length);
        if (received.length < length) {
            throw new EOFException("the reply was cut off");
        }
        return new Reply(status, new String(received, UTF_8));
    }

    private String line() throws IOException {
        var line = new StringBuilder();
        for (int next = in.read(); next != '\n'; next = in.read()) {
            if (next < 0) {
                throw new EOFException("the server closed the connection");
            }
            line.append((char) next);
        }
        return line.toString().strip();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
