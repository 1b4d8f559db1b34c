package io.turnwise.cli.arena;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.turnwise.rules.Games;
import io.turnwise.sgf.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArenaTest {
    /** Plays the first of the legal moves that it is sent. */
    private static final String FIRST_MOVE =
            "exec:while read -r line; do rest=${line#*legalMoves???\\\"}; echo \"${rest%%\\\"*}\"; done";

    @TempDir
    Path folder;

    private static Outcome arena(String... arguments) {
        return Outcome.of(new ArenaCommand(), arguments);
    }

    @Test
    void reportsForTheFirstBotAndRepeatsWithItsSeed() throws IOException {
        String[] arguments = {"spock", "level:4@9000", "random", "--games", "10", "--json", "--threads", "2"};

        JsonNode report = arena(arguments).json();

        assertThat(report.fieldNames()).toIterable().containsExactly("wins", "draws", "losses", "elo", "eloError");
        assertThat(report.get("wins").asInt()).isGreaterThanOrEqualTo(9);
        assertThat(report.get("elo").asInt()).isPositive();
        assertThat(arena(arguments).json()).isEqualTo(report);
    }

    @Test
    void aSequentialTestStopsAtItsVerdictOnAnyNumberOfThreads() throws IOException {
        JsonNode stronger = sequential("level:3@9000", "level:1@9000", 1);

        assertThat(stronger.get("sprt").asText()).isEqualTo("passed");
        assertThat(stronger.get("wins").asInt()).isLessThan(100);
        assertThat(sequential("level:3@9000", "level:1@9000", 3)).isEqualTo(stronger);
        assertThat(sequential("level:1@9000", "level:3@9000", 1).get("sprt").asText())
                .isEqualTo("failed");
        assertThat(arena("spock", "level:1", "level:1", "--sprt", "--games", "4", "--json")
                        .json()
                        .get("sprt")
                        .asText())
                .isEqualTo("undecided");
    }

    private static JsonNode sequential(String bot, String opponent, int threads) throws IOException {
        return arena("spock", bot, opponent, "--sprt", "--elo1", "50", "--threads", "" + threads, "--json")
                .json();
    }

    @Test
    void aPairSharesItsOpeningAndSwapsSeats() throws IOException {
        Path file = folder.resolve("games.sgf");
        arena("spock", "level:1", "random", "--games", "4", "--sgf", file.toString(), "--json")
                .json();

        List<String> records = List.of(Files.readString(file).split("(?m)^(?=\\(;)", -1));
        List<List<String>> openings = records.stream()
                .map(text -> GameRecord.read(text, Games.find("spock").orElseThrow())
                        .line()
                        .moves()
                        .subList(0, 4))
                .toList();

        assertThat(openings).hasSize(4);
        assertThat(openings.get(0)).isEqualTo(openings.get(1)).isNotEqualTo(openings.get(2));
        assertThat(records.get(0)).contains("PW[level:1]", "PB[random]");
        assertThat(records.get(1)).contains("PW[random]", "PB[level:1]");
    }

    @Test
    void playsAnOutsideEngine() throws IOException {
        JsonNode report = arena("spock", "level:5", FIRST_MOVE + "@10", "--games", "2", "--json")
                .json();
        assertThat(report.get("wins").asInt()).isEqualTo(2);
    }

    @Test
    void playsAUciEngineWithItsOptions() throws IOException {
        Path heard = folder.resolve("heard");
        String engine = """
                while read -r line; do
                  echo "$line" >> '%s'
                  case $line in
                    uci) echo option name Skill Level type spin; echo uciok;;
                    isready) echo readyok;;
                    go*) echo bestmove e2e4;;
                  esac
                done""".formatted(heard);

        Outcome outcome = arena("chess", "uci:" + engine + "[Skill Level=3]@9000", "nodes:50", "--opening", "0");

        assertThat(outcome.err()).contains("gave no legal move");
        assertThat(Files.readString(heard))
                .contains("setoption name Skill Level value 3", "go movetime 9000", "position startpos moves e2e4 ");
    }

    /** A Go engine that answers so to its first {@code genmove}, then passes, and holds these stones dead. */
    private static String goEngine(String move, String dead) {
        return """
                gtp:move=%s; while read -r line; do
                  case $line in
                    genmove*) echo "= $move"; move=pass;;
                    final_status_list*) echo '= %s';;
                    *) echo =;;
                  esac
                  echo
                done""".formatted(move, dead);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "g7 | g7 | game 1: won as Black in 4 plies. Black wins by 73.5 points; +1 =0 -0",
                "g7 | c3 | game 1: lost as Black in 8 plies. White wins by 7.5 points; +0 =0 -1",
                "resign | c3 | game 1: won as Black in 1 plies. White resigned; +1 =0 -0",
            })
    void goEnginesAgreeOnDeadStonesOrPlayOn(String whitesMove, String whitesDead, String report) {
        Outcome outcome = arena(
                "go",
                goEngine("c3", "g7"),
                goEngine(whitesMove, whitesDead),
                "--option=size=9",
                "--games=1",
                "--verbose");
        assertThat(outcome.err().strip()).isEqualTo(report);
    }

    @Test
    void anOptionReachesTheStartAndAnOutsideEngine() throws IOException {
        Path heard = folder.resolve("heard");
        arena("chess", "exec:head -n 1 > '" + heard + "'", "random", "--option", "chess960=true");

        JsonNode request = new ObjectMapper().readTree(heard.toFile());

        assertThat(request.get("options")).hasToString("{\"chess960\":true}");
        assertThat(request.get("start").asText()).endsWith("w KQkq - 0 1").doesNotStartWith("rnbqkbnr");
    }

    @Test
    void anOutsideEngineLearnsNoSecrets() throws IOException {
        Path heard = folder.resolve("heard");
        arena("dark-turnover", "random", "exec:head -n 1 > '" + heard + "'", "--games", "1");

        JsonNode request = new ObjectMapper().readTree(heard.toFile());

        assertThat(request.get("position").isNull()).isTrue();
        assertThat(request.get("moves")).hasToString("[null]");
        assertThat(request.get("legalMoves")).isNotEmpty();
    }

    @Test
    void playsAGameWithSetUps() throws IOException {
        JsonNode report = arena("stratego-barrage", "random", "random", "--games", "2", "--json")
                .json();
        assertThat(report.get("wins").asInt()
                        + report.get("draws").asInt()
                        + report.get("losses").asInt())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "grandmaster | there is no bot 'grandmaster'",
                "level:11 | a level is from 1 to 10",
                "level:3@0 | at least 1 ms",
                "weights:nowhere | cannot read the weights in nowhere",
                "nodes:0 | a whole number above 0",
                "uci:true | a UCI engine plays chess, not spock",
                "gtp:true | a GTP engine plays go, not spock",
                "exec:true | ended without giving a move",
                "exec:while read -r line; do echo z9; done | broke the rules at ply 4 of game 1",
            })
    void aBadBotIsNamed(String bot, String complaint) {
        Outcome outcome = arena("spock", bot, "random");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains(complaint).doesNotContain("\tat ");
    }
}
