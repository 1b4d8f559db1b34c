package io.turnwise.dynamo;

import io.turnwise.store.Direction;
import io.turnwise.store.IndexPartition;
import io.turnwise.store.Item;
import io.turnwise.store.Page;
import io.turnwise.store.Store;
import io.turnwise.store.StoreUnavailable;
import io.turnwise.store.Write;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.GetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.ReturnValuesOnConditionCheckFailure;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;
import software.amazon.awssdk.services.dynamodb.model.ScanResponse;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.dynamodb.model.TransactionCanceledException;
import software.amazon.awssdk.services.dynamodb.model.TransactionConflictException;

/** The store on one DynamoDB table. */
public final class DynamoStore implements Store {
    /** Why a transaction may be cancelled and still be worth deciding again. */
    private static final Set<String> LOST_RACE = Set.of("ConditionalCheckFailed", "TransactionConflict");

    private final DynamoDbClient client;
    private final String table;

    public DynamoStore(DynamoDbClient client, String table) {
        this.client = client;
        this.table = table;
    }

    @Override
    public Optional<Item> get(String key) {
        try {
            GetItemResponse response = client.getItem(
                    get -> get.tableName(table).key(Attributes.key(key)).consistentRead(true));
            return response.item().isEmpty() ? Optional.empty() : Optional.of(Attributes.item(response.item()));
        } catch (SdkException failure) {
            throw unavailable(failure);
        }
    }

    /** The SDK repeats a request whose reply was lost, and the repeat then fails on the first one's success. */
    @Override
    public boolean commit(List<Write> writes) {
        try {
            if (writes.size() == 1) {
                writeOne(writes.get(0));
            } else {
                client.transactWriteItems(all -> all.transactItems(
                        writes.stream().map(this::transactItem).toList()));
            }
            return true;
        } catch (ConditionalCheckFailedException refused) {
            return writes.get(0).isRecordedIn(Attributes.text(refused.item(), Attributes.STAMP));
        } catch (SdkException failure) {
            if (hasLanded(writes)) {
                return true;
            }
            if (isLostRace(failure)) {
                return false;
            }
            throw unavailable(failure);
        }
    }

    @Override
    public List<Entry> list(IndexPartition partition, Direction direction, @Nullable String past, int limit) {
        var entries = new ArrayList<Entry>();
        try {
            // A page ends at 1 MB and may be empty: only a missing last key marks the end.
            for (QueryResponse page : client.queryPaginator(query(partition, direction, past, limit))) {
                page.items().forEach(item -> entries.add(Attributes.entry(partition.index(), item)));
                if (entries.size() >= limit) {
                    return entries.subList(0, limit);
                }
            }
            return entries;
        } catch (SdkException failure) {
            throw unavailable(failure);
        }
    }

    @Override
    public Page<Item> scan(String prefix, @Nullable String after) {
        var request = ScanRequest.builder()
                .tableName(table)
                .consistentRead(true)
                .exclusiveStartKey(after == null ? null : Attributes.key(after));
        if (!prefix.isEmpty()) {
            request.filterExpression("begins_with(" + Attributes.KEY + ", :prefix)")
                    .expressionAttributeValues(Map.of(":prefix", AttributeValue.fromS(prefix)));
        }
        try {
            ScanResponse page = client.scan(request.build());
            return new Page<>(
                    page.items().stream().map(Attributes::item).toList(),
                    page.lastEvaluatedKey().isEmpty()
                            ? null
                            : Attributes.text(page.lastEvaluatedKey(), Attributes.KEY));
        } catch (SdkException failure) {
            throw unavailable(failure);
        }
    }

    private QueryRequest query(IndexPartition partition, Direction direction, @Nullable String past, int limit) {
        String condition = Attributes.partition(partition.index()) + " = :partition";
        var values = new HashMap<>(Map.of(":partition", AttributeValue.fromS(partition.name())));
        if (past != null) {
            condition += " AND " + Attributes.position(partition.index())
                    + (direction == Direction.ASCENDING ? " > :past" : " < :past");
            values.put(":past", AttributeValue.fromS(past));
        }
        return QueryRequest.builder()
                .tableName(table)
                .indexName(Attributes.name(partition.index()))
                .keyConditionExpression(condition)
                .expressionAttributeValues(values)
                .scanIndexForward(direction == Direction.ASCENDING)
                .limit(limit)
                .build();
    }

    private void writeOne(Write write) {
        Item item = write.item();
        Condition condition = Condition.of(write);
        if (item == null) {
            client.deleteItem(delete -> delete.tableName(table)
                    .key(Attributes.key(write.key()))
                    .conditionExpression(condition.expression())
                    .expressionAttributeValues(condition.values()));
        } else {
            client.putItem(put -> put.tableName(table)
                    .item(Attributes.of(item, write.indexEntries()))
                    .conditionExpression(condition.expression())
                    .expressionAttributeValues(condition.values())
                    .returnValuesOnConditionCheckFailure(ReturnValuesOnConditionCheckFailure.ALL_OLD));
        }
    }

    private TransactWriteItem transactItem(Write write) {
        Item item = write.item();
        Condition condition = Condition.of(write);
        TransactWriteItem.Builder builder = TransactWriteItem.builder();
        if (item == null) {
            builder.delete(delete -> delete.tableName(table)
                    .key(Attributes.key(write.key()))
                    .conditionExpression(condition.expression())
                    .expressionAttributeValues(condition.values()));
        } else {
            builder.put(put -> put.tableName(table)
                    .item(Attributes.of(item, write.indexEntries()))
                    .conditionExpression(condition.expression())
                    .expressionAttributeValues(condition.values()));
        }
        return builder.build();
    }

    /** A commit is all or nothing, so one of its items can speak for it. */
    private boolean hasLanded(List<Write> writes) {
        return writes.stream()
                .filter(write -> write.item() != null)
                .findFirst()
                .flatMap(write -> get(write.key()).filter(item -> write.isRecordedIn(item.stamp())))
                .isPresent();
    }

    private static boolean isLostRace(SdkException failure) {
        return failure instanceof TransactionConflictException
                || (failure instanceof TransactionCanceledException cancelled
                        && cancelled.cancellationReasons().stream()
                                .anyMatch(reason -> LOST_RACE.contains(String.valueOf(reason.code()))));
    }

    private static StoreUnavailable unavailable(SdkException failure) {
        return new StoreUnavailable("the database did not answer; it is safe to send the request again", failure);
    }

    private record Condition(
            @Nullable String expression, @Nullable Map<String, AttributeValue> values) {
        static Condition of(Write write) {
            String expected = write.expected();
            if (expected == null) {
                return new Condition(null, null);
            }
            return expected.equals(Write.ABSENT)
                    ? new Condition("attribute_not_exists(" + Attributes.KEY + ")", null)
                    : new Condition(Attributes.STAMP + " = :stamp", Map.of(":stamp", AttributeValue.fromS(expected)));
        }
    }
}
