package io.turnwise.service;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.auth.Site;
import io.turnwise.auth.SiteKey;
import io.turnwise.cli.dynamo.Table;
import io.turnwise.cli.serve.LocalMailbag;
import io.turnwise.cli.sqlite.SqliteStore;
import io.turnwise.erasure.Erasure;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Backend;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.TestService;
import io.turnwise.idempotency.Receipt;
import io.turnwise.lobby.Challenge;
import io.turnwise.match.MatchHead;
import io.turnwise.notice.Watch;
import io.turnwise.platform.Json;
import io.turnwise.player.Player;
import io.turnwise.player.Rank;
import io.turnwise.search.Budget;
import io.turnwise.search.Engine;
import io.turnwise.store.Document;
import io.turnwise.store.Item;
import io.turnwise.store.Kind;
import io.turnwise.store.Write;
import io.turnwise.stream.Scored;
import io.turnwise.webhook.Delivery;
import io.turnwise.webhook.Webhooks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What any release stored opens whole in this one. */
class StoredFormatsTest {
    private static final List<Kind<?>> KINDS = List.of(
            MatchHead.KIND,
            Challenge.KIND,
            Player.KIND,
            Rank.KIND,
            Site.KIND,
            SiteKey.KIND,
            Receipt.KIND,
            Budget.KIND,
            Erasure.KIND,
            Scored.KIND,
            Webhooks.KIND,
            Delivery.KIND,
            Watch.KIND,
            LocalMailbag.Parcel.KIND);

    @TempDir
    Path directory;

    static Stream<Path> samples() {
        return IntStream.rangeClosed(1, Kind.FORMAT)
                .mapToObj(format -> StoredSamples.DIRECTORY.resolve("format-" + format));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aSqliteFileOpens(Path sample) throws IOException {
        Files.copy(sample.resolve(SqliteStore.FILE_NAME), directory.resolve(SqliteStore.FILE_NAME));

        checkAnswers(sample, Backend.SQLITE.open(directory));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void dynamoDbItemsOpen(Path sample) throws IOException {
        String name = Backend.newTableName();
        Table table = new Table(Backend.aws(), name).createIfMissing();
        DynamoDbClient dynamo =
                Backend.aws().configure(DynamoDbClient.builder()).build();
        for (JsonNode item : lines(sample.resolve("dynamodb.jsonl"))) {
            dynamo.putItem(put -> put.tableName(name)
                    .item(item.propertyStream()
                            .collect(Collectors.toMap(Map.Entry::getKey, attribute -> value(attribute.getValue())))));
        }

        checkAnswers(sample, new Backend.Storage(table.store(), table.changes()));
    }

    /** If this fails, a record's layout has changed: that needs a new format, an upgrade and a new sample. */
    @Test
    void thePresentFormatsSampleHasEveryKindAndIsWrittenAlike() throws IOException {
        List<JsonNode> items = lines(StoredSamples.DIRECTORY.resolve("format-" + Kind.FORMAT + "/dynamodb.jsonl"));
        var kinds = new HashSet<Kind<?>>();
        for (JsonNode item : items) {
            String key = item.at("/pk/S").asText();
            Kind<?> kind = KINDS.stream()
                    .filter(candidate -> candidate.idIn(key).isPresent())
                    .findFirst()
                    .orElseThrow();
            Document document = kind.decode(Kind.FORMAT, item.at("/head/S").asText());
            assertThat(Json.write(document)).isEqualTo(item.at("/head/S").asText());
            assertThat(document.key()).isEqualTo(key);
            kinds.add(kind);
        }
        assertThat(kinds).containsExactlyInAnyOrderElementsOf(KINDS);
    }

    @Test
    void anItemOfANewerFormatIsRefusedAndLeftUntouched() {
        var world = new TestService();
        LiveMatch match = world.site.spock("");
        Item item = world.item(match);
        var newer = new Item(item.key(), item.stamp(), Kind.FORMAT + 1, "{\"unheardOf\":1}", item.body(), null);
        world.storage.store().commit(List.of(new Write(item.key(), null, newer, List.of())));

        match.move("first", "a2-a3", 1).refused(503, "unavailable").naming("newer release");
        world.site.delete(match.path()).refused(503, "unavailable");

        assertThat(world.item(match)).isEqualTo(newer);
    }

    @Test
    void aFileOfANewerSchemaIsRefusedAndLeftUntouched() throws Exception {
        Path file = directory.resolve(SqliteStore.FILE_NAME);
        try (var connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                var sql = connection.createStatement()) {
            sql.execute("PRAGMA user_version = 99");
        }
        byte[] before = Files.readAllBytes(file);

        assertThatThrownBy(() -> new SqliteStore(directory))
                .hasMessageContaining("schema version 99 from a newer release");

        assertThat(file).hasBinaryContent(before);
    }

    private static void checkAnswers(Path sample, Backend.Storage storage) throws IOException {
        var world = new TestService(storage, Engine.BOTS, 2);
        List<JsonNode> reads = lines(sample.resolve("answers.jsonl"));
        Function<JsonNode, Client> clientOf = read ->
                world.stranger.with("authorization", read.get("authorization").asText());
        for (JsonNode read : reads) {
            Answer answer = clientOf.apply(read).get(read.get("path").asText()).ok();
            String then = read.get("body").asText();
            if (then.startsWith("{")) {
                assertStillHolds(
                        Json.read(then, JsonNode.class),
                        answer.json(),
                        read.get("path").asText());
            } else {
                assertThat(answer.body()).isEqualTo(then);
            }
        }
        int played = 0;
        for (JsonNode read : reads) {
            Answer match = clientOf.apply(read).get(read.get("path").asText());
            if (match.body().contains("\"toMove\":[\"first\"],\"position\"")) {
                ObjectNode move = Json.object()
                        .put("move", match.text("/state/legalMoves/0"))
                        .set("version", match.at("/version"));
                clientOf.apply(read)
                        .post(read.get("path").asText() + "/moves", move)
                        .ok();
                played++;
            }
        }
        assertThat(played).isGreaterThanOrEqualTo(10);
    }

    /** An answer may have gained fields since. */
    private static void assertStillHolds(JsonNode then, JsonNode now, String place) {
        if (then.isObject()) {
            then.forEachEntry((field, value) -> assertStillHolds(value, now.path(field), place + "." + field));
        } else if (then.isArray()) {
            assertThat(now.size()).as(place).isEqualTo(then.size());
            IntStream.range(0, then.size()).forEach(i -> assertStillHolds(then.get(i), now.path(i), place + "." + i));
        } else {
            assertThat(now.toString()).as(place).isEqualTo(then.toString());
        }
    }

    private static AttributeValue value(JsonNode attribute) {
        return attribute.has("S")
                ? AttributeValue.fromS(attribute.get("S").asText())
                : AttributeValue.fromN(attribute.get("N").asText());
    }

    private static List<JsonNode> lines(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .map(line -> Json.read(line, JsonNode.class))
                .toList();
    }

    @Test
    void anErasedNameLeavesTheFiles() throws IOException {
        try (var sqlite = new SqliteStore(directory)) {
            var world = new TestService(new Backend.Storage(sqlite, sqlite));
            world.site
                    .spock("'seats':{'first':{'player':'forget-me','name':'Forget Me'}}")
                    .play("a2-a3");
            world.site.delete("/v1/players/forget-me").ok();
            world.settle();
            sqlite.discardExpired(world.time.now());

            for (String file : List.of(SqliteStore.FILE_NAME, SqliteStore.FILE_NAME + "-wal")) {
                assertThat(Files.readString(directory.resolve(file), ISO_8859_1)
                                .toLowerCase(Locale.ROOT)
                                .contains("forget"))
                        .as(file)
                        .isFalse();
            }
        }
    }
}
