package io.turnwise.match.web;

import io.turnwise.auth.Caller;
import io.turnwise.http.Field;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import io.turnwise.match.MatchRequest;
import io.turnwise.match.MatchResponse;
import io.turnwise.match.MatchService;
import io.turnwise.match.Offer;
import io.turnwise.platform.Json;

/** The routes that change a match. */
public final class MatchActions {
    private final MatchService matches;

    public MatchActions(MatchService matches) {
        this.matches = matches;
    }

    public Response move(Request request, Caller caller) {
        Field body = request.json("move", "version", "offerDraw");
        MatchResponse moved = matches.move(
                MatchRequests.read(request, caller),
                body.get("move").text(),
                body.get("version").number(),
                body.get("offerDraw").isSet());
        return Response.ok(MatchJson.moved(moved.match(), moved.access())).replayed(!moved.changed());
    }

    public Response resign(Request request, Caller caller) {
        return answer(matches.resign(withoutBody(request, caller)));
    }

    public Response abort(Request request, Caller caller) {
        return answer(matches.abort(withoutBody(request, caller)));
    }

    public Response offer(Request request, Caller caller) {
        Field body = request.json("type", "version");
        return answer(matches.offer(
                MatchRequests.read(request, caller),
                body.get("type").choice(Offer.Type.class),
                body.get("version").number()));
    }

    public Response acceptOffer(Request request, Caller caller) {
        return answer(matches.answerOffer(withoutBody(request, caller), request.path("offer"), Offer.State.ACCEPTED));
    }

    public Response declineOffer(Request request, Caller caller) {
        return answer(matches.answerOffer(withoutBody(request, caller), request.path("offer"), Offer.State.DECLINED));
    }

    public Response createToken(Request request, Caller caller) {
        return Response.ok(Json.object().put("token", matches.createToken(withoutBody(request, caller))));
    }

    public Response delete(Request request, Caller caller) {
        matches.delete(MatchRequests.read(request, caller));
        return Response.noContent();
    }

    private static MatchRequest withoutBody(Request request, Caller caller) {
        request.json();
        return MatchRequests.read(request, caller);
    }

    private static Response answer(MatchResponse response) {
        return Response.ok(MatchJson.match(response.match(), response.access())).replayed(!response.changed());
    }
}
