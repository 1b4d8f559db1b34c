package io.turnwise.lambda;

import io.turnwise.platform.Json;
import io.turnwise.webhook.WebhookMessage;
import io.turnwise.webhook.WebhookQueue;
import java.time.Duration;
import software.amazon.awssdk.services.sqs.SqsClient;

/** Messages in an SQS queue. */
public final class SqsWebhookQueue implements WebhookQueue {
    private final SqsClient client;
    private final String queueUrl;

    public SqsWebhookQueue(SqsClient client, String queueUrl) {
        this.client = client;
        this.queueUrl = queueUrl;
    }

    /** The site is the message's group, so SQS's fair queues serve other sites first while one has a backlog. */
    @Override
    public void add(WebhookMessage message) {
        client.sendMessage(send ->
                send.queueUrl(queueUrl).messageGroupId(message.event().site()).messageBody(Json.writeAscii(message)));
    }

    /** Hides a received message until its next attempt. */
    void postpone(String receiptHandle, Duration pause) {
        client.changeMessageVisibility(change ->
                change.queueUrl(queueUrl).receiptHandle(receiptHandle).visibilityTimeout((int) pause.toSeconds()));
    }
}
