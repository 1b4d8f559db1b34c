package io.turnwise.match.web;

import io.turnwise.auth.Caller;
import io.turnwise.bot.BotJson;
import io.turnwise.bot.BotService;
import io.turnwise.bot.Review;
import io.turnwise.http.Field;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import io.turnwise.match.MatchService;
import io.turnwise.match.Rematches;
import io.turnwise.platform.Json;
import java.util.List;

/** The routes that serve a player around their moves: a review, a rematch and conditional moves. */
public final class PlayerAids {
    private final MatchService matches;
    private final Rematches rematches;
    private final BotService bots;

    public PlayerAids(MatchService matches, Rematches rematches, BotService bots) {
        this.matches = matches;
        this.rematches = rematches;
        this.bots = bots;
    }

    public Response review(Request request, Caller caller) {
        Field body = request.json("timeMs", "fromPly", "toPly");
        MatchService.Reviewable match = matches.reviewable(MatchRequests.read(request, caller));
        Review.Scope scope = BotJson.readScope(body, match.line().ply());
        return Response.ok(BotJson.review(bots.review(match.line(), scope, match.requester()), scope));
    }

    /** A player token is given no seat token, which would outlast it. */
    public Response rematch(Request request, Caller caller) {
        request.json();
        return Response.ok(rematches
                .ask(MatchRequests.read(request, caller))
                .map(accepted -> Json.object()
                        .put("status", "accepted")
                        .put("matchId", accepted.matchId())
                        .put("token", caller instanceof Caller.SignedIn ? null : accepted.token()))
                .orElseGet(() -> Json.object().put("status", "offered")));
    }

    public Response setConditionalMoves(Request request, Caller caller) {
        Field body = request.json("version", "lines");
        return lines(matches.setConditionalMoves(
                MatchRequests.read(request, caller),
                body.get("version").number(),
                body.get("lines").list(line -> line.list(Field::text))));
    }

    public Response conditionalMoves(Request request, Caller caller) {
        return lines(matches.conditionalMoves(MatchRequests.read(request, caller)));
    }

    private static Response lines(List<List<String>> lines) {
        return Response.ok(Json.object().set("lines", Json.tree(lines)));
    }
}
