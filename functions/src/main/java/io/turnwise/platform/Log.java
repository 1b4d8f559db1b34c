package io.turnwise.platform;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;
import java.util.function.Consumer;

/** Writes one JSON object a line. Callers give it ids and figures: never a credential, a body or a move. */
public final class Log {
    private static final String METRICS_NAMESPACE = "Turnwise";

    private final Consumer<String> sink;
    private final Time time;
    private final boolean verbose;

    /** Unless it is verbose, a log holds failures only. */
    public Log(Consumer<String> sink, Time time, boolean verbose) {
        this.sink = sink;
        this.time = time;
        this.verbose = verbose;
    }

    public void error(String message, Map<String, String> ids, Throwable failure) {
        var trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        sink.accept(Json.write(entry("ERROR", message, ids).put("error", trace.toString())));
    }

    /**
     * Logs figures in CloudWatch's embedded metric format, so that they become metrics without a call of their own. A
     * figure whose name ends in {@code Ms} is a time, and any other a count.
     */
    public void measure(String message, Map<String, String> ids, Map<String, ? extends Number> figures) {
        if (!verbose) {
            return;
        }
        ObjectNode entry = entry("INFO", message, ids);
        ObjectNode directive = entry.putObject("_aws")
                .put("Timestamp", time.now().toEpochMilli())
                .putArray("CloudWatchMetrics")
                .addObject()
                .put("Namespace", METRICS_NAMESPACE);
        directive.putArray("Dimensions").addArray();
        ArrayNode metrics = directive.putArray("Metrics");
        figures.forEach((name, value) -> {
            metrics.addObject().put("Name", name).put("Unit", name.endsWith("Ms") ? "Milliseconds" : "Count");
            entry.put(name, value.doubleValue());
        });
        sink.accept(Json.write(entry));
    }

    private ObjectNode entry(String level, String message, Map<String, String> ids) {
        ObjectNode entry = Json.object()
                .put("time", Json.time(time.now()))
                .put("level", level)
                .put("message", message);
        ids.forEach(entry::put);
        return entry;
    }
}
