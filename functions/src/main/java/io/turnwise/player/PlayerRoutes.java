package io.turnwise.player;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.auth.Caller;
import io.turnwise.auth.PlayerToken;
import io.turnwise.http.GameNames;
import io.turnwise.http.Paging;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Json;
import io.turnwise.store.Documents;
import io.turnwise.store.IndexPartition;
import java.time.Instant;
import java.util.List;

/** Player tokens, ratings and leaderboards over HTTP. */
public final class PlayerRoutes {
    private static final int DEFAULT_TTL_SECONDS = 3_600;
    private static final int MAX_TTL_SECONDS = 86_400;

    private final Players players;
    private final Documents documents;

    public PlayerRoutes(Players players, Documents documents) {
        this.players = players;
        this.documents = documents;
    }

    public Response createToken(Request request, Caller caller) {
        int seconds = request.json("ttlSeconds")
                .get("ttlSeconds")
                .optional(ttl -> ttl.number(1, MAX_TTL_SECONDS))
                .orElse(DEFAULT_TTL_SECONDS);
        Player player = players.enrol(caller.site(), PlayerIds.inPath(request));
        Instant expiresAt = request.arrivedAt().plusSeconds(seconds);
        return Response.ok(Json.object()
                .put(
                        "token",
                        PlayerToken.signed(player.itemId(), expiresAt, player.secret())
                                .text())
                .put("expiresAt", Json.time(expiresAt)));
    }

    public Response read(Request request, Caller caller) {
        Player player = players.read(caller.site(), PlayerIds.inPath(request))
                .document()
                .orElseThrow(() -> ErrorCode.NOT_FOUND.because("this site has no such player"));
        ObjectNode body = Json.object().put("id", player.ref().id());
        ObjectNode ratings = body.putObject("ratings");
        player.ratings().forEach((game, rank) -> show(rank.rating(), ratings.putObject(game)));
        return Response.ok(body);
    }

    public Response leaderboard(Request request, Caller caller) {
        Paging paging = Paging.of(request);
        List<IndexPartition> partitions = Rank.leaderboard(
                        caller.site(), GameNames.find(request.path("game")).id())
                .shards();
        return Paging.answer(
                documents.list(Rank.TYPE, partitions, paging.below(), paging.limit(), rank -> true),
                rank -> show(
                        rank.rating(), Json.object().put("player", rank.player().id())));
    }

    private static ObjectNode show(Rating rating, ObjectNode into) {
        return into.put("rating", Math.round(rating.rating() * 100) / 100.0)
                .put("deviation", Math.round(rating.deviation() * 100) / 100.0)
                .put("matches", rating.matches());
    }
}
