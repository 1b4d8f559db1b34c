package io.turnwise.lambda;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.dynamo.Table;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Backend;
import io.turnwise.harness.Client;
import io.turnwise.harness.LambdaRuntime;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.Receiver;
import io.turnwise.harness.TestService;
import io.turnwise.platform.Time;
import io.turnwise.player.Players;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.sqs.SqsClient;

/** Runs every file of {@code events/} through the jar that is deployed. */
class LambdaJarIT {
    @TempDir
    Path directory;

    private final String tableName = Backend.newTableName();
    private final Map<String, String> environment = new HashMap<>(Map.of("TABLE_NAME", tableName));
    private final Map<String, String> placeholders = new HashMap<>();
    private final Set<String> eventsRun = new HashSet<>();
    private TestService world;
    private Client site;

    @BeforeEach
    void open() {
        Table table = new Table(Backend.aws(), tableName).createIfMissing();
        world = new TestService(Backend.Storage.of(table));
        site = world.anonymous.as(world.service
                .sites()
                .setKey("sample", "sample", "sample-site-key")
                .key());
    }

    @Test
    void everySampleEventIsHandled() throws Exception {
        SqsClient sqs = Backend.aws().configure(SqsClient.builder()).build();
        String queue = sqs.createQueue(create -> create.queueName(tableName)).queueUrl();
        try (var socketGateway = new Receiver(exchange -> exchange.sendResponseHeaders(200, -1))) {
            environment.put("QUEUE_URL", queue);
            environment.put("SOCKET_URL", socketGateway.url().replace("http", "ws") + "/v1");
            playOverHttp();

            run("SocketFunction", "socket-watch");
            Receiver.Received notice = socketGateway.next();
            assertThat(notice.path()).isEqualTo("/v1/@connections/L0SM9cOFvHcCIhw=");
            assertThat(notice.body()).isEqualTo("{\"match\":\"" + placeholders.get("MATCH_ID") + "\",\"version\":3}");

            followTheStream();
            assertThat(socketGateway.next().body()).contains("\"version\":2");
            assertThat(sqs.receiveMessage(receive -> receive.queueUrl(queue)).messages())
                    .singleElement()
                    .satisfies(message -> assertThat(message.body()).contains("match.finished"));

            // Its webhook is gone, so the message is dropped and nothing is sent.
            assertThat(run("WebhookFunction", "queue-webhook-message")).isEqualTo("{\"batchItemFailures\":[]}");
            sweep();
        }
        try (Stream<Path> files = Files.list(Backend.ROOT.resolve("events"))) {
            assertThat(files.map(file -> file.getFileName().toString().replace(".json", "")))
                    .containsExactlyInAnyOrderElementsOf(eventsRun);
        }
    }

    @Test
    void primingWritesNothingAndLeavesNoRandomStateBehind() throws Exception {
        DynamoDbClient dynamo =
                Backend.aws().configure(DynamoDbClient.builder()).build();
        environment.put("AWS_LAMBDA_INITIALIZATION_TYPE", "snap-start");
        var ids = new HashSet<String>();
        for (int copy = 0; copy < 2; copy++) {
            var before = dynamo.scan(scan -> scan.tableName(tableName)).items();
            try (var function = start("SearchFunction")) {
                function.awaitStart();
                assertThat(dynamo.scan(scan -> scan.tableName(tableName)).items())
                        .isEqualTo(before);
                ids.add(function.http(event("http-create-match")).ok().text("/id"));
                assertThat(function.log()).doesNotContain("ERROR");
            }
        }
        assertThat(ids).hasSize(2);
    }

    @Test
    void aFunctionOfEventsIsPrimedWithOneReadAndNoOtherCall() throws Exception {
        try (var aws = new Receiver(exchange -> exchange.sendResponseHeaders(200, -1))) {
            environment.put("AWS_LAMBDA_INITIALIZATION_TYPE", "snap-start");
            environment.put("AWS_ENDPOINT_URL", aws.url());
            environment.put("QUEUE_URL", aws.url() + "/0/queue");
            environment.put("SOCKET_URL", aws.url().replace("http", "ws"));
            List<String> functions = List.of("StreamFunction", "WebhookFunction", "SweepFunction", "SocketFunction");
            for (String name : functions) {
                try (var function = start(name)) {
                    function.awaitStart();
                    assertThat(function.log()).doesNotContain("ERROR");
                }
            }

            assertThat(aws.all())
                    .hasSameSizeAs(functions)
                    .allSatisfy(call -> assertThat(call.headers().get("x-amz-target"))
                            .containsExactly("DynamoDB_20120810.GetItem"));
        }
    }

    @Test
    void theJarIsLean() throws IOException {
        try (var jar = new ZipFile(LambdaRuntime.JAR.toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .noneMatch(Pattern.compile(
                                    "^(org/eclipse|org/sqlite|picocli|io/netty|software/amazon/awssdk/services/(sso|ssooidc|sts|signin)|"
                                            + "io/turnwise/(cli|training|testkit))/")
                            .asPredicate());
        }
        assertThat(Files.size(LambdaRuntime.JAR)).isLessThan(50_000_000);
    }

    private void playOverHttp() throws Exception {
        try (var function = start("SearchFunction")) {
            assertThat(function.http(event("http-health")).text("/socketUrl")).isEqualTo(environment.get("SOCKET_URL"));
            assertThat(function.http(event("http-upload-sgf")).text("/sgf")).contains("PW[Zoë];W[a2-a3]");
            placeholders.put(
                    "MATCH_ID", function.http(event("http-create-match")).ok().text("/id"));
            Answer moved = function.http(event("http-move")).ok();
            assertThat(moved.each("/history", "/move")).containsExactly("a2-a3", moved.text("/botMove/move"));
            assertThat(function.log()).contains("\"site\":\"sample\"").doesNotContain("sample-site-key", "ERROR");
        }
    }

    private void followTheStream() throws Exception {
        site.post("/v1/webhooks", "{'url':'http://127.0.0.1/never-sent'}").ok();
        var players = new Players(world.service.documents(), new Random(2));
        Stream.of("ann", "bob")
                .forEach(id -> placeholders.put(
                        "HANDLE_" + id.toUpperCase(Locale.ROOT),
                        players.enrol("sample", id).ref().handle()));

        assertThat(run("StreamFunction", "stream-match-finished")).isEqualTo("{\"batchItemFailures\":[]}");

        assertThat(site.get("/v1/games/spock/leaderboard").each("/items", "/player"))
                .containsExactly("bob", "ann");
    }

    private void sweep() throws Exception {
        world.time.sleep(Duration.between(world.time.now(), Time.SYSTEM.now().minusSeconds(60)));
        LiveMatch overdue = site.spock("'clock':{'type':'perMove','seconds':1}");

        run("SweepFunction", "schedule-sweep");

        assertThat(site.get("/v1/matches?status=aborted").ids()).containsExactly(overdue.id());
    }

    private String run(String function, String event) throws Exception {
        try (var runtime = start(function)) {
            String answer = runtime.invoke(event(event));
            assertThat(runtime.log()).doesNotContain("ERROR");
            return answer;
        }
    }

    private LambdaRuntime start(String function) throws IOException {
        return new LambdaRuntime(function, environment, directory.resolve(function + ".log"));
    }

    private String event(String name) throws IOException {
        eventsRun.add(name);
        return LambdaRuntime.event(name, placeholders);
    }
}
