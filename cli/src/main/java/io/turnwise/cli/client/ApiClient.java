package io.turnwise.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.platform.Json;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.io.entity.EntityUtils;
import org.apache.hc.core5.http.io.support.ClassicRequestBuilder;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.util.Timeout;

/** Calls a server as its site. It is thread-safe. A refused key is an {@link IllegalStateException}, as no call can work. */
public final class ApiClient implements AutoCloseable {
    private static final Timeout CONNECTING = Timeout.ofSeconds(5);
    private static final Timeout ANSWERING = Timeout.ofSeconds(35);

    private final String address;
    private final String key;
    private final CloseableHttpClient http;

    ApiClient(String address, String key, int connections, int retries) {
        this.address = address;
        this.key = key;
        http = HttpClients.custom()
                .setConnectionManager(PoolingHttpClientConnectionManagerBuilder.create()
                        .setMaxConnTotal(connections)
                        .setMaxConnPerRoute(connections)
                        .setDefaultConnectionConfig(ConnectionConfig.custom()
                                .setConnectTimeout(CONNECTING)
                                .setSocketTimeout(ANSWERING)
                                .build())
                        .build())
                .setRetryStrategy(new Retries(retries))
                .disableRedirectHandling()
                .disableCookieManagement()
                .disableAuthCaching()
                .build();
    }

    /** A player's id or a cursor as it must stand in a path or a query. */
    public static String escape(String value) {
        return URLEncoder.encode(value, UTF_8);
    }

    public Reply get(String target) throws IOException {
        return send(ClassicRequestBuilder.get(address + target));
    }

    /** The items of every page of a list whose target already has a query. */
    public List<JsonNode> list(String target) throws IOException {
        var items = new ArrayList<JsonNode>();
        String cursor = "";
        do {
            JsonNode page = get(target + cursor).ok().json();
            page.path("items").forEach(items::add);
            String next = page.path("nextCursor").textValue();
            cursor = next == null ? "" : "&cursor=" + escape(next);
        } while (!cursor.isEmpty());
        return items;
    }

    public Reply put(String target, JsonNode body) throws IOException {
        return send(withBody(ClassicRequestBuilder.put(address + target), body));
    }

    public Reply post(String target, JsonNode body) throws IOException {
        return send(withBody(ClassicRequestBuilder.post(address + target), body));
    }

    public Reply post(String target, JsonNode body, String idempotencyKey) throws IOException {
        return send(withBody(ClassicRequestBuilder.post(address + target), body)
                .setHeader("Idempotency-Key", idempotencyKey));
    }

    private static ClassicRequestBuilder withBody(ClassicRequestBuilder request, JsonNode body) {
        return request.setEntity(Json.write(body), ContentType.APPLICATION_JSON);
    }

    private Reply send(ClassicRequestBuilder request) throws IOException {
        Reply reply;
        try {
            reply = http.execute(
                    request.setHeader("Authorization", "Bearer " + key).build(), response -> {
                        Header replayed = response.getFirstHeader("Idempotent-Replayed");
                        return new Reply(
                                response.getCode(),
                                replayed != null && replayed.getValue().equals("true"),
                                response.getEntity() == null ? "" : EntityUtils.toString(response.getEntity(), UTF_8));
                    });
        } catch (IOException failure) {
            throw new IOException("cannot reach " + address + ": " + failure.getMessage(), failure);
        }
        if (reply.status() == 401) {
            throw new IllegalStateException("the server refuses " + ApiOptions.SITE_KEY + ": " + reply.detail());
        }
        return reply;
    }

    @Override
    public void close() {
        http.close(CloseMode.IMMEDIATE);
    }
}
