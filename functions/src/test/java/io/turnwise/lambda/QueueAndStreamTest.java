package io.turnwise.lambda;

import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.events.DynamodbEvent;
import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import com.amazonaws.services.lambda.runtime.events.StreamsEventResponse;
import com.amazonaws.services.lambda.runtime.serialization.events.LambdaEventSerializers;
import io.turnwise.harness.Backend;
import io.turnwise.harness.InterleavingStore;
import io.turnwise.harness.LambdaRuntime;
import io.turnwise.harness.TestService;
import io.turnwise.store.MemoryStore;
import io.turnwise.store.StoreUnavailable;
import io.turnwise.webhook.Attempt;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.Message;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;

/** How the queue's and the stream's functions report what they could not finish. */
class QueueAndStreamTest {
    private final TestService world = new TestService();

    @Test
    void aMessageThatFailsGoesBackToTheQueueAndOneThatArrivesDoesNot() {
        SqsClient sqs = Backend.aws().configure(SqsClient.builder()).build();
        String queue = sqs.createQueue(create -> create.queueName(Backend.newTableName())
                        .attributes(Map.of(QueueAttributeName.VISIBILITY_TIMEOUT, "3600")))
                .queueUrl();
        var webhookQueue = new SqsWebhookQueue(sqs, queue);
        world.site.post("/v1/webhooks", "{'url':'http://127.0.0.1/never-sent'}").ok();
        world.site.spock("'seats':{'first':{'name':'\\uffff'}}");
        world.settle();
        webhookQueue.add(world.messages.get(0));
        Iterator<Integer> statuses = List.of(500, 200).iterator();
        var function = new WebhookFunction(
                world.service.dispatcher((url, headers, body) -> new Attempt(statuses.next(), null)), webhookQueue);

        // The second receipt comes only if the function has cut the queue's hour down to its first pause.
        assertThat(function.handleRequest(receive(sqs, queue), new Invocation("1"))
                        .getBatchItemFailures())
                .hasSize(1);
        assertThat(function.handleRequest(receive(sqs, queue), new Invocation("2"))
                        .getBatchItemFailures())
                .isEmpty();
    }

    @Test
    void aChangeThatCannotEvenBeSetAsideIsReportedByItsSequenceNumber() throws IOException {
        String newerFormat = LambdaRuntime.event("stream-match-finished", Map.of("\"N\": \"1\"", "\"N\": \"99\""));
        DynamodbEvent event = LambdaEventSerializers.serializerFor(
                        DynamodbEvent.class, getClass().getClassLoader())
                .fromJson(newerFormat);

        var store = new InterleavingStore(new MemoryStore());
        var function = new StreamFunction(
                new TestService(new Backend.Storage(store, null)).service, world.messages::add, world.sockets);
        assertThat(function.handleRequest(event, new Invocation("1")).getBatchItemFailures())
                .isEmpty();

        store.beforeNextCommit(() -> {
            throw new StoreUnavailable("throttled");
        });
        StreamsEventResponse response = function.handleRequest(event, new Invocation("2"));

        assertThat(response.getBatchItemFailures())
                .map(StreamsEventResponse.BatchItemFailure::getItemIdentifier)
                .containsExactly("100000000000000000001");
    }

    private static SQSEvent receive(SqsClient sqs, String queue) {
        Message received = sqs.receiveMessage(receive ->
                        receive.queueUrl(queue).waitTimeSeconds(15).messageSystemAttributeNamesWithStrings("All"))
                .messages()
                .get(0);
        var message = new SQSEvent.SQSMessage();
        message.setMessageId(received.messageId());
        message.setReceiptHandle(received.receiptHandle());
        message.setBody(received.body());
        message.setAttributes(received.attributesAsStrings());
        var event = new SQSEvent();
        event.setRecords(List.of(message));
        return event;
    }
}
