package io.turnwise.training.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.Line;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UciEngineTest {
    private static final Game CHESS = Games.find("chess").orElseThrow();
    private static final ThinkingTime AMPLE = new ThinkingTime.PerMove(60_000);

    @TempDir
    Path folder;

    /** A shell script that keeps what it is told, and answers {@code go} and {@code stop} as it is given to. */
    private String script(String onGo, String onStop) {
        return """
                cd '%s'
                while read -r line; do
                  echo "$line" >> heard
                  case "$line" in
                    uci) printf 'Welcome\\nid name Fake 1\\noption name Skill Level type spin\\n'
                         printf 'option name UCI_Chess960 type check\\r\\nuciok\\r\\n';;
                    isready) echo readyok;;
                    go*) %s;;
                    stop) %s;;
                  esac
                done""".formatted(folder, onGo, onStop);
    }

    private List<String> heard() throws IOException {
        return Files.readAllLines(folder.resolve("heard"));
    }

    @Test
    void isToldItsOptionsEachNewGameAndTheClocks() throws IOException {
        String answer = "echo info depth 1; echo bestmove a2a3 ponder a7a6";
        try (var engine = new UciEngine(script(answer, ":"), Map.of("skill level", "3"))) {
            Line chess960 = Line.from(CHESS.with(Map.of("chess960", true)), "4k3/8/8/8/8/8/P7/RK6 w Q - 0 1");

            assertThat(engine.name()).isEqualTo("Fake 1");
            assertThat(engine.bestMove(Line.start(CHESS), AMPLE)).isEqualTo("a2-a3");
            engine.bestMove(Line.start(CHESS).playAll(List.of("e4", "e5")), new ThinkingTime.Clocks(90_000, 0, 2000));
            engine.bestMove(chess960.playAll(List.of("O-O-O", "Ke7")), AMPLE);

            assertThat(heard())
                    .filteredOn(line -> !line.equals("isready"))
                    .containsExactly(
                            "uci",
                            "setoption name skill level value 3",
                            "setoption name UCI_Chess960 value false",
                            "ucinewgame",
                            "position startpos",
                            "go movetime 60000",
                            "position startpos moves e2e4 e7e5",
                            "go wtime 90000 btime 1 winc 2000 binc 2000",
                            "setoption name UCI_Chess960 value true",
                            "ucinewgame",
                            "position fen 4k3/8/8/8/8/8/P7/RK6 w Q - 0 1 moves b1a1 e8e7",
                            "go movetime 60000");
        }
    }

    @Test
    void isStoppedWhenItsTimeIsUp() {
        try (var engine = new UciEngine(script(":", "echo bestmove e2e4"), Map.of())) {
            assertThat(engine.bestMove(Line.start(CHESS), new ThinkingTime.PerMove(1)))
                    .isEqualTo("e2-e4");
        }
    }

    @Test
    void isStartedAgainAfterItDies() {
        String diesOnce = "[ -e died ] || { touch died; exit; }; echo bestmove e2e4";
        try (var engine = new UciEngine(script(diesOnce, ":"), Map.of())) {
            assertThatThrownBy(() -> engine.bestMove(Line.start(CHESS), AMPLE))
                    .isInstanceOf(EngineException.class)
                    .hasMessageEndingWith("ended without giving bestmove");
            assertThat(engine.bestMove(Line.start(CHESS), AMPLE)).isEqualTo("e2-e4");
        }
    }

    @Test
    void aFaultOfTheEngineIsNamed() {
        assertThatThrownBy(() -> new UciEngine("cat > /dev/null", Map.of(), Duration.ofMillis(20)))
                .hasMessage("'cat > /dev/null' gave no uciok in time");
        assertThatThrownBy(() -> new UciEngine(script(":", ":"), Map.of("Elo", "1")))
                .hasMessageEndingWith("has no option 'Elo'; it has Skill Level, UCI_Chess960");
        try (var engine = new UciEngine(script("echo bestmove e2e5", ":"), Map.of())) {
            assertThatThrownBy(() -> engine.bestMove(Line.start(CHESS), AMPLE))
                    .hasMessageEndingWith("but 'bestmove e2e5'");
        }
    }
}
