package io.turnwise.webhook;

import java.net.URI;
import java.util.Map;

/** Posts JSON to a receiver. */
@FunctionalInterface
public interface Sender {
    Attempt post(URI url, Map<String, String> headers, String body);
}
