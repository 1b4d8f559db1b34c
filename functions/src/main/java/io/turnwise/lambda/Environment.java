package io.turnwise.lambda;

import static java.util.Objects.requireNonNull;

import com.amazonaws.services.lambda.runtime.Context;
import io.turnwise.api.Service;
import io.turnwise.api.Settings;
import io.turnwise.dynamo.DynamoStore;
import io.turnwise.events.Sockets;
import io.turnwise.platform.Log;
import io.turnwise.platform.Time;
import io.turnwise.store.Store;
import io.turnwise.webhook.Sender;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.client.builder.AwsSyncClientBuilder;
import software.amazon.awssdk.services.apigatewaymanagementapi.ApiGatewayManagementApiClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.sqs.SqsClient;

/** What a function is built from: the variables that the template sets, and its ways to the outside. */
interface Environment {
    /** Left free at the end of a call, for the write and the answer. */
    int MARGIN_MILLIS = 2_500;

    Map<String, String> variables();

    /** Gives an AWS client its transport, region and credentials. */
    <B extends AwsClientBuilder<B, C> & AwsSyncClientBuilder<B, C>, C> B configure(B builder);

    Service service();

    Log log();

    Sender sender();

    default Store table() {
        return new DynamoStore(configure(DynamoDbClient.builder()).build(), variable("TABLE_NAME"));
    }

    default SqsWebhookQueue queue() {
        return new SqsWebhookQueue(configure(SqsClient.builder()).build(), variable("QUEUE_URL"));
    }

    default Sockets sockets() {
        // The address that clients connect to is also the one that manages their connections.
        var endpoint = URI.create(variable("SOCKET_URL").replaceFirst("^ws", "http"));
        return new GatewaySockets(
                configure(ApiGatewayManagementApiClient.builder())
                        .endpointOverride(endpoint)
                        .build(),
                log());
    }

    default Settings settings(boolean allowLocalWebhooks) {
        String budget = variables().get("SEARCH_BUDGET_SECONDS");
        return new Settings(
                budget == null ? Settings.DEFAULT_SEARCH_BUDGET : Duration.ofSeconds(Long.parseLong(budget)),
                1,
                allowLocalWebhooks,
                variables().get("SOCKET_URL"));
    }

    private String variable(String name) {
        return requireNonNull(variables().get(name), () -> "the environment variable " + name + " is not set");
    }

    /** When a call has to stop working and start finishing. */
    static Instant workLimit(Context context, Time time) {
        return time.now().plusMillis(context.getRemainingTimeInMillis() - MARGIN_MILLIS);
    }
}
