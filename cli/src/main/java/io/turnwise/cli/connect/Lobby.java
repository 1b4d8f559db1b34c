package io.turnwise.cli.connect;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.cli.client.ApiClient;
import io.turnwise.cli.client.Reply;
import io.turnwise.platform.Json;
import io.turnwise.rules.Game;
import java.io.IOException;
import java.util.HashMap;
import java.util.function.Consumer;

/** The engine's player at the site: its name, and its answers to challenges. */
final class Lobby {
    private final ApiClient api;
    private final String player;
    private final ConnectedEngine engine;
    private final Consumer<String> log;

    Lobby(ApiClient api, String player, ConnectedEngine engine, Consumer<String> log) {
        this.api = api;
        this.player = player;
        this.engine = engine;
        this.log = log;
    }

    /** Gives the player this name, unless the site has given it one. */
    void introduce(String name) throws IOException {
        String path = "/v1/players/" + ApiClient.escape(player);
        Reply known = api.get(path);
        if (known.code().equals("not-found") || !known.ok().json().hasNonNull("name")) {
            api.put(path, Json.object().put("name", name)).ok();
        }
    }

    /** Answers every challenge that is addressed to the player, and returns whether it accepted any. */
    boolean answerChallenges() throws IOException {
        boolean accepted = false;
        for (JsonNode challenge : api.list("/v1/challenges?status=open&player=" + ApiClient.escape(player))) {
            if (player.equals(challenge.path("to").textValue())) {
                accepted |= answer(challenge);
            }
        }
        return accepted;
    }

    private boolean answer(JsonNode challenge) throws IOException {
        boolean plays = isPlayable(challenge);
        Reply reply = api.post(
                "/v1/challenges/" + challenge.path("id").asText() + (plays ? "/accept" : "/decline"),
                Json.object().put("player", player));
        String what = challenge.path("from").asText() + "'s challenge to "
                + challenge.path("game").asText();
        if (!reply.isOk()) {
            log.accept("could not answer " + what + ": " + reply.detail());
        } else if (plays) {
            log.accept("accepted " + what + ": match " + reply.json().path("id").asText());
        } else {
            log.accept("declined " + what);
        }
        return plays && reply.isOk();
    }

    private boolean isPlayable(JsonNode challenge) {
        var options = new HashMap<String, String>();
        challenge.path("options").forEachEntry((name, value) -> options.put(name, value.asText()));
        Game game = engine.game();
        return challenge.path("game").asText().equals(game.id()) && engine.plays(game.with(options));
    }
}
