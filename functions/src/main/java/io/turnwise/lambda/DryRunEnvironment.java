package io.turnwise.lambda;

import io.turnwise.api.Platform;
import io.turnwise.api.Service;
import io.turnwise.bot.Engine;
import io.turnwise.platform.Log;
import io.turnwise.platform.Time;
import io.turnwise.store.Direction;
import io.turnwise.store.IndexPartition;
import io.turnwise.store.Item;
import io.turnwise.store.Page;
import io.turnwise.store.Store;
import io.turnwise.store.Write;
import io.turnwise.webhook.Sender;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.client.builder.AwsSyncClientBuilder;
import software.amazon.awssdk.regions.Region;

/**
 * An environment that nothing leaves. Its items are in memory, yet every call to AWS goes through the whole SDK, as far
 * as the transport. Priming runs on it, and so does the test of the functions' policies.
 */
record DryRunEnvironment(
        @Override Map<String, String> variables,
        Store items,
        Time time,
        @Override Log log,
        DryRunTransport transport,
        @Override Sender sender)
        implements Environment {
    @Override
    public <B extends AwsClientBuilder<B, C> & AwsSyncClientBuilder<B, C>, C> B configure(B builder) {
        return builder.httpClient(transport)
                .endpointOverride(URI.create("http://127.0.0.1"))
                .region(Region.US_EAST_1)
                .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("dummy", "dummy")));
    }

    @Override
    public Service service() {
        var store = new MirroredStore(items, table());
        return new Service(new Platform(store, time, new SplittableRandom(), Engine.BOTS, log, settings(true)));
    }

    /** Makes each call on both stores, and answers from the first. */
    private record MirroredStore(Store store, Store mirror) implements Store {
        @Override
        public Optional<Item> get(String key) {
            mirror.get(key);
            return store.get(key);
        }

        @Override
        public boolean commit(List<Write> writes) {
            mirror.commit(writes);
            return store.commit(writes);
        }

        @Override
        public List<Entry> list(IndexPartition partition, Direction direction, @Nullable String past, int limit) {
            mirror.list(partition, direction, past, limit);
            return store.list(partition, direction, past, limit);
        }

        @Override
        public Page<Item> scan(String prefix, @Nullable String after) {
            mirror.scan(prefix, after);
            return store.scan(prefix, after);
        }
    }
}
