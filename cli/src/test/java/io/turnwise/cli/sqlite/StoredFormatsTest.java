package io.turnwise.cli.sqlite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.auth.Site;
import io.turnwise.auth.SiteKey;
import io.turnwise.bot.Engine;
import io.turnwise.bot.SearchBudget;
import io.turnwise.cli.serve.LocalWebhookQueue;
import io.turnwise.dynamo.Table;
import io.turnwise.events.Erasure;
import io.turnwise.events.FailedChange;
import io.turnwise.events.Watch;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Backend;
import io.turnwise.harness.Client;
import io.turnwise.harness.TestService;
import io.turnwise.http.IdempotencyRecord;
import io.turnwise.lobby.Challenge;
import io.turnwise.lobby.OpenChallenges;
import io.turnwise.match.MatchHead;
import io.turnwise.platform.Json;
import io.turnwise.player.CountedMatch;
import io.turnwise.player.Player;
import io.turnwise.player.PlayerBackfill;
import io.turnwise.player.Rank;
import io.turnwise.store.Document;
import io.turnwise.store.DocumentType;
import io.turnwise.tools.StoredSamples;
import io.turnwise.webhook.Delivery;
import io.turnwise.webhook.WebhookHealth;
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
    private static final List<DocumentType<?>> TYPES = List.of(
            MatchHead.TYPE,
            Challenge.TYPE,
            Player.TYPE,
            Rank.TYPE,
            Site.TYPE,
            SiteKey.TYPE,
            IdempotencyRecord.TYPE,
            SearchBudget.TYPE,
            Erasure.TYPE,
            CountedMatch.TYPE,
            Webhooks.TYPE,
            Delivery.TYPE,
            Watch.TYPE,
            FailedChange.TYPE,
            WebhookHealth.TYPE,
            OpenChallenges.TYPE,
            PlayerBackfill.Mark.TYPE,
            LocalWebhookQueue.PendingDelivery.TYPE);

    @TempDir
    Path directory;

    static List<Path> samples() throws IOException {
        try (Stream<Path> samples = Files.list(StoredSamples.DIRECTORY)) {
            return samples.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aSqliteFileOpens(Path sample) throws IOException {
        Files.copy(sample.resolve(SqliteStore.FILE_NAME), directory.resolve(SqliteStore.FILE_NAME));

        checkAnswers(sample, SqliteStoreTest.SQLITE.open(directory));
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

        checkAnswers(sample, Backend.Storage.of(table));
    }

    /** If this fails, a record's layout has changed: that needs a new format, an upgrade and a new sample. */
    @Test
    void eachTypeHasASampleOfItsPresentFormatThatIsWrittenAlike() throws IOException {
        var sampled = new HashSet<DocumentType<?>>();
        for (Path sample : samples()) {
            for (JsonNode item : lines(sample.resolve("dynamodb.jsonl"))) {
                String key = item.at("/pk/S").asText();
                DocumentType<?> type = TYPES.stream()
                        .filter(candidate -> candidate.idIn(key).isPresent())
                        .findFirst()
                        .orElseThrow();
                if (item.at("/format/N").asInt() == type.format()) {
                    Document document =
                            type.decode(type.format(), item.at("/head/S").asText());
                    assertThat(Json.write(document))
                            .isEqualTo(item.at("/head/S").asText());
                    assertThat(document.key()).isEqualTo(key);
                    sampled.add(type);
                }
            }
        }
        assertThat(sampled).containsExactlyInAnyOrderElementsOf(TYPES);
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
                world.anonymous.with("authorization", read.get("authorization").asText());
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
            if (match.body().contains("\"phase\":\"scoring\",\"toMove\":[\"first\"],\"position\"")) {
                ObjectNode shown = Json.object().set("dead", match.at("/state/scoring/dead"));
                Answer accepted = clientOf.apply(read)
                        .post(read.get("path").asText() + "/scoring", shown.set("version", match.at("/version")));
                assertThat(accepted.ok().text("/state/result/reason")).isEqualTo("score");
            } else if (match.body().contains("\"toMove\":[\"first\"],\"position\"")) {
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
        world.sweep();
        JsonNode asTheSite = reads.stream()
                .filter(read -> read.get("path").asText().equals("/v1/matches"))
                .findFirst()
                .orElseThrow();
        assertThat(clientOf.apply(asTheSite).get("/v1/players").ids()).containsExactlyInAnyOrder("ann", "bob");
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
            var world = new TestService(Backend.Storage.of(sqlite));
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
