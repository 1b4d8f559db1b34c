package io.turnwise.dynamo;

import static java.util.Objects.requireNonNull;

import io.turnwise.platform.Json;
import io.turnwise.store.Index;
import io.turnwise.store.IndexEntry;
import io.turnwise.store.Item;
import io.turnwise.store.Store;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** How an item is laid out in the table. The names here are a stored format, and the template's too. */
public final class Attributes {
    public static final String KEY = "pk";
    public static final String FORMAT = "format";
    public static final String HEAD = "head";
    public static final String STAMP = "stamp";
    static final String BODY = "body";

    /** In epoch seconds, as DynamoDB's time to live wants it. */
    static final String DISCARD_AT = "discardAt";

    private Attributes() {}

    /** The name of the global secondary index. */
    static String name(Index index) {
        return Json.name(index);
    }

    static String partition(Index index) {
        return name(index) + "Shelf";
    }

    static String position(Index index) {
        return name(index) + "Position";
    }

    static Map<String, AttributeValue> key(String key) {
        return Map.of(KEY, AttributeValue.fromS(key));
    }

    static Map<String, AttributeValue> of(Item item, List<IndexEntry> indexEntries) {
        var attributes = new HashMap<>(key(item.key()));
        attributes.put(STAMP, AttributeValue.fromS(item.stamp()));
        attributes.put(FORMAT, AttributeValue.fromN(Integer.toString(item.format())));
        attributes.put(HEAD, AttributeValue.fromS(item.head()));
        if (!item.body().isEmpty()) {
            attributes.put(BODY, AttributeValue.fromS(item.body()));
        }
        if (item.discardAt() != null) {
            attributes.put(
                    DISCARD_AT,
                    AttributeValue.fromN(
                            Long.toString(item.discardAt().plusMillis(999).getEpochSecond())));
        }
        for (IndexEntry entry : indexEntries) {
            attributes.put(
                    partition(entry.partition().index()),
                    AttributeValue.fromS(entry.partition().name()));
            attributes.put(position(entry.partition().index()), AttributeValue.fromS(entry.position()));
        }
        return attributes;
    }

    public static Item item(Map<String, AttributeValue> attributes) {
        AttributeValue discardAt = attributes.get(DISCARD_AT);
        return new Item(
                text(attributes, KEY),
                text(attributes, STAMP),
                format(attributes),
                text(attributes, HEAD),
                text(attributes, BODY),
                discardAt == null ? null : Instant.ofEpochSecond(Long.parseLong(discardAt.n())));
    }

    static Store.Entry entry(Index index, Map<String, AttributeValue> attributes) {
        return new Store.Entry(
                text(attributes, position(index)), text(attributes, KEY), format(attributes), text(attributes, HEAD));
    }

    public static String text(Map<String, AttributeValue> attributes, String name) {
        AttributeValue value = attributes.get(name);
        return value == null ? "" : value.s();
    }

    static int format(Map<String, AttributeValue> attributes) {
        return Integer.parseInt(requireNonNull(attributes.get(FORMAT)).n());
    }
}
