package io.turnwise.training.tablebase;

import com.google.auto.service.AutoService;
import io.turnwise.bots.tablebase.MorrisTablebase;
import io.turnwise.bots.tablebase.PackedBytes;
import io.turnwise.games.morris.MillGame;
import io.turnwise.rules.Game;
import io.turnwise.training.Trainer;
import io.turnwise.training.TrainingResult;
import io.turnwise.training.TrainingRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Solves the endgames of Nine Men's Morris or Churr-Purr. */
@AutoService(Trainer.class)
public final class TablebaseTrainer implements Trainer {
    record Report(String tables, int bytes) {}

    @Override
    public String name() {
        return "tables";
    }

    @Override
    public boolean suits(Game game) {
        return MorrisTablebase.suits(game);
    }

    @Override
    public TrainingResult train(TrainingRun training) throws IOException {
        training.allowSettings();
        var solver = new RetrogradeSolver((MillGame) training.game(), MorrisTablebase.MAX_TOKENS);
        byte[] tables = PackedBytes.pack(solver.solve(training.listener()::log));
        Path file = Files.write(training.directory().resolve(training.game().id() + MorrisTablebase.EXTENSION), tables);
        var report = new Report(file.toString(), tables.length);
        return new TrainingResult(report, "Wrote " + report.bytes() + " bytes to " + report.tables());
    }
}
