package io.turnwise.training.go;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.sgf.GameRecord;
import io.turnwise.training.Fixtures;
import io.turnwise.training.Trainer;
import io.turnwise.training.TrainingRun;
import io.turnwise.training.go.DeadStoneBenchmark.Agreement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PolicyTrainerTest {
    private static final Game GO = Fixtures.game("go").with(Map.of("size", 9));

    @TempDir
    Path folder;

    private final List<String> logged = new ArrayList<>();

    @Test
    void aGameThatIsSeenOftenIsPredictedAndABrokenFileIsNamed() throws IOException {
        Line line = Line.start(GO).playAll(List.of("c4 g6 f3 d7 c6 c7 b7 b8 b6 g4 g3 h3 h2 h4 e5 e6".split(" ", -1)));
        for (int copy = 0; copy < 40; copy++) {
            Files.writeString(folder.resolve(copy + ".SGF"), GameRecord.of(line).write());
        }
        Files.writeString(folder.resolve("broken.sgf"), "(;GM[1]SZ[9];B[aa];W[aa])");

        var report = (PolicyTrainer.Report) Trainer.suitedTo(GO)
                .get(0)
                .train(run(Map.of("records", folder.toString())))
                .figures();

        assertThat(report.games()).isEqualTo(39);
        assertThat(report.treeAccuracy()).isGreaterThan(0.8).isGreaterThan(report.playoutAccuracy());
        assertThat(report.playoutAccuracy()).isGreaterThan(0.3);
        assertThat(folder.resolve("go.policy")).isNotEmptyFile();
        assertThat(logged).singleElement().asString().contains("broken.sgf");
    }

    @Test
    void trainingWithoutRecordsSaysWhatIsMissing() {
        var trainer = new PolicyTrainer();

        assertThatThrownBy(() -> trainer.train(run(Map.of()))).hasMessageContaining("--set records=DIR");
        assertThatThrownBy(() -> trainer.train(run(Map.of("records", folder.toString()))))
                .hasMessageContaining("no .sgf file");
    }

    @Test
    void deadStonesAreComparedWithTheRecordedWinner() {
        String walls = "(;GM[1]SZ[9]KM[0.5]AB[ea:ei][ba:bi]AW[fa:fi][ha:hi][ce]";
        var benchmark = new DeadStoneBenchmark();

        benchmark.add(GameRecord.read(walls + "RE[B+8.5];B[];W[]TB[ce])", GO).line());
        benchmark.add(GameRecord.read(walls + "RE[W+2.5];B[];W[])", GO).line());

        assertThat(benchmark.agreement()).isEqualTo(new Agreement(2, 1, 1, 1));
        assertThat(DeadStoneBenchmark.wasCounted(
                        GameRecord.read(walls + "RE[B+R])", GO).line()))
                .isFalse();
    }

    private TrainingRun run(Map<String, String> settings) {
        return new TrainingRun(GO, folder, Duration.ofMinutes(10), 1, 1, settings, Fixtures.listener(logged::add));
    }
}
