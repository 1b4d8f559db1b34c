package io.turnwise.lambda;

import io.turnwise.api.Platform;
import io.turnwise.api.Service;
import io.turnwise.bot.Engine;
import io.turnwise.dynamo.AwsClients;
import io.turnwise.platform.Log;
import io.turnwise.platform.Time;
import io.turnwise.webhook.HttpSender;
import io.turnwise.webhook.Sender;
import java.security.SecureRandom;
import java.util.Map;
import java.util.function.Consumer;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.client.builder.AwsSyncClientBuilder;

/** The environment on Lambda. */
final class DeployedEnvironment implements Environment {
    private final Log log = new Log(System.out::println, Time.SYSTEM, true);

    // Lambda's SecureRandom is safe to hold across a snapshot: it draws on the kernel, which is reseeded on restore.
    private final Service service =
            new Service(new Platform(table(), Time.SYSTEM, new SecureRandom(), Engine.BOTS, log, settings(false)));

    private DeployedEnvironment() {}

    /** Primes the function first, unless a request is already waiting for it. */
    static Environment primed(Consumer<Priming> priming) {
        var environment = new DeployedEnvironment();
        String start = environment.variables().getOrDefault("AWS_LAMBDA_INITIALIZATION_TYPE", "on-demand");
        if (!start.equals("on-demand")) {
            priming.accept(new Priming(environment.variables(), call -> {}));
            Priming.reachTable(environment);
        }
        return environment;
    }

    @Override
    public Map<String, String> variables() {
        return System.getenv();
    }

    @Override
    public <B extends AwsClientBuilder<B, C> & AwsSyncClientBuilder<B, C>, C> B configure(B builder) {
        return AwsClients.configure(builder, AwsClients.REPLY_TIME);
    }

    @Override
    public Service service() {
        return service;
    }

    @Override
    public Log log() {
        return log;
    }

    @Override
    public Sender sender() {
        return new HttpSender(service.addressGuard(), HttpSender.TIME_LIMIT);
    }
}
