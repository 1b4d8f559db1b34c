package io.turnwise.lambda;

import static io.turnwise.lambda.TransformedTemplate.arn;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.lambda.DryRunTransport.AwsCall;
import java.net.URI;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One thing that IAM is asked to allow.
 *
 * @param leadingKey the partition key that DynamoDB is asked for, and empty elsewhere
 */
record IamRequest(String action, String resource, String leadingKey) {
    private static final Map<String, String> TRANSACTION_ACTIONS = Map.of(
            "Put", "PutItem", "Delete", "DeleteItem", "Update", "UpdateItem", "ConditionCheck", "ConditionCheckItem");

    /** What a call asks for. A transaction has no action of its own: each of its items is judged. */
    static Stream<IamRequest> of(AwsCall call) {
        String operation = call.target().replaceFirst(".*\\.", "");
        JsonNode body = call.body();
        if (call.target().isEmpty()) {
            return Stream.of(toConnection(call));
        }
        if (call.target().startsWith("AmazonSQS.")) {
            String queue = body.required("QueueUrl").asText().replaceFirst(".*/", "");
            return each(arn("sqs", queue), "sqs:" + operation);
        }
        if (operation.equals("TransactWriteItems")) {
            return body.get("TransactItems")
                    .valueStream()
                    .flatMap(JsonNode::propertyStream)
                    .map(item -> toTable(TRANSACTION_ACTIONS.get(item.getKey()), item.getValue()));
        }
        return Stream.of(toTable(operation, body));
    }

    /** What Lambda itself asks for with a function's role, to feed it from a stream or a queue. */
    static Stream<IamRequest> ofEventSource(TransformedTemplate template, JsonNode mapping) {
        String source = template.resolve(mapping.get("EventSourceArn"));
        if (source.startsWith("arn:aws:sqs:")) {
            return each(source, "sqs:ReceiveMessage", "sqs:DeleteMessage", "sqs:GetQueueAttributes");
        }
        String failures = template.resolve(mapping.requiredAt("/DestinationConfig/OnFailure/Destination"));
        return Stream.of(
                        each(source, "dynamodb:DescribeStream", "dynamodb:GetRecords", "dynamodb:GetShardIterator"),
                        each("*", "dynamodb:ListStreams"),
                        each(failures, "sqs:SendMessage"))
                .flatMap(requests -> requests);
    }

    private static IamRequest toTable(String operation, JsonNode body) {
        String table = "table/" + body.required("TableName").asText();
        String index = body.has("IndexName") ? "/index/" + body.get("IndexName").asText() : "";
        String key = switch (operation) {
            case "PutItem" -> "/Item/pk/S";
            case "Scan" -> "/ExpressionAttributeValues/:prefix/S";
            case "Query" -> "/ExpressionAttributeValues/:partition/S";
            default -> "/Key/pk/S";
        };
        return new IamRequest(
                "dynamodb:" + operation,
                arn("dynamodb", table + index),
                body.requiredAt(key).asText());
    }

    /** {@code POST https://API.execute-api.../STAGE/@connections/ID} is {@code API/STAGE/POST/@connections/ID}. */
    private static IamRequest toConnection(AwsCall call) {
        URI uri = call.request().getUri();
        String api = uri.getHost().replaceFirst("\\..*", "");
        String path =
                uri.getPath().replace("/@connections/", "/" + call.request().method() + "/@connections/");
        return new IamRequest("execute-api:ManageConnections", arn("execute-api", api + path), "");
    }

    private static Stream<IamRequest> each(String resource, String... actions) {
        return Stream.of(actions).map(action -> new IamRequest(action, resource, ""));
    }
}
