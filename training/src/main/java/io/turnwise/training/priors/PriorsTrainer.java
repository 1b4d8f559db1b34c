package io.turnwise.training.priors;

import com.google.auto.service.AutoService;
import io.turnwise.bots.alphabeta.MovePriors;
import io.turnwise.bots.common.Trained;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import io.turnwise.training.AtomicFiles;
import io.turnwise.training.Trainer;
import io.turnwise.training.TrainingClock;
import io.turnwise.training.TrainingResult;
import io.turnwise.training.TrainingRun;
import java.io.IOException;
import java.nio.file.Path;

/** Learns the {@link MovePriors} of an open game that has weights. It takes minutes, so it always starts afresh. */
@AutoService(Trainer.class)
public final class PriorsTrainer implements Trainer {
    record Report(String priors, int games) {}

    @Override
    public String name() {
        return "priors";
    }

    @Override
    public boolean suits(Game game) {
        return !(game instanceof HiddenGame) && Trained.exists(game, Network.EXTENSION);
    }

    @Override
    public TrainingResult train(TrainingRun training) throws IOException {
        training.allowSettings("games");
        int games = training.setting("games", 0);
        Game game = training.game();
        var learner = new PriorsLearner(game, Network.trained(game).orElseThrow(), training.seed());
        var clock = new TrainingClock(training.time());
        int played = 0;
        for (double done = 0; done < 1; training.listener().progress(done)) {
            learner.playGame();
            played++;
            done = games > 0 ? played / (double) games : clock.progress();
        }
        Path file = training.directory().resolve(game.id() + MovePriors.EXTENSION);
        AtomicFiles.save(file, learner.priors().toBytes());
        return new TrainingResult(
                new Report(file.toString(), played),
                "%s is from %s games. Copy it into the game's jar, under %s".formatted(file, played, Trained.FOLDER));
    }
}
