package io.turnwise.cli.serve;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.cli.Turnwise;
import io.turnwise.cli.load.ServerProcess;
import io.turnwise.cli.site.SiteCommand;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Backend;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.OpenApi;
import io.turnwise.harness.OverHttp;
import io.turnwise.platform.Json;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** The server as a process of its own. */
class ServeIT {
    private static final List<String> QUICK_START = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    @TempDir
    Path directory;

    @Test
    void aWholeMatchAgainstTheBotSurvivesKill9() throws Exception {
        List<String> options = List.of("--data", directory.resolve("a b#?%20é").toString());
        String key;
        Answer before;
        String token;
        try (var server = new ServerProcess(QUICK_START, options)) {
            key = server.key();
            LiveMatch match =
                    new OverHttp(server.address()).client().as(key).spock("'seats':{'second':{'bot':{'level':4}}}");
            token = match.created().text("/tokens/first");
            before = match.move("first", "a2-a3", 1).ok();
        }
        try (var server = new ServerProcess(QUICK_START, options)) {
            Client client = new OverHttp(server.address()).client();
            String path = "/v1/matches/" + before.text("/id");
            assertThat(client.as(key).get(path).at("/history")).isEqualTo(before.at("/history"));

            assertThat(playToTheEnd(client.as(token), path).text("/status")).isEqualTo("finished");
        }
    }

    @Test
    void thePrintedCurlLineWorksOverDynamoDbToo() throws Exception {
        List<String> options =
                List.of("--dynamodb-endpoint", Backend.aws().url().toString(), "--table", Backend.newTableName());
        try (var server = new ServerProcess(QUICK_START, options)) {
            var shell = new ProcessBuilder("sh", "-c", server.line("curl "));
            shell.environment().put("no_proxy", "127.0.0.1");
            String printed = new String(shell.start().getInputStream().readAllBytes(), UTF_8);

            assertThat(OpenApi.errors("CreatedMatch", Json.read(printed, JsonNode.class)))
                    .isEmpty();
        }
    }

    @Test
    void sitesAreMadeAndRotatedWhileAServerRuns() throws Exception {
        try (var server = new ServerProcess(QUICK_START, List.of("--data", directory.toString()))) {
            Client client = new OverHttp(server.address()).client();
            JsonNode made = site("create", "Club");
            LiveMatch match = client.as(made.get("key").asText()).spock("");
            client.as(server.key()).get(match.path()).refused(404, "not-found");

            JsonNode rotated = site("rotate", made.get("id").asText(), "--overlap-hours", "0");

            match.site().get(match.path()).refused(401, "unauthorized");
            client.as(rotated.get("key").asText()).get(match.path()).ok();
            assertThat(site("list").findValuesAsText("name")).containsExactly("Club", "local");
            try (Stream<Path> files = Files.list(directory)) {
                for (Path file : files.toList()) {
                    assertThat(Files.readString(file, ISO_8859_1))
                            .doesNotContain(rotated.get("key").asText(), server.key());
                }
            }
        }
    }

    @Test
    void aSecondServerOnOneDirectoryRefusesToStart() throws Exception {
        try (var server = new ServerProcess(QUICK_START, List.of("--data", directory.toString()))) {
            var err = new StringWriter();

            int status = Turnwise.commandLine(new ServeCommand())
                    .setErr(new PrintWriter(err, true))
                    .execute("--port=0", "--data=" + directory);

            assertThat(status).isEqualTo(1);
            assertThat(err.toString()).contains("another 'turnwise serve' is using");
            new OverHttp(server.address()).client().as(server.key()).spock("");
        }
    }

    private JsonNode site(String... arguments) {
        var out = new StringWriter();
        CommandLine command = Turnwise.commandLine(new SiteCommand()).setOut(new PrintWriter(out, true));
        String[] all = Stream.concat(Stream.of(arguments), Stream.of("--data", directory.toString(), "--json"))
                .toArray(String[]::new);
        assertThat(command.execute(all)).isZero();
        return Json.read(out.toString(), JsonNode.class);
    }

    private static Answer playToTheEnd(Client seat, String path) {
        Answer match = seat.get(path);
        while (match.text("/status").equals("active")) {
            match = seat.post(
                            path + "/moves",
                            Json.object()
                                    .put("move", match.text("/state/legalMoves/0"))
                                    .set("version", match.at("/version")))
                    .ok();
        }
        return match;
    }
}
