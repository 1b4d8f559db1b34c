package io.turnwise.cli.client;

import java.io.IOException;
import java.util.List;
import org.apache.hc.client5.http.impl.DefaultHttpRequestRetryStrategy;
import org.apache.hc.core5.http.HttpRequest;
import org.apache.hc.core5.http.HttpResponse;
import org.apache.hc.core5.http.protocol.HttpContext;
import org.apache.hc.core5.util.TimeValue;

/** Repeats a request of any method, as the API allows, after pauses that double or as {@code Retry-After} asks. */
final class Retries extends DefaultHttpRequestRetryStrategy {
    private static final List<Integer> BUSY = List.of(429, 502, 503, 504);
    private static final TimeValue FIRST_PAUSE = TimeValue.ofMilliseconds(100);
    private static final long LONGEST_PAUSE_MILLIS = 15_000;

    /** Until the server has answered once, a failure to reach it more likely means a wrong address. */
    private volatile boolean reached;

    Retries(int retries) {
        super(retries, FIRST_PAUSE, List.of(), BUSY);
    }

    @Override
    protected boolean handleAsIdempotent(HttpRequest request) {
        return reached;
    }

    @Override
    public boolean retryRequest(HttpResponse response, int attempt, HttpContext context) {
        reached = true;
        return super.retryRequest(response, attempt, context);
    }

    @Override
    public TimeValue getRetryInterval(HttpResponse response, int attempt, HttpContext context) {
        long asked = super.getRetryInterval(response, attempt, context).toMilliseconds();
        return TimeValue.ofMilliseconds(Math.max(asked, backoffMillis(attempt)));
    }

    @Override
    public TimeValue getRetryInterval(HttpRequest request, IOException failure, int attempt, HttpContext context) {
        return TimeValue.ofMilliseconds(backoffMillis(attempt));
    }

    private static long backoffMillis(int attempt) {
        return Math.min(LONGEST_PAUSE_MILLIS, FIRST_PAUSE.toMilliseconds() << (attempt - 1));
    }
}
