package io.turnwise.training.gravon;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The XML files under a folder and inside its zips, in the order of their names. */
final class GravonFolder {
    private GravonFolder() {}

    /**
     * Acts on each game of a type. One that is refused, by its reading or by the action, is told to {@code skipped}
     * with the cause.
     */
    static void forEach(Path folder, String type, Consumer<GravonGame> action, Consumer<String> skipped)
            throws IOException {
        for (Path file : files(folder)) {
            String name = file.toString().toLowerCase(Locale.ROOT);
            if (name.endsWith(".zip")) {
                try (FileSystem zip = FileSystems.newFileSystem(file)) {
                    forEach(zip.getPath("/"), type, action, skipped);
                } catch (IOException damaged) {
                    skipped.accept("Skipped " + file + ": " + damaged.getMessage());
                }
            } else if (name.endsWith(".xml")) {
                try (InputStream xml = Files.newInputStream(file)) {
                    GravonGame.read(xml, type).ifPresent(action);
                } catch (IllegalArgumentException refusal) {
                    skipped.accept("Skipped " + file + ": " + refusal.getMessage());
                }
            }
        }
    }

    private static List<Path> files(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new IllegalArgumentException("there is no folder " + folder);
        }
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
