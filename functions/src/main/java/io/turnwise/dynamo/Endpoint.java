package io.turnwise.dynamo;

import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.client.builder.AwsSyncClientBuilder;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.regions.providers.DefaultAwsRegionProviderChain;

/**
 * Where a program outside Lambda finds AWS's services.
 *
 * @param url a stand-in for AWS, which is given dummy credentials and never the user's own; null for AWS itself
 * @param region null for the one that the user's AWS settings name, or us-east-1 at a stand-in
 */
public record Endpoint(@Nullable URI url, @Nullable String region) {
    /** A stand-in on one thread can be slow. */
    private static final Duration REPLY_TIME = Duration.ofSeconds(20);

    public Endpoint(@Nullable URI url) {
        this(url, null);
    }

    public <B extends AwsClientBuilder<B, C> & AwsSyncClientBuilder<B, C>, C> B configure(B builder) {
        AwsClients.configure(builder, REPLY_TIME).region(region == null ? defaultRegion() : Region.of(region));
        if (url == null) {
            return builder;
        }
        return builder.endpointOverride(url)
                .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("dummy", "dummy")));
    }

    private Region defaultRegion() {
        try {
            return url == null ? new DefaultAwsRegionProviderChain().getRegion() : Region.US_EAST_1;
        } catch (SdkClientException none) {
            throw new IllegalArgumentException("no AWS region is set: give --region, or set one in your profile", none);
        }
    }
}
