package io.turnwise.cli.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** {@code turnwise serve} in a process of its own, so that its CPU time can be read and it can be killed outright. */
public final class ServerProcess implements AutoCloseable {
    private static final Pattern ADDRESS = Pattern.compile("http://127\\.0\\.0\\.1:\\d+");
    private static final String KEY_LINE = "Site key: ";

    private final Process process;
    private final List<String> welcome = new ArrayList<>();
    private final URI address;

    /** Starts a server on a free port, and waits until it answers. */
    public ServerProcess(List<String> jvmOptions, List<String> serveOptions) throws IOException {
        var command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.add("--enable-native-access=ALL-UNNAMED");
        command.addAll(jvmOptions);
        command.addAll(List.of(
                "-cp", System.getProperty("java.class.path"), "io.turnwise.cli.Turnwise", "serve", "--port", "0"));
        command.addAll(serveOptions);
        var builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().remove("TURNWISE_SITE_KEY");
        process = builder.start();
        BufferedReader output = process.inputReader(UTF_8);
        while (welcome.isEmpty() || !welcome.get(welcome.size() - 1).startsWith("curl ")) {
            String line = output.readLine();
            if (line == null) {
                throw new IOException("the server did not start");
            }
            welcome.add(line);
        }
        address = URI.create(ADDRESS.matcher(welcome.get(0))
                .results()
                .findFirst()
                .orElseThrow()
                .group());
    }

    public URI address() {
        return address;
    }

    public String key() {
        return line(KEY_LINE).substring(KEY_LINE.length());
    }

    /** The line of the server's welcome that starts so. */
    public String line(String start) {
        return welcome.stream()
                .filter(line -> line.startsWith(start))
                .findFirst()
                .orElseThrow();
    }

    /** Of all its threads, the compiler's and the collector's too. */
    Duration cpuTime() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    /** Kills it as {@code kill -9} does. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
