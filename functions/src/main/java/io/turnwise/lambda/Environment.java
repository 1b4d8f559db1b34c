package io.turnwise.lambda;

import static java.util.Objects.requireNonNull;

import com.amazonaws.services.lambda.runtime.Context;
import io.turnwise.api.Platform;
import io.turnwise.api.Service;
import io.turnwise.api.Settings;
import io.turnwise.bot.Engine;
import io.turnwise.dynamo.AwsClients;
import io.turnwise.dynamo.DynamoStore;
import io.turnwise.platform.Log;
import io.turnwise.platform.Time;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** The service as a deployed function finds it, from the variables that the template sets. */
final class Environment {
    static final Log LOG = new Log(System.out::println, Time.SYSTEM, true);

    /** Left free at the end of a call, for the write and the answer. */
    private static final int MARGIN_MILLIS = 2_500;

    private Environment() {}

    static Service service() {
        DynamoDbClient client = AwsClients.configure(DynamoDbClient.builder(), AwsClients.REPLY_TIME)
                .build();
        String budget = System.getenv("SEARCH_BUDGET_SECONDS");
        var settings = new Settings(
                budget == null ? Settings.DEFAULT_SEARCH_BUDGET : Duration.ofSeconds(Long.parseLong(budget)),
                1,
                false,
                System.getenv("SOCKET_URL"));
        // Lambda's SecureRandom is safe to hold across a snapshot: it draws on the kernel, which is reseeded on
        // restore.
        return new Service(new Platform(
                new DynamoStore(client, variable("TABLE_NAME")),
                Time.SYSTEM,
                new SecureRandom(),
                Engine.BOTS,
                LOG,
                settings));
    }

    static String variable(String name) {
        return requireNonNull(System.getenv(name), () -> "the environment variable " + name + " is not set");
    }

    /** Whether start-up is paid for before any request waits: under SnapStart or provisioned concurrency. */
    static boolean startsAhead() {
        String type = System.getenv("AWS_LAMBDA_INITIALIZATION_TYPE");
        return type != null && !type.equals("on-demand");
    }

    /** When a call has to stop working and start finishing. */
    static Instant workLimit(Context context, Time time) {
        return time.now().plusMillis(context.getRemainingTimeInMillis() - MARGIN_MILLIS);
    }
}
