package io.turnwise.cli.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.turnwise.cli.Turnwise;
import io.turnwise.cli.arena.ArenaCommand;
import io.turnwise.cli.bench.PokerCommand;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.training.arena.Entrant;
import io.turnwise.training.arena.HiddenPlayers;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HiddenTrainingTest {
    private static final String GAME = "stratego-barrage";

    @TempDir
    Path folder;

    private final StringWriter errors = new StringWriter();

    private JsonNode run(Object command, String... arguments) throws IOException {
        var output = new StringWriter();
        int status = Turnwise.commandLine(command)
                .setOut(new PrintWriter(output, true))
                .setErr(new PrintWriter(errors, true))
                .execute(arguments);
        assertThat(status).as(errors.toString()).isZero();
        return new ObjectMapper().readTree(output.toString());
    }

    private int gamesPlayedBy(String player) throws IOException {
        JsonNode report = run(new ArenaCommand(), GAME, player + "@1", "random", "--games=2", "--json");
        return report.get("wins").asInt()
                + report.get("draws").asInt()
                + report.get("losses").asInt();
    }

    @Test
    void rnadGoesOnFromItsFilesAndItsPolicyPlaysInTheArena() throws IOException {
        JsonNode report = null;
        for (int games : new int[] {16, 32}) {
            report = run(
                    new TrainCommand(),
                    GAME,
                    "--method=rnad",
                    "--out=" + folder,
                    "--set=games=" + games,
                    "--set=imitate=16",
                    "--set=check=2",
                    "--json");
        }

        assertThat(Files.readAllLines(folder.resolve(GAME + "-rnad.csv")))
                .map(row -> row.substring(0, row.indexOf(',')))
                .containsExactly("games", "0", "16", "32");
        assertThat(gamesPlayedBy("rnad:" + report.get("policy").asText())).isEqualTo(2);
        assertThat(gamesPlayedBy("guided:" + report.get("policy").asText())).isEqualTo(2);
    }

    @Test
    void tunedWeightsPlayInTheArena() throws IOException {
        JsonNode report =
                run(new TrainCommand(), GAME, "--out=" + folder, "--minutes=0.001", "--set=check=2", "--json");

        assertThat(gamesPlayedBy("army:" + report.get("weights").asText())).isEqualTo(2);
    }

    @Test
    void aFileThatIsNoPolicyIsRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("notes.txt"), "not a policy");
        Game game = Games.find(GAME).orElseThrow();

        assertThatThrownBy(() -> new HiddenPlayers().create(game, Entrant.parse("rnad:" + file)))
                .hasMessageContaining("not an R-NaD policy");
    }

    /** An untrained policy has 0.917, and this seed reaches 0.28. */
    @Test
    void pokerReportsHowFarItHasCome() throws IOException {
        assertThat(run(new PokerCommand(), "kuhn", "--games=20000", "--json")
                        .get("nashConv")
                        .asDouble())
                .isBetween(0.0, 0.4);
    }
}
