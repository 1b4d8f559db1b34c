package io.turnwise.lambda;

import io.turnwise.dynamo.AwsClients;
import io.turnwise.platform.Json;
import io.turnwise.webhook.Letter;
import io.turnwise.webhook.Mailbag;
import java.time.Duration;
import software.amazon.awssdk.services.sqs.SqsClient;

/** Letters in an SQS queue. */
public final class SqsMailbag implements Mailbag {
    private final SqsClient client;
    private final String queueUrl;

    public SqsMailbag(SqsClient client, String queueUrl) {
        this.client = client;
        this.queueUrl = queueUrl;
    }

    static SqsMailbag deployed() {
        return new SqsMailbag(
                AwsClients.configure(SqsClient.builder(), AwsClients.REPLY_TIME).build(),
                Environment.variable("QUEUE_URL"));
    }

    /** The site is the message's group, so SQS's fair queues serve other sites first while one has a backlog. */
    @Override
    public void add(Letter letter) {
        client.sendMessage(send ->
                send.queueUrl(queueUrl).messageGroupId(letter.event().site()).messageBody(Json.writeAscii(letter)));
    }

    /** Hides a received letter until its next attempt. */
    void postpone(String receiptHandle, Duration pause) {
        client.changeMessageVisibility(change ->
                change.queueUrl(queueUrl).receiptHandle(receiptHandle).visibilityTimeout((int) pause.toSeconds()));
    }
}
