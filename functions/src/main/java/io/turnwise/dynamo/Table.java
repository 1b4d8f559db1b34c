package io.turnwise.dynamo;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.turnwise.store.ChangeFeed;
import io.turnwise.store.Store;
import io.turnwise.store.StoreUnavailable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Function;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeDefinition;
import software.amazon.awssdk.services.dynamodb.model.CreateTableRequest;
import software.amazon.awssdk.services.dynamodb.model.GlobalSecondaryIndex;
import software.amazon.awssdk.services.dynamodb.model.KeySchemaElement;
import software.amazon.awssdk.services.dynamodb.model.ResourceInUseException;
import software.amazon.awssdk.services.dynamodb.streams.DynamoDbStreamsClient;

/** A DynamoDB table, as the command line and the tests use it. */
public final class Table {
    private final Endpoint endpoint;
    private final String name;
    private final DynamoDbClient client;

    public Table(Endpoint endpoint, String name) {
        this.endpoint = endpoint;
        this.name = name;
        client = endpoint.configure(DynamoDbClient.builder()).build();
    }

    public Store store() {
        return new DynamoStore(client, name);
    }

    /** The table's stream, from the oldest change that it still holds. */
    public ChangeFeed changes() {
        String stream =
                client.describeTable(table -> table.tableName(name)).table().latestStreamArn();
        if (stream == null) {
            throw new StoreUnavailable("the table " + name + " has no stream, so it is not the table of template.yaml");
        }
        return new TableStream(
                endpoint.configure(DynamoDbStreamsClient.builder()).build(), stream);
    }

    /** Creates the table of {@code template.yaml}, unless one of this name exists. */
    public Table createIfMissing() {
        try {
            client.createTable(definition());
            client.waiter().waitUntilTableExists(table -> table.tableName(name));
            return this;
        } catch (ResourceInUseException exists) {
            return this;
        } catch (SdkException failure) {
            throw new StoreUnavailable(
                    "cannot create the table " + name + " at " + endpoint.url() + ": " + failure.getMessage(), failure);
        }
    }

    /** The deployment's template. Its tags are dropped, so {@code !Ref X} reads as {@code X}. */
    public static JsonNode template() {
        try (InputStream yaml = Table.class.getResourceAsStream("/template.yaml")) {
            return new YAMLMapper().readTree(yaml);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private CreateTableRequest definition() {
        JsonNode table = template().at("/Resources/Table/Properties");
        return CreateTableRequest.builder()
                .tableName(name)
                .billingMode(table.get("BillingMode").asText())
                .attributeDefinitions(each(table.get("AttributeDefinitions"), Table::attribute))
                .keySchema(each(table.get("KeySchema"), Table::key))
                .globalSecondaryIndexes(each(table.get("GlobalSecondaryIndexes"), Table::index))
                .streamSpecification(stream -> stream.streamEnabled(true)
                        .streamViewType(
                                table.at("/StreamSpecification/StreamViewType").asText()))
                .build();
    }

    private static AttributeDefinition attribute(JsonNode attribute) {
        return AttributeDefinition.builder()
                .attributeName(attribute.get("AttributeName").asText())
                .attributeType(attribute.get("AttributeType").asText())
                .build();
    }

    private static KeySchemaElement key(JsonNode key) {
        return KeySchemaElement.builder()
                .attributeName(key.get("AttributeName").asText())
                .keyType(key.get("KeyType").asText())
                .build();
    }

    private static GlobalSecondaryIndex index(JsonNode index) {
        return GlobalSecondaryIndex.builder()
                .indexName(index.get("IndexName").asText())
                .keySchema(each(index.get("KeySchema"), Table::key))
                .projection(projection -> projection
                        .projectionType(index.at("/Projection/ProjectionType").asText())
                        .nonKeyAttributes(each(index.at("/Projection/NonKeyAttributes"), JsonNode::asText)))
                .build();
    }

    private static <T> List<T> each(JsonNode array, Function<JsonNode, T> read) {
        return array.valueStream().map(read).toList();
    }
}
