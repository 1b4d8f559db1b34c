package io.turnwise.harness;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import io.turnwise.api.Route;
import java.time.Instant;
import java.util.Map;
import java.util.regex.Pattern;

/** A site with one of everything, and a request for each route that its key could make. */
public final class SampleSite {
    private static final Map<String, String> BODIES = Map.ofEntries(
            entry("POST /v1/games/{game}/state", "{'sgf':'(;W[a2a3])','ply':1,'rulesVersion':1}"),
            entry("POST /v1/games/{game}/bot-move", "{'bot':{'level':1,'seed':3,'timeMs':10}}"),
            entry("POST /v1/games/{game}/analysis", "{'timeMs':10,'lines':2}"),
            entry(
                    "POST /v1/matches",
                    "{'game':'spock','seats':{'first':{'name':'N'},'second':{'bot':{'level':1}}},'clock':{'type':'perMove','seconds':9},'visibility':'private'}"),
            entry("POST /v1/matches/{match}/moves", "{'move':'a2-a3','version':1}"),
            entry("POST /v1/matches/{match}/offers", "{'type':'draw','version':1}"),
            entry("POST /v1/matches/{match}/scoring", "{'dead':['a1'],'version':1}"),
            entry("POST /v1/matches/{match}/scoring/resume", "{'version':1}"),
            entry("POST /v1/matches/{match}/hint", "{'timeMs':10}"),
            entry("POST /v1/challenges", "{'game':'spock','from':'ann','to':'bob','seat':'first','ttlSeconds':60}"),
            entry("POST /v1/challenges/{challenge}/accept", "{'player':'bob'}"),
            entry("POST /v1/webhooks", "{'url':'http://127.0.0.1/other'}"),
            entry("POST /v1/games/{game}/review", "{'moves':['a2-a3'],'timeMs':10}"),
            entry("POST /v1/matches/{match}/review", "{'timeMs':10}"),
            entry("PUT /v1/matches/{match}/conditional", "{'version':1,'lines':[['a2-a3','b4-b3']]}"),
            entry("POST /v1/matches/{match}/name", "{'name':'Secret Name'}"),
            entry(
                    "POST /v1/matches/import",
                    "{'game':'spock','createdAt':'2020-01-01T00:00:00Z','finishedAt':'2020-01-02T00:00:00Z','result':{'winner':'first'},'tag':'old'}"),
            entry("POST /v1/matches/{match}/adjudicate", "{'winner':'first'}"),
            entry("POST /v1/matches/{match}/clock", "{'seat':'first','addSeconds':60,'version':1}"),
            entry("PUT /v1/players/{player}", "{'name':'Another Name'}"),
            entry("PUT /v1/players/{player}/ratings/{game}", "{'rating':1800,'deviation':80,'matches':9}"));

    public final LiveMatch match;

    private final Map<String, String> parameters;
    private final Instant tomorrow;
    private final LiveMatch finished;
    private final Client site;
    private LiveMatch scoring;

    public SampleSite(TestService world) {
        site = world.site;
        site.get("/v1/webhooks").ids().forEach(id -> site.delete("/v1/webhooks/" + id));
        match = site.spock(
                "'hints':true,'clock':{'type':'perMove','seconds':864000},'seats':{'first':{'player':'ann','name':'Secret Name'},'second':{'player':'bob'}},'metadata':{'note':'Secret Note'}");
        tomorrow = world.time.now().plusSeconds(86_400);
        finished = site.spock(
                "'rated':true,'clock':{'type':'perMove','seconds':60},'seats':{'first':{'player':'ann'},'second':{'player':'bob'}}");
        finished.act("first", "resign").ok();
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
        if (route.path().matches(".*\\{match}/(annul|review|rematch)")) {
            return route.path().replace("{match}", finished.id());
        }
        if (route.path().contains("/scoring")) {
            // Made only when wanted, as it costs an estimate.
            scoring = scoring == null ? SettledGo.create(site, ",'moves':['pass','pass']") : scoring;
            return route.path().replace("{match}", scoring.id());
        }
        return Pattern.compile("\\{(\\w+)}").matcher(route.path()).replaceAll(parameter -> id(parameter.group(1)));
    }

    public String target(Route route) {
        return path(route) + (route.path().endsWith("/conditional") ? "?seat=second" : "?seat=first");
    }

    public String body(Route route) {
        return route.path().endsWith("/pause") ? "{'until':'" + tomorrow + "'}" : BODIES.getOrDefault(route.key(), "");
    }
}
