package io.turnwise.harness;

import static java.util.Objects.requireNonNull;

import io.turnwise.api.Route;
import java.util.Map;
import java.util.regex.Pattern;

/** A site with one of everything, and a request for each route that its key could make. */
public final class SampleSite {
    private static final Map<String, String> BODIES = Map.of(
            "POST /v1/games/{game}/state", "{'sgf':'(;W[a2a3])','ply':1,'rulesVersion':1}",
            "POST /v1/games/{game}/bot-move", "{'bot':{'level':1,'seed':3,'timeMs':10}}",
            "POST /v1/games/{game}/analysis", "{'timeMs':10,'lines':2}",
            "POST /v1/matches",
                    "{'game':'spock','seats':{'first':{'name':'N'},'second':{'bot':{'level':1}}},'clock':{'type':'perMove','seconds':9},'visibility':'private'}",
            "POST /v1/matches/{match}/moves", "{'move':'a2-a3','version':1}",
            "POST /v1/matches/{match}/offers", "{'type':'draw','version':1}",
            "POST /v1/matches/{match}/hint", "{'timeMs':10}",
            "POST /v1/challenges", "{'game':'spock','from':'ann','to':'bob','seat':'first','ttlSeconds':60}",
            "POST /v1/challenges/{challenge}/accept", "{'player':'bob'}",
            "POST /v1/webhooks", "{'url':'http://127.0.0.1/other'}");

    public final LiveMatch match;
    private final Map<String, String> parameters;

    public SampleSite(TestService world) {
        Client site = world.site;
        site.get("/v1/webhooks").ids().forEach(id -> site.delete("/v1/webhooks/" + id));
        match = site.spock(
                "'hints':true,'seats':{'first':{'player':'ann','name':'Secret Name'},'second':{'player':'bob'}},'metadata':{'note':'Secret Note'}");
        parameters = Map.of(
                "game", "spock",
                "player", "ann",
                "match", match.id(),
                "offer", match.offer("second", "draw").text("/offers/0/id"),
                "challenge",
                        site.post("/v1/challenges", "{'game':'spock','from':'ann','to':'bob'}")
                                .text("/id"),
                "webhook",
                        site.post("/v1/webhooks", "{'url':'http://127.0.0.1/secret-hook'}")
                                .text("/id"));
    }

    public String id(String parameter) {
        return requireNonNull(parameters.get(parameter), () -> "the sample site has no " + parameter);
    }

    public String path(Route route) {
        return Pattern.compile("\\{(\\w+)}").matcher(route.path()).replaceAll(parameter -> id(parameter.group(1)));
    }

    public String target(Route route) {
        return path(route) + "?seat=first";
    }

    public String body(Route route) {
        return BODIES.getOrDefault(route.key(), "");
    }
}
