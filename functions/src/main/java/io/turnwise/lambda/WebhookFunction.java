package io.turnwise.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.SQSBatchResponse;
import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import io.turnwise.platform.Json;
import io.turnwise.webhook.AddressGuard;
import io.turnwise.webhook.Courier;
import io.turnwise.webhook.HttpSender;
import io.turnwise.webhook.Letter;
import java.util.ArrayList;

/** Delivers the queue's letters. One that fails goes back, for longer each time, until SQS dead-letters it. */
public final class WebhookFunction implements RequestHandler<SQSEvent, SQSBatchResponse> {
    private final Courier courier;
    private final SqsMailbag mailbag;

    /** The deployed function. */
    public WebhookFunction() {
        this(
                Environment.service().courier(new HttpSender(new AddressGuard(false), HttpSender.TIME_LIMIT)),
                SqsMailbag.deployed());
    }

    public WebhookFunction(Courier courier, SqsMailbag mailbag) {
        this.courier = courier;
        this.mailbag = mailbag;
    }

    @Override
    public SQSBatchResponse handleRequest(SQSEvent event, Context context) {
        var failures = new ArrayList<SQSBatchResponse.BatchItemFailure>();
        for (SQSEvent.SQSMessage message : event.getRecords()) {
            int attempt = Integer.parseInt(message.getAttributes().getOrDefault("ApproximateReceiveCount", "1"));
            if (!courier.deliver(Json.read(message.getBody(), Letter.class), attempt)) {
                mailbag.postpone(message.getReceiptHandle(), Courier.pauseAfter(attempt));
                failures.add(new SQSBatchResponse.BatchItemFailure(message.getMessageId()));
            }
        }
        return new SQSBatchResponse(failures);
    }
}
