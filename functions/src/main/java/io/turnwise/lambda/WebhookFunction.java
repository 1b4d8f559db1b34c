package io.turnwise.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.SQSBatchResponse;
import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import io.turnwise.platform.Json;
import io.turnwise.webhook.AddressGuard;
import io.turnwise.webhook.HttpSender;
import io.turnwise.webhook.WebhookDispatcher;
import io.turnwise.webhook.WebhookMessage;
import java.util.ArrayList;

/** Delivers the queue's messages. One that fails goes back, for longer each time, until SQS dead-letters it. */
public final class WebhookFunction implements RequestHandler<SQSEvent, SQSBatchResponse> {
    private final WebhookDispatcher dispatcher;
    private final SqsWebhookQueue queue;

    /** The deployed function. */
    public WebhookFunction() {
        this(
                Environment.service().dispatcher(new HttpSender(new AddressGuard(false), HttpSender.TIME_LIMIT)),
                SqsWebhookQueue.deployed());
    }

    public WebhookFunction(WebhookDispatcher dispatcher, SqsWebhookQueue queue) {
        this.dispatcher = dispatcher;
        this.queue = queue;
    }

    @Override
    public SQSBatchResponse handleRequest(SQSEvent event, Context context) {
        var failures = new ArrayList<SQSBatchResponse.BatchItemFailure>();
        for (SQSEvent.SQSMessage received : event.getRecords()) {
            int attempt = Integer.parseInt(received.getAttributes().getOrDefault("ApproximateReceiveCount", "1"));
            dispatcher
                    .deliver(Json.read(received.getBody(), WebhookMessage.class), attempt)
                    .ifPresent(pause -> {
                        queue.postpone(received.getReceiptHandle(), pause);
                        failures.add(new SQSBatchResponse.BatchItemFailure(received.getMessageId()));
                    });
        }
        return new SQSBatchResponse(failures);
    }
}
