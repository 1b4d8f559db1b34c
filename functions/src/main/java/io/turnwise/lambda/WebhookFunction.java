package io.turnwise.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.SQSBatchResponse;
import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import io.turnwise.platform.Json;
import io.turnwise.webhook.WebhookDispatcher;
import io.turnwise.webhook.WebhookMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Delivers the queue's messages. One that fails goes back, for longer each time, until SQS dead-letters it. */
public final class WebhookFunction implements RequestHandler<SQSEvent, SQSBatchResponse> {
    private static final String RECEIVE_COUNT = "ApproximateReceiveCount";

    private final WebhookDispatcher dispatcher;
    private final SqsWebhookQueue queue;

    /** The deployed function. */
    public WebhookFunction() {
        this(DeployedEnvironment.primed(Priming::events));
    }

    WebhookFunction(Environment environment) {
        this(environment.service().dispatcher(environment.sender()), environment.queue());
    }

    public WebhookFunction(WebhookDispatcher dispatcher, SqsWebhookQueue queue) {
        this.dispatcher = dispatcher;
        this.queue = queue;
    }

    /** The event that Lambda would send for an attempt at a message, counted from 1. */
    static SQSEvent event(String body, int attempt) {
        var message = new SQSEvent.SQSMessage();
        message.setMessageId("message");
        message.setReceiptHandle("receipt");
        message.setBody(body);
        message.setAttributes(Map.of(RECEIVE_COUNT, Integer.toString(attempt)));
        var event = new SQSEvent();
        event.setRecords(List.of(message));
        return event;
    }

    @Override
    public SQSBatchResponse handleRequest(SQSEvent event, Context context) {
        var failures = new ArrayList<SQSBatchResponse.BatchItemFailure>();
        for (SQSEvent.SQSMessage received : event.getRecords()) {
            int attempt = Integer.parseInt(received.getAttributes().getOrDefault(RECEIVE_COUNT, "1"));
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
