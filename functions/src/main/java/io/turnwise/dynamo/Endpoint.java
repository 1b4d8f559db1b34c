package io.turnwise.dynamo;

import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.client.builder.AwsSyncClientBuilder;
import software.amazon.awssdk.regions.Region;

/**
 * Where a program outside Lambda finds AWS's services.
 *
 * @param url a stand-in for AWS, which is given dummy credentials and never the user's own; null for AWS itself
 */
public record Endpoint(@Nullable URI url) {
    /** A stand-in on one thread can be slow. */
    private static final Duration REPLY_TIME = Duration.ofSeconds(20);

    public <B extends AwsClientBuilder<B, C> & AwsSyncClientBuilder<B, C>, C> B configure(B builder) {
        AwsClients.configure(builder, REPLY_TIME);
        if (url == null) {
            return builder;
        }
        return builder.endpointOverride(url)
                .region(Region.US_EAST_1)
                .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("dummy", "dummy")));
    }
}
