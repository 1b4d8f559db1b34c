package io.turnwise.cli.client;

import java.net.URI;
import java.util.Map;
import picocli.CommandLine.Option;

/** The server that a command calls. The key comes from the environment, to stay out of the list of processes. */
public final class ApiOptions {
    public static final String SITE_KEY = "TURNWISE_SITE_KEY";

    private final Map<String, String> environment;

    @Option(
            names = "--api",
            required = true,
            paramLabel = "URL",
            description = "The server, such as http://127.0.0.1:8080. The site key is read from " + SITE_KEY + ".")
    String api = "";

    public ApiOptions(Map<String, String> environment) {
        this.environment = environment;
    }

    /**
     * A new client, for the caller to close.
     *
     * @param connections how many requests may be under way at once
     * @param retries how often one is repeated while the server is busy or out of reach
     */
    public ApiClient client(int connections, int retries) {
        String key = environment.getOrDefault(SITE_KEY, "").strip();
        if (!key.matches("[ -~]+")) {
            throw new IllegalArgumentException("set " + SITE_KEY + " to the site's key");
        }
        if (!api.matches("https?://[^?#\\s]+") || URI.create(api).getHost() == null) {
            throw new IllegalArgumentException("--api must be an address such as http://127.0.0.1:8080, not " + api);
        }
        return new ApiClient(api.replaceFirst("(/v1)?/*$", ""), key, connections, retries);
    }
}
