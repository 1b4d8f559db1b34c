package io.turnwise.harness;

import io.turnwise.platform.Json;
import java.util.List;

/** A match under test, with its site's client and the answer that created it. */
public record LiveMatch(Client site, Answer created) {
    public String id() {
        return created.text("/id");
    }

    public String path() {
        return "/v1/matches/" + id();
    }

    public Client seat(String seat) {
        return site.as(created.text("/tokens/" + seat));
    }

    public Answer read() {
        return site.get(path()).ok();
    }

    public long version() {
        return read().at("/version").asLong();
    }

    public Answer move(String seat, String move, long version) {
        return seat(seat)
                .post(path() + "/moves", Json.object().put("move", move).put("version", version));
    }

    /** Plays each move for whoever is to move. */
    public LiveMatch play(String... moves) {
        for (String move : moves) {
            Answer match = read();
            move(match.text("/state/toMove/0"), move, match.at("/version").asLong())
                    .ok();
        }
        return this;
    }

    public Answer offer(String seat, String type) {
        return act(seat, "offers", "{'type':'" + type + "','version':" + version() + "}");
    }

    public Answer act(String seat, String action) {
        return act(seat, action, "");
    }

    public Answer act(String seat, String action, String body) {
        return seat(seat).post(path() + "/" + action, body);
    }

    /** With the site's key. */
    public Answer rule(String action, String body) {
        return site.post(path() + "/" + action, body);
    }

    public List<String> moves() {
        return read().each("/history", "/move");
    }
}
