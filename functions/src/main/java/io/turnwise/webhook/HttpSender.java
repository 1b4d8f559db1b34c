package io.turnwise.webhook;

import io.turnwise.platform.Time;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLException;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.ManagedHttpClientConnectionFactory;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.impl.routing.DefaultRoutePlanner;
import org.apache.hc.client5.http.utils.DateUtils;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpResponse;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.http.io.entity.StringEntity;
import org.apache.hc.core5.util.Timeout;

/** Posts to receivers that we do not trust: to allowed addresses only, briefly, with no redirects, and reading no body. */
public final class HttpSender implements Sender {
    public static final Duration TIME_LIMIT = Duration.ofSeconds(5);

    private static final int MAX_CONNECTIONS = 512;
    private static final int MAX_HEADERS = 100;
    private static final int MAX_HEADER_LENGTH = 8192;

    private final CloseableHttpClient client;
    private final Duration timeLimit;

    public HttpSender(AddressGuard guard, Duration timeLimit) {
        this.timeLimit = timeLimit;
        Http1Config boundedReply = Http1Config.custom()
                .setMaxHeaderCount(MAX_HEADERS)
                .setMaxLineLength(MAX_HEADER_LENGTH)
                .build();
        ConnectionConfig timeouts = ConnectionConfig.custom()
                .setConnectTimeout(Timeout.of(timeLimit))
                .setSocketTimeout(Timeout.of(timeLimit))
                .build();
        client = HttpClients.custom()
                .setConnectionManager(PoolingHttpClientConnectionManagerBuilder.create()
                        .setDnsResolver(new GuardedResolver(guard, SystemDefaultDnsResolver.INSTANCE))
                        .setConnectionFactory(ManagedHttpClientConnectionFactory.builder()
                                .http1Config(boundedReply)
                                .build())
                        .setDefaultConnectionConfig(timeouts)
                        .setMaxConnTotal(MAX_CONNECTIONS)
                        .setMaxConnPerRoute(MAX_CONNECTIONS)
                        .build())
                // A proxy would make the connection for us, to an address that we had not judged.
                .setRoutePlanner(new DefaultRoutePlanner(null))
                .setConnectionReuseStrategy((request, response, context) -> false)
                .disableRedirectHandling()
                .disableAutomaticRetries()
                .disableCookieManagement()
                .disableContentCompression()
                .disableAuthCaching()
                .setUserAgent("Turnwise")
                .build();
    }

    @Override
    public Attempt post(URI url, Map<String, String> headers, String body) {
        var post = new HttpPost(url);
        headers.forEach(post::addHeader);
        post.setEntity(new StringEntity(body, ContentType.APPLICATION_JSON));
        // A socket's time-out starts again at every byte, so a receiver that drips them needs a limit on the whole.
        CompletableFuture.delayedExecutor(timeLimit.toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
                .execute(post::cancel);
        try {
            HttpResponse response = client.executeOpen(null, post, null);
            return new Attempt(response.getCode(), null, retryAfter(response));
        } catch (IOException | IllegalStateException failure) {
            return new Attempt(null, post.isCancelled() ? "the receiver took too long" : describe(failure));
        } finally {
            // Drops the connection, where closing the response would read its body to the end.
            post.cancel();
        }
    }

    /** The header gives seconds, or a date. */
    private static Duration retryAfter(HttpResponse response) {
        Header header = response.getFirstHeader("Retry-After");
        if (header == null) {
            return Duration.ZERO;
        }
        if (header.getValue().matches("\\d{1,9}")) {
            return Duration.ofSeconds(Long.parseLong(header.getValue()));
        }
        Instant date = DateUtils.parseStandardDate(header.getValue());
        return date == null ? Duration.ZERO : Duration.between(Time.SYSTEM.now(), date);
    }

    private static String describe(Exception failure) {
        if (failure instanceof GuardedResolver.NotPublic) {
            return "the host's address is not public";
        }
        if (failure instanceof UnknownHostException) {
            return "the host was not found";
        }
        if (failure instanceof InterruptedIOException) {
            return "the receiver took too long";
        }
        return failure instanceof SSLException ? "the TLS handshake failed" : "the connection failed";
    }
}
