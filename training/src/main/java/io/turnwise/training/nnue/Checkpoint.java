package io.turnwise.training.nnue;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.turnwise.bots.nnue.Features;
import io.turnwise.rules.Game;
import io.turnwise.training.AtomicFiles;
import io.turnwise.training.LearningCurve;
import io.turnwise.training.LearningCurve.Point;
import io.turnwise.training.TrainingRun;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A learner with its curve and its clock, and the files that keep them. Each file is replaced whole or not at all. */
final class Checkpoint {
    private static final String BY_REGION = ", by region";

    /** Comes before the identity. The first format, of a model with one view, begins with the identity alone. */
    private static final String FORMAT = "format 2: ";

    private final Game game;
    private final Path directory;
    private final String identity;
    private final NnueLearner learner;
    private final List<Point> curve = new ArrayList<>();
    private Duration elapsed = Duration.ZERO;

    /** Goes on from the checkpoint in the training's directory, if there is one. */
    Checkpoint(TrainingRun training) throws IOException {
        game = training.game();
        directory = training.directory();
        var features = new Features(game);
        if (features.isByRegion() && wasByCell(file(".checkpoint"))) {
            features = Features.byCell(game);
        }
        int width = training.setting("width", Schedule.of(features).width());
        identity = game.id() + " with width=" + width + (features.isByRegion() ? BY_REGION : "");
        var settings = new LearnerSettings(
                width,
                training.setting("nodes", NnueTrainer.DEFAULT_NODES),
                training.setting("replay", NnueTrainer.DEFAULT_REPLAY),
                training.setting("teacher", 0));
        learner = new NnueLearner(game, features, settings, training.seed());
        if (Files.exists(file(".checkpoint"))) {
            read(file(".checkpoint"));
        }
    }

    NnueLearner learner() {
        return learner;
    }

    List<Point> curve() {
        return curve;
    }

    Duration elapsed() {
        return elapsed;
    }

    void addTime(Duration time) {
        elapsed = elapsed.plus(time);
    }

    Path file(String extension) {
        return directory.resolve(game.id() + extension);
    }

    void save() throws IOException {
        var bytes = new ByteArrayOutputStream();
        var out = new DataOutputStream(bytes);
        out.writeUTF(FORMAT + identity);
        out.writeLong(elapsed.toMillis());
        out.writeInt(curve.size());
        for (Point point : curve) {
            out.writeDouble(point.x());
            out.writeDouble(point.y());
        }
        learner.write(out, file(".replay"));
        replace(".checkpoint", bytes.toByteArray());
        replace(".weights", learner.network().toBytes());
        String svg = LearningCurve.svg(
                "Learning " + game.description().name(),
                "Millions of moves of self-play",
                "Elo over counting pieces",
                curve);
        replace(".svg", svg.getBytes(UTF_8));
    }

    /** Whether a large game's training was begun with rows for every cell, and so goes on with them. */
    private static boolean wasByCell(Path file) throws IOException {
        if (!Files.exists(file)) {
            return false;
        }
        try (var in = new DataInputStream(Files.newInputStream(file))) {
            return !in.readUTF().endsWith(BY_REGION);
        } catch (EOFException cutOff) {
            return false; // Reading it will say so.
        }
    }

    private void read(Path file) throws IOException {
        try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            String heading = in.readUTF();
            if (!heading.equals(FORMAT + identity) && !heading.equals(identity)) {
                throw new IOException(file + " is not a checkpoint of " + identity + "; choose another --out");
            }
            elapsed = Duration.ofMillis(in.readLong());
            for (int points = in.readInt(); points > 0; points--) {
                curve.add(new Point(in.readDouble(), in.readDouble()));
            }
            learner.read(in, file(".replay"), !heading.startsWith(FORMAT));
        } catch (EOFException cutOff) {
            throw new IOException(file + " is cut off; remove it to start again", cutOff);
        }
    }

    private void replace(String extension, byte[] contents) throws IOException {
        AtomicFiles.save(file(extension), contents);
    }
}
