package io.turnwise.cli.connect;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.cli.Turnwise;
import io.turnwise.cli.client.ApiOptions;
import io.turnwise.cli.client.LocalSite;
import io.turnwise.harness.Answer;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ConnectCommandTest {
    /** As Black, it pushes its a-pawn a square at a time. It dies in a search when it finds the file {@code die}. */
    private static final String ENGINE = """
            cd '%s'
            while read -r line; do
              case "$line" in
                uci) printf 'id name Pusher\\n%s\\nuciok\\n';;
                isready) echo readyok;;
                position*a6a5*) move=a5a4;;
                position*a7a6*) move=a6a5;;
                position*) move=a7a6;;
                go*) rm die 2>/dev/null && exit; echo "bestmove $move";;
              esac
            done""";

    private static final String CHESS960 = "option name UCI_Chess960 type check";

    @TempDir
    Path directory;

    private final StringWriter log = new StringWriter();
    private LocalSite site;
    private Thread connection = new Thread(() -> {});

    @BeforeEach
    void start() throws Exception {
        site = new LocalSite(directory, 0);
    }

    @AfterEach
    void stop() throws InterruptedException {
        disconnect();
        site.close();
    }

    private int run(Map<String, String> environment, String offers) {
        var out = new PrintWriter(log, true);
        return Turnwise.commandLine(new ConnectCommand(environment))
                .setOut(out)
                .setErr(out)
                .execute(
                        "--api=" + site.address,
                        "--player=bot+1",
                        "--poll=20",
                        "--uci=" + ENGINE.formatted(directory, offers));
    }

    private void connect(String offers) {
        connection = new Thread(() -> run(LocalSite.ENVIRONMENT, offers));
        connection.start();
    }

    private void disconnect() throws InterruptedException {
        connection.interrupt();
        connection.join();
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(20);
        }
    }

    /** The challenge once it has been answered. */
    private Answer challenge(String terms) throws InterruptedException {
        String body = "{\"from\": \"ann\", \"to\": \"bot+1\", \"seat\": \"first\", " + terms + "}";
        String path =
                "/v1/challenges/" + site.client.post("/v1/challenges", body).text("/id");
        await(() -> !site.client.get(path).text("/status").equals("open"));
        return site.client.get(path);
    }

    private String matchOf(String terms) throws InterruptedException {
        return "/v1/matches/" + challenge(terms).text("/matchId");
    }

    private void move(String match, String move) {
        String version = site.client.get(match).text("/version");
        site.client
                .post(match + "/moves?seat=first", "{\"move\": \"" + move + "\", \"version\": " + version + "}")
                .ok();
    }

    private String reply(String match, int ply) throws InterruptedException {
        await(() -> site.client.get(match).at("/state/ply").asInt() > ply);
        return site.client.get(match).text("/history/" + ply + "/move");
    }

    @Test
    void itPlaysSeveralMatchesAndDeclinesOtherGames() throws InterruptedException {
        connect(CHESS960);
        String[] matches = {
            matchOf("\"game\": \"chess\", \"clock\": {\"type\": \"fischer\", \"initialSeconds\": 600}"),
            matchOf("\"game\": \"chess\", \"clock\": {\"type\": \"perMove\", \"seconds\": 600}"),
            matchOf("\"game\": \"chess\", \"options\": {\"chess960\": true}")
        };
        for (String match : matches) {
            move(match, "h3");
        }

        for (String match : matches) {
            assertThat(reply(match, 1)).isEqualTo("a7-a6");
        }
        assertThat(site.client.get(matches[0]).text("/seats/second/name")).isEqualTo("Pusher");
        assertThat(challenge("\"game\": \"checkers\"").text("/status")).isEqualTo("declined");
    }

    @Test
    void itDeclinesChess960ForAnEngineWithoutItAndKeepsTheNameThatTheSiteGave() throws InterruptedException {
        site.client.put("/v1/players/bot+1", "{\"name\": \"House\"}").ok();
        connect("");

        assertThat(challenge("\"game\": \"chess\", \"options\": {\"chess960\": true}")
                        .text("/status"))
                .isEqualTo("declined");
        assertThat(site.client.get("/v1/players/bot+1").text("/name")).isEqualTo("House");
    }

    @Test
    void aMatchOutlastsTheEngineTheServerAndTheCommand() throws Exception {
        connect("");
        String match = matchOf("\"game\": \"chess\"");

        Files.createFile(directory.resolve("die"));
        move(match, "h3");
        assertThat(reply(match, 1)).isEqualTo("a7-a6");
        assertThat(log.toString()).contains("ended without giving bestmove");

        site.close();
        await(() -> log.toString().contains("will keep trying"));
        site = new LocalSite(directory, site.address.getPort());
        move(match, "h4");
        assertThat(reply(match, 3)).isEqualTo("a6-a5");

        disconnect();
        move(match, "h5");
        connect("");
        assertThat(reply(match, 5)).isEqualTo("a5-a4");
    }

    @Test
    void aWrongKeyEndsIt() {
        assertThat(run(Map.of(ApiOptions.SITE_KEY, "wrong"), "")).isOne();
        assertThat(log.toString()).contains("the server refuses TURNWISE_SITE_KEY");
    }
}
