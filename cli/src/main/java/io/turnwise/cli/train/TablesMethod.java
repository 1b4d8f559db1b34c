package io.turnwise.cli.train;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.auto.service.AutoService;
import io.turnwise.bots.morris.MorrisTables;
import io.turnwise.rules.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Solves the endgames of Nine Men's Morris or Churr-Purr. */
@AutoService(Method.class)
public final class TablesMethod implements Method {
    record Report(String tables, int bytes) {}

    @Override
    public String name() {
        return "tables";
    }

    @Override
    public boolean suits(Game game) {
        return MorrisTables.suits(game);
    }

    @Override
    public void train(Training training) throws IOException {
        training.allowSettings();
        byte[] tables = MorrisTables.solve(training.game(), training.err()::println);
        Path file = Files.write(training.directory().resolve(training.game().id() + MorrisTables.EXTENSION), tables);
        var report = new Report(file.toString(), tables.length);
        training.out()
                .println(
                        training.json()
                                ? new ObjectMapper().writeValueAsString(report)
                                : "Wrote " + report.bytes() + " bytes to " + report.tables());
    }
}
