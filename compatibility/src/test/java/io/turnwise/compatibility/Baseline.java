package io.turnwise.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;

/** The record of the last release. */
final class Baseline {
    static final Path ROOT = Path.of(System.getProperty("turnwise.root"));

    private Baseline() {}

    static Path file(String name) {
        Path file = ROOT.resolve("compatibility/baseline").resolve(name);
        assertThat(file)
                .as("the release's baseline: see compatibility/README.md")
                .isNotEmptyFile();
        return file;
    }
}
