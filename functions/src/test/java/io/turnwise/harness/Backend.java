package io.turnwise.harness;

import io.turnwise.dynamo.Endpoint;
import io.turnwise.dynamo.Table;
import io.turnwise.store.ChangeFeed;
import io.turnwise.store.MemoryStore;
import io.turnwise.store.Store;
import java.net.URI;
import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.Assumptions;

/** A store that the service runs on. Each test gets an empty one. */
@FunctionalInterface
public interface Backend {
    Path ROOT = Path.of(System.getProperty("turnwise.root", ".."));

    Backend MEMORY = directory -> Storage.of(new MemoryStore());
    Backend DYNAMODB = directory -> Storage.of(new Table(aws(), newTableName()).createIfMissing());

    /** A store with its stream. */
    record Storage(Store store, ChangeFeed changes) {
        public static <S extends Store & ChangeFeed> Storage of(S store) {
            return new Storage(store, store);
        }

        public static Storage of(Table table) {
            return new Storage(table.store(), table.changes());
        }
    }

    Storage open(Path directory);

    static String newTableName() {
        return "test-" + UUID.randomUUID();
    }

    /** The stand-in for AWS. Without one, the calling test is skipped. */
    static Endpoint aws() {
        if (Boolean.getBoolean("turnwise.localstack")) {
            return new Endpoint(LocalStack.ENDPOINT);
        }
        String url = System.getenv("TURNWISE_TEST_AWS");
        Assumptions.assumeTrue(url != null, "there is no stand-in for DynamoDB: ./verify starts one");
        return new Endpoint(URI.create(url));
    }
}
