package io.turnwise.dynamo;

import io.turnwise.store.Change;
import io.turnwise.store.ChangeFeed;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.Shard;
import software.amazon.awssdk.services.dynamodb.model.ShardIteratorType;
import software.amazon.awssdk.services.dynamodb.model.StreamRecord;
import software.amazon.awssdk.services.dynamodb.streams.DynamoDbStreamsClient;

/** Polls a stand-in's stream. It starts from the beginning after a restart, which is safe: changes may be repeated. */
final class TableStream implements ChangeFeed {
    private final DynamoDbStreamsClient client;
    private final String stream;
    private final Map<String, String> lastSeenByShard = new HashMap<>();

    TableStream(DynamoDbStreamsClient client, String stream) {
        this.client = client;
        this.stream = stream;
    }

    @Override
    public int drain(Consumer<Change> consumer) {
        int count = 0;
        for (Shard shard : client.describeStream(request -> request.streamArn(stream))
                .streamDescription()
                .shards()) {
            for (var entry : client.getRecords(request -> request.shardIterator(iterator(shard.shardId())))
                    .records()) {
                StreamRecord record = entry.dynamodb();
                String key = Attributes.text(record.keys(), Attributes.KEY);
                if (!record.newImage().isEmpty()
                        && Change.isFollowed(key, Attributes.text(record.newImage(), Attributes.STAMP))) {
                    consumer.accept(new Change(
                            key,
                            record.oldImage().isEmpty() ? null : version(record.oldImage()),
                            version(record.newImage())));
                }
                lastSeenByShard.put(shard.shardId(), record.sequenceNumber());
                count++;
            }
        }
        return count;
    }

    /** A new one at every poll: on moto, one held across a cancelled transaction shows the write that was rolled back. */
    private String iterator(String shard) {
        String lastSeen = lastSeenByShard.get(shard);
        return client.getShardIterator(request -> request.streamArn(stream)
                        .shardId(shard)
                        .shardIteratorType(
                                lastSeen == null
                                        ? ShardIteratorType.TRIM_HORIZON
                                        : ShardIteratorType.AFTER_SEQUENCE_NUMBER)
                        .sequenceNumber(lastSeen))
                .shardIterator();
    }

    private static Change.Version version(Map<String, AttributeValue> image) {
        return Change.Version.of(Attributes.item(image));
    }
}
