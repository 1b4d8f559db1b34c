package io.turnwise.training.go;

import io.turnwise.record.RecordException;
import io.turnwise.rules.Game;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Line;
import io.turnwise.sgf.GameRecord;
import io.turnwise.sgf.SgfException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The SGF files in a folder and below it, a game each, in the order of their names. */
public final class RecordFolder {
    private final List<Path> files;

    /**
     * Lists the files.
     *
     * @throws IllegalArgumentException if there is no such folder, or it has no SGF file
     */
    public RecordFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new IllegalArgumentException("there is no folder " + folder);
        }
        try (Stream<Path> all = Files.walk(folder)) {
            files = all.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".sgf"))
                    .filter(Files::isRegularFile)
                    .sorted()
                    .toList();
        }
        if (files.isEmpty()) {
            throw new IllegalArgumentException("there is no .sgf file in " + folder);
        }
    }

    /** Shows each game to the visitor, and tells the log of each file that is left out, and why. */
    public void forEach(Game game, Consumer<Line> visitor, Consumer<String> log) throws IOException {
        for (Path file : files) {
            Line line;
            try {
                line = GameRecord.read(GameRecord.decode(Files.readAllBytes(file)), game)
                        .line();
            } catch (SgfException | RecordException | IllegalMoveException | InvalidPositionException refusal) {
                log.accept("Left out " + file + ": " + refusal.getMessage());
                continue;
            }
            visitor.accept(line);
        }
    }
}
