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

    /** It plays g7, then passes, and holds c3 dead. Told to clean up, it resigns. */
    private static final String GO_ENGINE = """
            --gtp=move=g7; while read -r line; do
              case $line in
                list_commands) echo = kgs-genmove_cleanup;;
                'boardsize 13') echo '? unacceptable size';;
                genmove*) echo "= $move"; move=pass;;
                kgs-genmove_cleanup*) echo = resign;;
                final_status_list*) echo = C3;;
                *) echo =;;
              esac
              echo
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

    private int run(Map<String, String> environment, String engine) {
        var out = new PrintWriter(log, true);
        return Turnwise.commandLine(new ConnectCommand(environment))
                .setOut(out)
                .setErr(out)
                .execute("--api=" + site.address, "--player=bot+1", "--poll=20", engine);
    }

    private String uci(String offers) {
        return "--uci=" + ENGINE.formatted(directory, offers);
    }

    private void connect(String engine) {
        connection = new Thread(() -> run(LocalSite.ENVIRONMENT, engine));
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
        connect(uci(CHESS960));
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
        connect(uci(""));

        assertThat(challenge("\"game\": \"chess\", \"options\": {\"chess960\": true}")
                        .text("/status"))
                .isEqualTo("declined");
        assertThat(site.client.get("/v1/players/bot+1").text("/name")).isEqualTo("House");
    }

    @Test
    void aMatchOutlastsTheEngineTheServerAndTheCommand() throws Exception {
        connect(uci(""));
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
        connect(uci(""));
        assertThat(reply(match, 5)).isEqualTo("a5-a4");
    }

    /** A match in its scoring phase, with Ann's stone on c3 and the engine's on g7. */
    private String stoppedGoMatch(double komi) throws InterruptedException {
        connect(GO_ENGINE);
        String match = matchOf("\"game\": \"go\", \"options\": {\"size\": 9, \"komi\": " + komi + "}");
        move(match, "c3");
        assertThat(reply(match, 1)).isEqualTo("g7");
        move(match, "pass");
        assertThat(reply(match, 3)).isEqualTo("pass");
        await(() -> site.client.get(match).at("/state/toMove").size() == 1);
        return match;
    }

    /** Marks stones as Ann, and waits until the engine has done all that it has to. */
    private Answer mark(String match, String dead) throws InterruptedException {
        String version = site.client.get(match).text("/version");
        site.client
                .post(match + "/scoring?seat=first", "{\"dead\": [" + dead + "], \"version\": " + version + "}")
                .ok();
        await(() -> !site.client.get(match).at("/state/toMove").toString().contains("second"));
        return site.client.get(match);
    }

    @Test
    void aGoEngineAcceptsStonesThatLeaveItTheWinner() throws InterruptedException {
        String match = stoppedGoMatch(7.5);

        assertThat(mark(match, "").text("/state/result/detail")).isEqualTo("White wins by 7.5 points");
        assertThat(challenge("\"game\": \"go\", \"options\": {\"size\": 13}").text("/status"))
                .isEqualTo("declined");
    }

    @Test
    void aGoEngineDisputesAFalseClaimAndMayResign() throws InterruptedException {
        String match = stoppedGoMatch(-0.5);

        Answer disputed = mark(match, "\"g7\"");
        assertThat(disputed.at("/state/scoring/dead")).hasToString("[\"c3\"]");
        while (disputed.text("/state/phase").equals("scoring")) {
            disputed = mark(match, "\"g7\"");
        }
        assertThat(log.toString()).contains("resumed play");

        move(match, "f7");
        await(() -> site.client.get(match).text("/status").equals("finished"));
        assertThat(site.client.get(match).text("/state/result/detail")).isEqualTo("White resigned");
    }

    @Test
    void aWrongKeyEndsIt() {
        assertThat(run(Map.of(ApiOptions.SITE_KEY, "wrong"), uci(""))).isOne();
        assertThat(log.toString()).contains("the server refuses TURNWISE_SITE_KEY");
    }
}
