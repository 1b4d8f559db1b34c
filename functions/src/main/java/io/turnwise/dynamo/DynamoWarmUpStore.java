package io.turnwise.dynamo;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.turnwise.store.IndexPartition;
import io.turnwise.store.Item;
import io.turnwise.store.Store;
import io.turnwise.store.Write;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.http.AbortableInputStream;
import software.amazon.awssdk.http.ExecutableHttpRequest;
import software.amazon.awssdk.http.HttpExecuteRequest;
import software.amazon.awssdk.http.HttpExecuteResponse;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.SdkHttpResponse;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** A store that also takes each call through the whole SDK, to a transport that sends nothing, and so warms it. */
public final class DynamoWarmUpStore implements Store {
    private static final String REPLY = "{\"Item\":{\"pk\":{\"S\":\"warm-up\"},\"format\":{\"N\":\"1\"}},\"Items\":[]}";

    private final Store store;
    private final Store warmUp = new DynamoStore(
            DynamoDbClient.builder()
                    .httpClient(new NoTransport())
                    .endpointOverride(URI.create("http://127.0.0.1"))
                    .region(Region.US_EAST_1)
                    .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("dummy", "dummy")))
                    .build(),
            "warm-up");

    public DynamoWarmUpStore(Store store) {
        this.store = store;
    }

    @Override
    public Optional<Item> get(String key) {
        warmUp.get(key);
        return store.get(key);
    }

    @Override
    public boolean commit(List<Write> writes) {
        warmUp.commit(writes);
        return store.commit(writes);
    }

    @Override
    public List<Entry> list(IndexPartition partition, @Nullable String below, int limit) {
        warmUp.list(partition, below, limit);
        return store.list(partition, below, limit);
    }

    private static final class NoTransport implements SdkHttpClient, ExecutableHttpRequest {
        @Override
        public ExecutableHttpRequest prepareRequest(HttpExecuteRequest request) {
            return this;
        }

        @Override
        public HttpExecuteResponse call() {
            return HttpExecuteResponse.builder()
                    .response(SdkHttpResponse.builder().statusCode(200).build())
                    .responseBody(AbortableInputStream.create(new ByteArrayInputStream(REPLY.getBytes(UTF_8))))
                    .build();
        }

        @Override
        public void abort() {}

        @Override
        public void close() {}
    }
}
