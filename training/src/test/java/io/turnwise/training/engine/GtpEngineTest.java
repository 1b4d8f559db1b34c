package io.turnwise.training.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.games.go.Go;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GtpEngineTest {
    private static final Game GO = new Go().with(Map.of("size", 9));
    private static final OptionalLong UNTIMED = OptionalLong.empty();

    @TempDir
    Path folder;

    /** A shell script that keeps what it is told, refuses 13 lines, and answers a request for a move as it is given to. */
    private String script(String onGenmove) {
        return """
                cd '%s'
                echo Welcome
                while read -r line; do
                  echo "$line" >> heard
                  case "$line" in
                    name) printf '= Fake 1\\r\\n\\r\\n';;
                    list_commands) printf '= kgs-rules\\nset_random_seed\\nkgs-genmove_cleanup\\n\\n';;
                    'boardsize 13') printf '? unacceptable size\\n\\n';;
                    final_status_list*) printf '= A1 H8\\nB2\\n\\n';;
                    *genmove*) %s;;
                    *) printf '=\\n\\n';;
                  esac
                done""".formatted(folder, onGenmove);
    }

    private static String answer(String move) {
        return "printf '= " + move + "\\n\\n'";
    }

    /** What it has been told since this was last asked. */
    private List<String> heard() throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve("heard"));
        Files.delete(folder.resolve("heard"));
        return lines;
    }

    @Test
    void isToldEachNewGameAndThenOnlyTheNewMoves() throws IOException {
        try (var engine = new GtpEngine(script("[ -e moved ] && " + answer("PASS") + " || " + answer("E5")))) {
            assertThat(engine.name()).isEqualTo("Fake 1");
            assertThat(engine.plays(GO)).isTrue();
            assertThat(engine.plays(GO.with(Map.of("size", 13)))).isFalse();
            heard();

            Line line = Line.start(GO.with(Map.of("handicap", 2, "scoring", "territory")));
            engine.reseed(41);
            assertThat(engine.bestMove(line, OptionalLong.of(2500))).contains("e5");
            assertThat(heard())
                    .containsExactly(
                            "boardsize 9",
                            "clear_board",
                            "kgs-rules japanese",
                            "komi 0.5",
                            "play b c3",
                            "play b g7",
                            "set_random_seed 42",
                            "time_settings 0 2 1",
                            "time_left w 2 1",
                            "genmove w");

            Files.createFile(folder.resolve("moved"));
            Line resumed = line.playAll(List.of("e5", "pass", "pass")).resume();
            assertThat(engine.bestMove(resumed, UNTIMED)).contains("pass");
            assertThat(heard()).containsExactly("play b pass", "play w pass", "kgs-genmove_cleanup b");

            engine.bestMove(Line.start(GO), UNTIMED);
            assertThat(heard()).contains("clear_board", "komi 7.5").noneMatch(told -> told.startsWith("time"));
        }
    }

    @Test
    void resignsAndNamesDeadStones() {
        try (var engine = new GtpEngine(script(answer("Resign")))) {
            Line line = Line.start(GO).playAll(List.of("a1", "b2"));

            assertThat(engine.bestMove(line, UNTIMED)).isEmpty();
            assertThat(engine.deadStones(line)).as("h8 is empty").containsExactly("a1", "b2");
        }
    }

    @Test
    void isStartedAgainAfterItDies() {
        try (var engine = new GtpEngine(script("[ -e died ] || { touch died; exit; }; " + answer("E5")))) {
            assertThatThrownBy(() -> engine.bestMove(Line.start(GO), UNTIMED))
                    .hasMessageEndingWith("ended without giving an answer to 'genmove b'");
            assertThat(engine.bestMove(Line.start(GO), UNTIMED)).contains("e5");
        }
    }

    @Test
    void aFaultOfTheEngineIsNamed() {
        assertThatThrownBy(() -> new GtpEngine("cat > /dev/null", Duration.ofMillis(20)))
                .hasMessage("'cat > /dev/null' gave no answer to 'name' in time");
        try (var engine = new GtpEngine(script(answer("E5")))) {
            assertThatThrownBy(() -> engine.bestMove(Line.start(GO).play("e5"), UNTIMED))
                    .hasMessageContainingAll("gave no legal move at ply 1", "e5 is occupied");
            assertThatThrownBy(() -> engine.bestMove(Line.start(GO.with(Map.of("size", 13))), UNTIMED))
                    .hasMessageEndingWith("refused 'boardsize 13': 'unacceptable size'");
        }
    }
}
