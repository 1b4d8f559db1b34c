package io.turnwise.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPResponse;
import io.turnwise.api.Platform;
import io.turnwise.api.Service;
import io.turnwise.api.Settings;
import io.turnwise.bot.Engine;
import io.turnwise.bots.Bots;
import io.turnwise.lambda.HttpFunction;
import io.turnwise.lambda.Invocation;
import io.turnwise.platform.Log;
import io.turnwise.platform.Time;
import io.turnwise.store.MemoryStore;
import java.security.SecureRandom;
import java.util.Map;

/** Loads the bots and a request's classes, or the first reply would do so on the player's time. It stores nothing. */
final class WarmUp {
    private static final String MATCH_THAT_A_BOT_OPENS = """
            {"game": "spock", "seats": {"first": {"bot": {"level": 1}}}, "clock": {"type": "perMove", "seconds": 60}}""";

    private WarmUp() {}

    /** Returns the answer to its request. */
    static APIGatewayV2HTTPResponse run(Settings settings) {
        Bots.warmUp();
        var silent = new Log(line -> {}, Time.SYSTEM, false);
        var scratch = new Service(
                new Platform(new MemoryStore(), Time.SYSTEM, new SecureRandom(), Engine.BOTS, silent, settings));
        String key = scratch.sites().create("warm-up").key();
        return new HttpFunction(scratch)
                .answer(
                        Invocation.httpEvent(
                                "POST",
                                "/v1/matches",
                                "",
                                Map.of("authorization", "Bearer " + key),
                                MATCH_THAT_A_BOT_OPENS.getBytes(UTF_8)),
                        new Invocation("warm-up"));
    }
}
