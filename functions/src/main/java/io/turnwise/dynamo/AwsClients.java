package io.turnwise.dynamo;

import java.time.Duration;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.client.builder.AwsSyncClientBuilder;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;

/** The settings that every AWS client shares. The SDK's defaults change between releases, so none is relied on. */
public final class AwsClients {
    private static final int ATTEMPTS = 3;
    private static final Duration CONNECT_TIME = Duration.ofSeconds(1);

    /** How long a function waits for a reply before it asks again. */
    public static final Duration REPLY_TIME = Duration.ofSeconds(2);

    private AwsClients() {}

    public static <B extends AwsClientBuilder<B, C> & AwsSyncClientBuilder<B, C>, C> B configure(
            B builder, Duration replyTime) {
        return builder.httpClient(UrlConnectionHttpClient.builder()
                        .connectionTimeout(CONNECT_TIME)
                        .socketTimeout(replyTime)
                        .build())
                .overrideConfiguration(
                        settings -> settings.retryStrategy(AwsRetryStrategy.standardRetryStrategy().toBuilder()
                                .maxAttempts(ATTEMPTS)
                                .build()));
    }
}
