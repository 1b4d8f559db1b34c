package io.turnwise.lambda;

import static java.util.Objects.requireNonNull;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.DynamodbEvent;
import com.amazonaws.services.lambda.runtime.events.StreamsEventResponse;
import com.amazonaws.services.lambda.runtime.events.models.dynamodb.AttributeValue;
import com.amazonaws.services.lambda.runtime.events.models.dynamodb.StreamRecord;
import io.turnwise.api.Service;
import io.turnwise.dynamo.Attributes;
import io.turnwise.events.ChangeProcessor;
import io.turnwise.events.Sockets;
import io.turnwise.platform.Log;
import io.turnwise.platform.Time;
import io.turnwise.store.Change;
import io.turnwise.webhook.WebhookQueue;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** The table's one stream consumer: ratings, erasures, webhooks and notices all start here. */
public final class StreamFunction implements RequestHandler<DynamodbEvent, StreamsEventResponse> {
    private final ChangeProcessor changeProcessor;
    private final Log log;
    private final Time time;

    /** The deployed function. */
    public StreamFunction() {
        this(DeployedEnvironment.primed(Priming::events));
    }

    StreamFunction(Environment environment) {
        this(environment.service(), environment.queue(), environment.sockets());
    }

    public StreamFunction(Service service, WebhookQueue queue, Sockets sockets) {
        changeProcessor = service.changeProcessor(queue, sockets);
        log = service.platform().log();
        time = service.platform().time();
    }

    /** The event that Lambda would send for a change. */
    static DynamodbEvent event(Change change) {
        var record = new StreamRecord();
        record.setSequenceNumber("1");
        record.setKeys(Map.of(Attributes.KEY, new AttributeValue().withS(change.key())));
        record.setOldImage(change.before() == null ? null : image(change.before()));
        record.setNewImage(image(change.after()));
        var entry = new DynamodbEvent.DynamodbStreamRecord();
        entry.setDynamodb(record);
        var event = new DynamodbEvent();
        event.setRecords(List.of(entry));
        return event;
    }

    /** Stops at the first record that it cannot finish; Lambda sends that one and all after it again. */
    @Override
    public StreamsEventResponse handleRequest(DynamodbEvent event, Context context) {
        Instant limit = Environment.workLimit(context, time);
        for (DynamodbEvent.DynamodbStreamRecord entry : event.getRecords()) {
            StreamRecord record = entry.getDynamodb();
            if (time.now().isAfter(limit) || !process(record, context)) {
                return new StreamsEventResponse(
                        List.of(new StreamsEventResponse.BatchItemFailure(record.getSequenceNumber())));
            }
        }
        return new StreamsEventResponse(List.of());
    }

    private boolean process(StreamRecord record, Context context) {
        String key = attribute(record.getKeys(), Attributes.KEY).getS();
        Map<String, AttributeValue> after = record.getNewImage();
        if (after == null
                || !Change.isFollowed(key, attribute(after, Attributes.STAMP).getS())) {
            return true;
        }
        try {
            changeProcessor.process(new Change(
                    key, record.getOldImage() == null ? null : version(record.getOldImage()), version(after)));
            return true;
        } catch (RuntimeException failure) {
            log.error(
                    "a change could not be set aside, and will come again",
                    Map.of("requestId", context.getAwsRequestId(), "item", key),
                    failure);
            log.measure("stream", Map.of(), Map.of("Faults", 1));
            return false;
        }
    }

    private static Map<String, AttributeValue> image(Change.Version version) {
        return Map.of(
                Attributes.STAMP,
                new AttributeValue().withS(""),
                Attributes.FORMAT,
                new AttributeValue().withN(Integer.toString(version.format())),
                Attributes.HEAD,
                new AttributeValue().withS(version.head()));
    }

    private static Change.Version version(Map<String, AttributeValue> image) {
        return new Change.Version(
                Integer.parseInt(attribute(image, Attributes.FORMAT).getN()),
                attribute(image, Attributes.HEAD).getS());
    }

    private static AttributeValue attribute(Map<String, AttributeValue> image, String name) {
        return requireNonNull(image.get(name), name);
    }
}
