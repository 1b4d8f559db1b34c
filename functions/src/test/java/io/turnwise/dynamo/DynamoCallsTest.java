package io.turnwise.dynamo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.harness.Answer;
import io.turnwise.harness.Backend;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.TestService;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.http.AbortableInputStream;
import software.amazon.awssdk.http.ExecutableHttpRequest;
import software.amazon.awssdk.http.HttpExecuteRequest;
import software.amazon.awssdk.http.HttpExecuteResponse;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.SdkHttpResponse;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** What goes over the wire to DynamoDB, and what happens when the wire fails. */
class DynamoCallsTest {
    private static final String BOT = "'seats':{'second':{'bot':{'level':1}}}";

    private final Wire wire = new Wire();
    private TestService world;

    @BeforeEach
    void open() {
        String name = Backend.newTableName();
        Table table = new Table(Backend.aws(), name).createIfMissing();
        DynamoDbClient client = Backend.aws()
                .configure(DynamoDbClient.builder())
                .httpClient(wire)
                .build();
        world = new TestService(new Backend.Storage(new DynamoStore(client, name), table.changes()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                BOT,
                "'seats':{'first':{'player':'ann'},'second':{'bot':{}}},'clock':{'type':'perMove','seconds':60}"
            })
    void aMoveIsOneReadAndOneWrite(String fields) {
        LiveMatch match = world.site.spock(fields);
        wire.calls.clear();

        match.move("first", "a2-a3", 1).ok();

        assertThat(wire.calls).containsExactly("GetItem", "PutItem");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aMoveWhoseRepliesAreLostIsAppliedOnceAndSucceeds(int lostReplies) {
        LiveMatch match = world.site.spock(BOT);
        wire.loseReplies("PutItem", lostReplies, () -> {});

        Answer answer = match.move("first", "a2-a3", 1).ok();

        assertThat(wire.toLose).hasValue(0);
        assertThat(answer.replayed()).isFalse();
        assertThat(match.moves()).containsExactly("a2-a3", answer.text("/botMove/move"));
    }

    @Test
    void aLostReplyIsRecognisedEvenAfterAnotherMoveHasLanded() {
        LiveMatch match = world.site.spock("");
        wire.loseReplies("PutItem", 1, () -> match.move("second", "b4-b3", 2).ok());

        assertThat(match.move("first", "a2-a3", 1).ok().replayed()).isFalse();
        assertThat(match.moves()).containsExactly("a2-a3", "b4-b3");
    }

    @Test
    void aTransactionWhoseReplyIsLostSucceedsOnce() {
        wire.loseReplies("TransactWriteItems", 1, () -> {});

        Answer created = world.site
                .with("idempotency-key", "k")
                .post("/v1/matches", "{'game':'spock'}")
                .ok();

        assertThat(wire.toLose).hasValue(0);
        assertThat(created.replayed()).isFalse();
        assertThat(world.site.get("/v1/matches").ids()).containsExactly(created.text("/id"));
    }

    @Test
    void aWriteThatMeetsATransactionIsDecidedAgain() {
        LiveMatch match = world.site.spock("");
        wire.refuseWrites("TransactionConflictException", 1);

        match.move("first", "a2-a3", 1).ok();

        assertThat(match.moves()).containsExactly("a2-a3");
    }

    @Test
    void aThrottledWriteIsUnavailableAndChangesNothing() {
        LiveMatch match = world.site.spock("");
        wire.refuseWrites("ProvisionedThroughputExceededException", 3);

        Answer answer = match.move("first", "a2-a3", 1).refused(503, "unavailable");

        assertThat(answer.headers()).containsKey("Retry-After");
        assertThat(match.moves()).isEmpty();
    }

    private static final class Wire implements SdkHttpClient {
        final List<String> calls = new ArrayList<>();
        final AtomicInteger toLose = new AtomicInteger();

        private final SdkHttpClient real = UrlConnectionHttpClient.create();
        private final Queue<String> refusals = new ArrayDeque<>();
        private String losing = "";
        private Runnable meanwhile;

        void loseReplies(String operation, int count, Runnable action) {
            losing = operation;
            toLose.set(count);
            meanwhile = action;
        }

        void refuseWrites(String error, int count) {
            refusals.addAll(Collections.nCopies(count, error));
        }

        @Override
        public ExecutableHttpRequest prepareRequest(HttpExecuteRequest request) {
            String operation = request.httpRequest()
                    .firstMatchingHeader("X-Amz-Target")
                    .orElseThrow()
                    .replaceFirst(".*\\.", "");
            calls.add(operation);
            return new ExecutableHttpRequest() {
                @Override
                public HttpExecuteResponse call() throws IOException {
                    if (operation.equals("PutItem") && !refusals.isEmpty()) {
                        return error(refusals.remove());
                    }
                    HttpExecuteResponse response = real.prepareRequest(request).call();
                    if (operation.equals(losing) && toLose.get() > 0) {
                        toLose.decrementAndGet();
                        meanwhile.run();
                        throw new IOException("the reply was lost");
                    }
                    return response;
                }

                @Override
                public void abort() {}
            };
        }

        private static HttpExecuteResponse error(String type) {
            byte[] body = ("{\"__type\":\"com.amazonaws.dynamodb.v20120810#" + type + "\"}").getBytes(UTF_8);
            return HttpExecuteResponse.builder()
                    .response(SdkHttpResponse.builder().statusCode(400).build())
                    .responseBody(AbortableInputStream.create(new ByteArrayInputStream(body)))
                    .build();
        }

        @Override
        public void close() {}
    }
}
