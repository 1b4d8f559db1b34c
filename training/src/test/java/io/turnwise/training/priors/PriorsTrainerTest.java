package io.turnwise.training.priors;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.bots.alphabeta.AlphaBetaEngine;
import io.turnwise.bots.alphabeta.MovePriors;
import io.turnwise.bots.alphabeta.Tablebase;
import io.turnwise.bots.common.Limits;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Position;
import io.turnwise.training.Fixtures;
import io.turnwise.training.Trainer;
import io.turnwise.training.TrainingRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PriorsTrainerTest {
    private static final Game TURNOVER = Fixtures.game("turnover");

    @TempDir
    Path folder;

    @Test
    void thePriorsFavourTheBestMovesOfAGameThatTheyNeverSaw() throws IOException {
        MovePriors priors = MovePriors.fromBytes(train(100));
        var engine = new AlphaBetaEngine(TURNOVER, Network.trained(TURNOVER).orElseThrow(), Tablebase.NONE);
        int above = 0;
        int below = 0;

        for (Line line = Line.start(TURNOVER); line.ply() < 40 && line.result() == null; ) {
            Position position = line.position();
            int side = position.toMove().ordinal();
            String best = engine.search(line, Limits.ofNodes(500, 0, 0)).bestMove();
            long move = position.parseMove(best);
            for (String text : line.legalMoves()) {
                long other = position.parseMove(text);
                if (!position.isForcing(move) && !position.isForcing(other)) {
                    above += priors.of(move, side) > priors.of(other, side) ? 1 : 0;
                    below += priors.of(move, side) < priors.of(other, side) ? 1 : 0;
                }
            }
            line = line.play(best);
        }

        assertThat(above).isGreaterThan(2 * below);
    }

    @Test
    void aNumberOfGamesRepeatsExactly() throws IOException {
        assertThat(train(3)).isEqualTo(train(3)).isNotEqualTo(train(4));
    }

    @Test
    void itIsOfferedAfterTheEvaluationAndOnlyWhereThereAreWeights() {
        assertThat(Trainer.suitedTo(TURNOVER)).map(Trainer::name).containsExactly("evaluation", "priors");
        assertThat(new PriorsTrainer().suits(Fixtures.game("go"))).isFalse();
    }

    private byte[] train(int games) throws IOException {
        Map<String, String> settings = Map.of("games", String.valueOf(games));
        new PriorsTrainer()
                .train(new TrainingRun(TURNOVER, folder, Duration.ZERO, 1, 1, settings, Fixtures.listener(line -> {})));
        return Files.readAllBytes(folder.resolve("turnover.priors"));
    }
}
