package io.turnwise.harness;

import io.turnwise.cli.dynamo.Endpoint;
import io.turnwise.cli.dynamo.Table;
import io.turnwise.cli.sqlite.SqliteStore;
import io.turnwise.store.ChangeFeed;
import io.turnwise.store.MemoryStore;
import io.turnwise.store.Store;
import java.net.URI;
import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.Assumptions;
import org.testcontainers.localstack.LocalStackContainer;

/** The stores that the service runs on. Each test gets an empty one. */
public enum Backend {
    SQLITE,
    DYNAMODB,
    MEMORY;

    public static final Path ROOT = Path.of(System.getProperty("turnwise.root", ".."));

    /** A store with its stream. */
    public record Storage(Store store, ChangeFeed changes) {}

    public Storage open(Path directory) {
        return switch (this) {
            case SQLITE -> both(new SqliteStore(directory));
            case MEMORY -> both(new MemoryStore());
            case DYNAMODB -> {
                Table table = new Table(aws(), newTableName()).createIfMissing();
                yield new Storage(table.store(), table.changes());
            }
        };
    }

    public static String newTableName() {
        return "test-" + UUID.randomUUID();
    }

    /** The stand-in for AWS. Without one, the calling test is skipped. */
    public static Endpoint aws() {
        if (Boolean.getBoolean("turnwise.localstack")) {
            return new Endpoint(LocalStack.ENDPOINT);
        }
        String url = System.getenv("TURNWISE_TEST_AWS");
        Assumptions.assumeTrue(url != null, "there is no stand-in for DynamoDB: ./verify starts one");
        return new Endpoint(URI.create(url));
    }

    private static <S extends Store & ChangeFeed> Storage both(S store) {
        return new Storage(store, store);
    }

    private static final class LocalStack {
        static final URI ENDPOINT = start();

        private static URI start() {
            // The last tag that needs no account.
            var container = new LocalStackContainer("localstack/localstack:4.14.0")
                    .withServices("dynamodb", "dynamodbstreams", "sqs");
            container.start();
            return container.getEndpoint();
        }
    }
}
