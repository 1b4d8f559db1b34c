package io.turnwise.harness;

import java.net.URI;
import org.testcontainers.localstack.LocalStackContainer;

/** The container, which starts when this class is first used. */
final class LocalStack {
    static final URI ENDPOINT = start();

    private LocalStack() {}

    private static URI start() {
        // The last tag that needs no account.
        var container = new LocalStackContainer("localstack/localstack:4.14.0")
                .withServices("dynamodb", "dynamodbstreams", "sqs");
        container.start();
        return container.getEndpoint();
    }
}
