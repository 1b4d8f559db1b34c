package io.turnwise.harness;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs a class's tests on SQLite and on DynamoDB. */
@ParameterizedClass
@EnumSource(names = {"SQLITE", "DYNAMODB"})
public abstract class OnBothStores {
    @Parameter
    protected Backend backend;

    protected Backend.Storage storage;
    protected TestService world;
    protected Client site;

    @BeforeEach
    void open(@TempDir Path directory) {
        storage = backend.open(directory);
        world = new TestService(storage);
        site = world.site;
    }
}
