package io.turnwise.cli.site;

import static java.util.Objects.requireNonNullElse;

import io.turnwise.dynamo.Endpoint;
import io.turnwise.dynamo.Table;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where the data is. */
public final class StorageOptions {
    private static final String DEFAULT_DIRECTORY = ".turnwise";
    private static final String DEFAULT_TABLE = "turnwise";

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Keep the data in SQLite here (default: " + DEFAULT_DIRECTORY + ").")
    @Nullable
    Path directory;

    @Option(
            names = "--dynamodb-endpoint",
            paramLabel = "URL",
            description = "Keep the data in a stand-in for DynamoDB, such as moto.")
    @Nullable
    URI endpoint;

    @Option(
            names = "--table",
            paramLabel = "NAME",
            description =
                    "The DynamoDB table (default: " + DEFAULT_TABLE + "). Without an endpoint, 'site' finds it on AWS.")
    @Nullable
    String table;

    @Option(
            names = "--region",
            paramLabel = "REGION",
            description = "The table's AWS region (default: your profile's).")
    @Nullable
    String region;

    /** The DynamoDB table that the options name, if they name one. */
    public Optional<Table> table() {
        if (endpoint == null && table == null) {
            if (region != null) {
                throw new IllegalArgumentException("--region is for DynamoDB, and needs --table");
            }
            return Optional.empty();
        }
        if (directory != null) {
            throw new IllegalArgumentException(
                    "--data is for SQLite, and cannot go with --table or --dynamodb-endpoint");
        }
        var found = new Table(new Endpoint(endpoint, region), requireNonNullElse(table, DEFAULT_TABLE));
        return Optional.of(endpoint == null ? found : found.createIfMissing());
    }

    /** Whether the options name a table on AWS itself. */
    public boolean isDeployed() {
        return table != null && endpoint == null;
    }

    public Path directory() {
        return requireNonNullElse(directory, Path.of(DEFAULT_DIRECTORY));
    }
}
