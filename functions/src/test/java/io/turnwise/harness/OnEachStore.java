package io.turnwise.harness;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs a class's tests in memory and on DynamoDB. The command line's module runs them again, on SQLite. */
@ParameterizedClass
@MethodSource("backends")
public abstract class OnEachStore {
    @Parameter
    protected Backend backend;

    protected Backend.Storage storage;
    protected TestService world;
    protected Client site;

    protected static List<Named<Backend>> backends() {
        return List.of(Named.of("memory", Backend.MEMORY), Named.of("DynamoDB", Backend.DYNAMODB));
    }

    @BeforeEach
    void open(@TempDir Path directory) {
        storage = backend.open(directory);
        world = new TestService(storage);
        site = world.site;
    }
}
