package io.turnwise.player;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.auth.Caller;
import io.turnwise.auth.PlayerToken;
import io.turnwise.http.Field;
import io.turnwise.http.GameNames;
import io.turnwise.http.Paging;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import io.turnwise.platform.Json;
import io.turnwise.store.Direction;
import io.turnwise.store.Documents;
import io.turnwise.store.IndexPartition;
import java.time.Instant;
import java.util.List;

/** Players, their tokens, ratings and leaderboards over HTTP. */
public final class PlayerRoutes {
    private static final int DEFAULT_TTL_SECONDS = 3_600;
    private static final int MAX_TTL_SECONDS = 86_400;

    private static final int MAX_RATING = 4_000;
    private static final int MAX_MATCHES = 100_000_000;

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
        return Response.ok(show(players.read(caller.site(), PlayerIds.inPath(request))
                .document()
                .orElseThrow(Players::notFound)));
    }

    public Response list(Request request, Caller caller) {
        Paging paging = Paging.of(request);
        List<IndexPartition> partitions = Player.partitionOf(caller.site()).shards();
        return Paging.answer(
                documents.list(
                        Player.TYPE, partitions, Direction.ASCENDING, paging.past(), paging.limit(), player -> true),
                PlayerRoutes::show);
    }

    public Response setName(Request request, Caller caller) {
        String name = request.json("name")
                .get("name")
                .optional(field -> field.text(Player.MAX_NAME_LENGTH))
                .orElse(null);
        return Response.ok(show(players.update(
                caller.site(),
                PlayerIds.inPath(request),
                stored -> List.of(stored.put(stored.document().orElseThrow().named(name))))));
    }

    public Response setRating(Request request, Caller caller) {
        String game = GameNames.find(request.path("game")).id();
        Field body = request.json("rating", "deviation", "matches");
        var rating = new Rating(
                body.get("rating").decimal(0, MAX_RATING),
                body.get("deviation")
                        .optional(deviation -> deviation.decimal(1, (int) Rating.INITIAL.deviation()))
                        .orElse(Rating.INITIAL.deviation()),
                Rating.INITIAL.volatility(),
                body.get("matches")
                        .optional(matches -> matches.number(0, MAX_MATCHES))
                        .orElse(0));
        return Response.ok(show(players.update(
                caller.site(),
                PlayerIds.inPath(request),
                stored -> players.rated(stored, game, rating, request.arrivedAt()))));
    }

    public Response leaderboard(Request request, Caller caller) {
        Paging paging = Paging.of(request);
        List<IndexPartition> partitions = Rank.leaderboard(
                        caller.site(), GameNames.find(request.path("game")).id())
                .shards();
        return Paging.answer(
                documents.list(
                        Rank.TYPE, partitions, Direction.DESCENDING, paging.past(), paging.limit(), rank -> true),
                rank -> show(
                        rank.rating(), Json.object().put("player", rank.player().id())));
    }

    private static ObjectNode show(Player player) {
        ObjectNode shown = Json.object().put("id", player.ref().id()).put("name", player.name());
        ObjectNode ratings = shown.putObject("ratings");
        player.ratings().forEach((game, rank) -> show(rank.rating(), ratings.putObject(game)));
        return shown;
    }

    private static ObjectNode show(Rating rating, ObjectNode into) {
        return into.put("rating", Rating.rounded(rating.rating()))
                .put("deviation", Rating.rounded(rating.deviation()))
                .put("matches", rating.matches());
    }
}
