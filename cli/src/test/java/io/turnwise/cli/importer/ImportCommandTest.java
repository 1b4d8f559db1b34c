package io.turnwise.cli.importer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.cli.Turnwise;
import io.turnwise.cli.client.ApiOptions;
import io.turnwise.cli.client.LocalSite;
import io.turnwise.platform.Secrets;
import io.turnwise.record.RecordFormats;
import io.turnwise.rules.Games;
import io.turnwise.rules.Line;
import io.turnwise.sgf.GameRecord;
import io.turnwise.sgf.RecordText;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportCommandTest {
    private static final String ON_TIME = """
            [Event "Club"]
            [Date "2020.05.02"]
            [UTCDate "2020.05.01"]
            [UTCTime "23:30:00"]
            [EndDate "2020.05.02"]
            [EndTime "00:10:00"]
            [White "Zoë"]
            [Black "bob"]
            [Termination "Time forfeit"]

            1. e4 {best} e5 0-1

            """;
    private static final String PAST_A_DRAW = "[Date \"1927.??.??\"]\n" + "Nf3 Nf6 Ng1 Ng8 ".repeat(3) + "1-0\n\n";

    @TempDir
    Path directory;

    private LocalSite site;
    private Map<String, String> environment = LocalSite.ENVIRONMENT;

    private record Run(int exitCode, List<String> out, String err) {}

    @BeforeEach
    void start() throws Exception {
        site = new LocalSite(directory, 0);
    }

    @AfterEach
    void stop() {
        site.close();
    }

    private Run run(Object command, Object... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        int exitCode = Turnwise.commandLine(command)
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Stream.of(arguments).map(Object::toString).toArray(String[]::new));
        return new Run(
                exitCode, out.toString().replace(directory + "/", "").lines().toList(), err.toString());
    }

    private Run send(Object... arguments) {
        return run(
                new ImportCommand(environment),
                Stream.concat(Stream.of(arguments), Stream.of("--api", site.address + "/"))
                        .toArray());
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(directory.resolve(name), text);
    }

    /** The latest first. */
    private JsonNode matches() {
        return site.client.get("/v1/matches").at("/items");
    }

    @Test
    void aGameComesWithItsNamesDatesAndResult() throws IOException {
        Run run = send("chess", file("a.pgn", ON_TIME + PAST_A_DRAW), "--tag", "archive");

        assertThat(run.out()).containsExactly("2 imported, 0 already there, 0 refused");
        assertThat(run.exitCode()).isZero();
        assertThat(matches().get(0).toString())
                .contains(
                        "\"first\":{\"name\":\"Zoë\"}",
                        "\"createdAt\":\"2020-05-01T23:30:00",
                        "\"finishedAt\":\"2020-05-02T00:10:00",
                        "\"winner\":\"second\",\"reason\":\"timeout\"",
                        "\"tag\":\"archive\"",
                        "\"metadata\":{\"event\":\"Club\"}");
        assertThat(matches().get(1).toString()).contains("\"createdAt\":\"1927-01-01T", "\"ply\":12");
    }

    @Test
    void eachCopyInAFileCountsButNothingIsAddedAgainHoweverItIsSaved() throws IOException {
        String games = ON_TIME + PAST_A_DRAW + PAST_A_DRAW;
        send("chess", file("a.pgn", games));
        Path windows = Files.write(
                directory.resolve("b.txt"), games.replace("\n", "\r\n").getBytes(ISO_8859_1));
        Path annotated = Files.write(
                directory.resolve("c.pgn"), games.replace("{best}", "(1. d4)").getBytes(UTF_16));
        site.client.delete("/v1/matches/" + matches().get(0).get("id").asText()).ok();

        assertThat(send("chess", windows, annotated).out()).containsExactly("0 imported, 6 already there, 0 refused");
        assertThat(send("chess", windows, "--tag", "other").out()).anyMatch(line -> line.contains("other options"));
        assertThat(matches()).hasSize(2);
    }

    /** Were it to change, every archive that a server holds would come in a second time. */
    @Test
    void whatIdentifiesAGameNeverChanges() {
        GameRecord record = RecordFormats.PGN.read(
                new RecordText(ON_TIME), Games.find("chess").orElseThrow());

        assertThat(ImportedGame.of(record).identity()).isEqualTo(Secrets.digest("""
                ["chess","{}","null","e2-e4 e7-e5","0.0","Zoë","bob","2020-05-01T23:30:00Z","Club","","",""]"""));
    }

    @Test
    void refusedGamesAreListedAndTheRestComeIn() throws IOException {
        Path file = file("a.pgn", """
                [Event "illegal"]
                1. e4 e4 1-0
                [Event "unfinished"]
                1. e4 *
                [Date "01/02/2024"]
                1. e4 1-0
                [Date "4000.01.01"]
                1. e4 1-0
                [Date "????.??.??"]
                1. d4 1-0
                """);
        Run run = send("chess", file);

        assertThat(run.exitCode()).isOne();
        assertThat(run.out())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("a.pgn:1: at ply 1, 'e4'"),
                        line -> assertThat(line).startsWith("a.pgn:3: the game has no result"),
                        line -> assertThat(line).startsWith("a.pgn:5: the date '01/02/2024'"),
                        line -> assertThat(line).startsWith("a.pgn:7: finishedAt must lie between"),
                        line -> assertThat(line).isEqualTo("1 imported, 0 already there, 4 refused"),
                        line -> assertThat(line).contains("had no date"));
        assertThat(send("chess", file, "--unfinished", "draw", "--undated", "2001-02-03")
                        .out())
                .contains("2 imported, 1 already there, 2 refused");
        assertThat(matches().findValuesAsText("reason")).containsOnlyOnce("adjudication");
        assertThat(matches().findValuesAsText("createdAt"))
                .map(time -> time.substring(0, 10))
                .containsExactly("2001-02-03", "2001-02-03", "1970-01-01");
        assertThat(run(new ReadingBenchCommand(), "chess", file).out().get(1))
                .startsWith("4 games with 4 plies read, 1 refused");
    }

    @Test
    void namesBecomePlayersOnlyWhenAsked() throws IOException {
        send("chess", file("a.pgn", ON_TIME), "--players", file("p.json", "{\"Zoë\": \"p17\"}"), "--names-are-ids");

        assertThat(matches().findValuesAsText("player")).containsExactly("p17", "bob");
    }

    @Test
    void aDirectoryMayHoldPdnAndSgf() throws IOException {
        file("a.pdn", "[Black \"Ann\"]\n[White \"Bob\"]\n1. 11-15 1-0\n");
        String sgf = GameRecord.of(
                        Line.start(Games.find("checkers").orElseThrow()).play("9-13"))
                .write();
        file("b.SGF", sgf.replace("SZ", "PW[Ann]RE[W+R]SZ") + sgf.replace("SZ", "PW[Ann]RE[W+T]RO[2]SZ"));

        assertThat(send("checkers", directory).out()).contains("3 imported, 0 already there, 0 refused");
        assertThat(matches())
                .allMatch(match -> match.at("/seats/first/name").asText().equals("Ann"));
        assertThat(matches().findValuesAsText("winner")).containsOnly("first");
    }

    @Test
    void whatWouldFailInEveryGameStopsItAtOnce() throws IOException {
        Path file = file("a.pgn", ON_TIME);

        assertThat(send("chess", file, directory.resolve("b.pgn")).err()).contains("cannot read", "b.pgn");
        assertThat(send("chess", file, "--tag", "a b").err()).contains("--tag must be");
        assertThat(send("chess", file, "--players", file).err()).contains("must be JSON");
        environment = Map.of(ApiOptions.SITE_KEY, "wrong");
        assertThat(send("chess", file).err()).contains("the server refuses TURNWISE_SITE_KEY");
        environment = Map.of();
        assertThat(send("chess", file).err()).contains("set TURNWISE_SITE_KEY");
        assertThat(matches()).isEmpty();
    }
}
