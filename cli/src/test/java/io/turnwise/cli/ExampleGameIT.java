package io.turnwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Follows docs/adding-a-game.md: builds the example on its own, serves its jar, and plays it against the bot. The last
 * release's example must build and play as well.
 */
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class ExampleGameIT {
    private static final Path ROOT = Path.of(System.getProperty("turnwise.root"));
    private static final Path RELEASED = ROOT.resolve("compatibility/baseline");
    private static final String KEY = "example-game-test-key";
    private static final Pattern ADDRESS = Pattern.compile("listening on (http://127\\.0\\.0\\.1:\\d+)");

    @TempDir
    Path temp;

    private final HttpClient http = HttpClient.newHttpClient();
    private Process server;
    private URI address;

    @AfterEach
    void stopServer() throws InterruptedException {
        if (server != null) {
            server.destroyForcibly().waitFor();
        }
    }

    @Test
    void aGameBuiltOutsideIsPlayedToItsEndOverHttp() throws Exception {
        serve(new OutsideBuild(ROOT, temp).build(ROOT.resolve("examples/breakthrough")));
        assertPlaysToTheEnd();
    }

    @Test
    void aProjectWrittenForTheReleaseStillBuilds() throws Exception {
        try (FileSystem sources = FileSystems.newFileSystem(RELEASED.resolve("example-sources.zip"))) {
            assertThat(new OutsideBuild(ROOT, temp).build(sources.getPath("/"))).isNotEmptyFile();
        }
    }

    @Test
    void aJarCompiledAgainstTheReleaseStillPlays() throws Exception {
        serve(RELEASED.resolve("example.jar"));
        assertPlaysToTheEnd();
    }

    private void assertPlaysToTheEnd() throws IOException, InterruptedException {
        assertThat(call("/v1/games", null, 200).get("items").findValuesAsText("id"))
                .contains("breakthrough", "spock");

        JsonNode match = call(
                "/v1/matches",
                Map.of("game", "breakthrough", "seats", Map.of("second", Map.of("bot", Map.of("level", 5, "seed", 1)))),
                201);
        String path = "/v1/matches/" + match.get("id").asText();
        while (match.get("status").asText().equals("active")) {
            Map<String, JsonNode> move =
                    Map.of("move", match.at("/state/legalMoves/0"), "version", match.get("version"));
            match = call(path + "/moves?seat=first", move, 200);
        }

        assertThat(match.at("/state/result/winner").asText())
                .as("the bot, against a first legal move")
                .isEqualTo("second");
        String sgf = send(path + "/sgf", null, 200);
        JsonNode imported = call("/v1/games/breakthrough/state", Map.of("sgf", sgf), 200);
        assertThat(imported.at("/state/position")).isEqualTo(match.at("/state/position"));
        assertThat(send(path + "/board.svg", null, 200)).contains("<svg");
    }

    /** Starts what the launcher starts. The launcher itself might build again, in the middle of this build. */
    private void serve(Path game) throws IOException, InterruptedException {
        Path target = ROOT.resolve("cli/target");
        String classPath = String.join(
                File.pathSeparator,
                target.resolve("classes").toString(),
                target.resolve("lib") + "/*",
                game.toString());
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Path log = temp.resolve("server.log");
        var command = new ProcessBuilder(
                java,
                "-cp",
                classPath,
                Turnwise.class.getName(),
                "serve",
                "--port=0",
                "--data=" + temp.resolve("data"));
        command.environment().put("TURNWISE_SITE_KEY", KEY);
        server = command.redirectErrorStream(true).redirectOutput(log.toFile()).start();

        while (address == null) {
            boolean exited = server.waitFor(100, TimeUnit.MILLISECONDS);
            String output = Files.readString(log);
            assertThat(exited).as("the server stopped: %s", output).isFalse();
            Matcher bound = ADDRESS.matcher(output);
            address = bound.find() ? URI.create(bound.group(1)) : null;
        }
    }

    private JsonNode call(String path, Object body, int status) throws IOException, InterruptedException {
        return new ObjectMapper().readTree(send(path, body, status));
    }

    private String send(String path, Object body, int status) throws IOException, InterruptedException {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(address.resolve(path)).header("Authorization", "Bearer " + KEY);
        if (body != null) {
            request.POST(HttpRequest.BodyPublishers.ofString(new ObjectMapper().writeValueAsString(body)));
        }
        HttpResponse<String> response = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
        assertThat(response.statusCode()).as("%s: %s", path, response.body()).isEqualTo(status);
        return response.body();
    }
}
