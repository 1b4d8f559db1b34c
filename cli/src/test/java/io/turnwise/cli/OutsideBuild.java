package io.turnwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Builds a copy of a project with Maven, against the jars that this build has just made.
 *
 * <p>They are installed in a repository of its own, so that nothing of ours is left in the user's. Everything else in it
 * is a link to the user's, so that plugins and libraries are not downloaded again.
 */
final class OutsideBuild {
    private final Path root;
    private final Path temp;
    private final List<Path> links = new ArrayList<>();

    OutsideBuild(Path root, Path temp) {
        this.root = root;
        this.temp = temp;
    }

    /** Compiles and tests the project against this version of Turnwise, and returns its jar. */
    Path build(Path sources) throws IOException, InterruptedException {
        Path project = temp.resolve("project");
        copySources(sources, project);
        Path log = temp.resolve("maven.log");
        Process maven = new ProcessBuilder(
                        "mvn",
                        "--batch-mode",
                        "-Dmaven.repo.local=" + repository(),
                        "-Dturnwise.version=" + version(),
                        "package")
                .directory(project.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            int status = maven.waitFor();
            String output = Files.readString(log);
            assertThat(status).as("%s", output).isZero();
            assertThat(output).containsPattern("Tests run: [1-9]");
        } finally {
            maven.destroyForcibly();
            for (Path link : links) {
                Files.delete(link);
            }
        }
        return list(project.resolve("target")).stream()
                .filter(file -> file.toString().endsWith(".jar"))
                .findFirst()
                .orElseThrow();
    }

    private Path repository() throws IOException {
        Path users = Path.of(System.getProperty("localRepository"));
        Path repository = temp.resolve("repository");
        linkAllBut("io", users, repository);
        linkAllBut("turnwise", users.resolve("io"), repository.resolve("io"));

        String version = version();
        Path parent = Files.createDirectories(repository.resolve("io/turnwise/turnwise/" + version));
        Files.copy(root.resolve("pom.xml"), parent.resolve("turnwise-" + version + ".pom"));
        install(repository, "shared-rules", ".jar", "-tests.jar");
        install(repository, "testkit", ".jar");
        return repository;
    }

    private void install(Path repository, String module, String... suffixes) throws IOException {
        Path folder = Files.createDirectories(repository.resolve(Path.of("io/turnwise", module, version())));
        String name = module + "-" + version();
        Files.copy(root.resolve(Path.of(module, "pom.xml")), folder.resolve(name + ".pom"));
        for (String suffix : suffixes) {
            Files.copy(root.resolve(Path.of(module, "target", name + suffix)), folder.resolve(name + suffix));
        }
    }

    private String version() throws IOException {
        Matcher version = Pattern.compile("<version>(.+?)<").matcher(Files.readString(root.resolve("pom.xml")));
        return version.results().findFirst().orElseThrow().group(1);
    }

    private void linkAllBut(String name, Path from, Path to) throws IOException {
        Files.createDirectories(to);
        for (Path entry : list(from)) {
            if (!entry.endsWith(name)) {
                links.add(Files.createSymbolicLink(to.resolve(entry.getFileName()), entry.toAbsolutePath()));
            }
        }
    }

    private static void copySources(Path from, Path to) throws IOException {
        Files.copy(from, to);
        if (Files.isDirectory(from)) {
            for (Path entry : list(from)) {
                if (!entry.endsWith("target")) {
                    copySources(entry, to.resolve(entry.getFileName().toString()));
                }
            }
        }
    }

    private static List<Path> list(Path directory) throws IOException {
        try (Stream<Path> entries = Files.list(directory)) {
            return entries.toList();
        }
    }
}
