package io.turnwise.cli.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A temporary directory of plain files, removed on closing. */
record ScratchDirectory(Path path) implements AutoCloseable {
    ScratchDirectory() throws IOException {
        this(Files.createTempDirectory("turnwise-bench"));
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.list(path)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(path);
    }
}
