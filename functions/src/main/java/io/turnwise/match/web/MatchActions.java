package io.turnwise.match.web;

import io.turnwise.auth.Caller;
import io.turnwise.http.Field;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import io.turnwise.match.MatchRequest;
import io.turnwise.match.MatchResponse;
import io.turnwise.match.MatchService;
import io.turnwise.match.Offer;
import io.turnwise.match.Side;
import io.turnwise.platform.Json;
import io.turnwise.player.Player;
import io.turnwise.rules.Seat;
import java.time.Instant;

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
        return Response.ok(MatchJson.moved(moved.match(), moved.access(), Presentation.of(request)))
                .replayed(!moved.changed());
    }

    public Response acceptDead(Request request, Caller caller) {
        Field body = request.json("dead", "version");
        return answer(
                request,
                matches.acceptDead(
                        MatchRequests.read(request, caller),
                        body.get("dead").list(Field::text),
                        body.get("version").number()));
    }

    public Response resume(Request request, Caller caller) {
        long version = request.json("version").get("version").number();
        return answer(request, matches.resume(MatchRequests.read(request, caller), version));
    }

    public Response resign(Request request, Caller caller) {
        return answer(request, matches.resign(withoutBody(request, caller)));
    }

    public Response abort(Request request, Caller caller) {
        return answer(request, matches.abort(withoutBody(request, caller)));
    }

    public Response offer(Request request, Caller caller) {
        Field body = request.json("type", "version");
        return answer(
                request,
                matches.offer(
                        MatchRequests.read(request, caller),
                        body.get("type").choice(Offer.Type.class),
                        body.get("version").number()));
    }

    public Response acceptOffer(Request request, Caller caller) {
        return answer(
                request,
                matches.answerOffer(withoutBody(request, caller), request.path("offer"), Offer.State.ACCEPTED));
    }

    public Response declineOffer(Request request, Caller caller) {
        return answer(
                request,
                matches.answerOffer(withoutBody(request, caller), request.path("offer"), Offer.State.DECLINED));
    }

    public Response name(Request request, Caller caller) {
        String name = request.json("name").get("name").text(Player.MAX_NAME_LENGTH);
        return answer(request, matches.name(MatchRequests.read(request, caller), name));
    }

    public Response adjudicate(Request request, Caller caller) {
        Seat winner = request.json("winner")
                .get("winner")
                .optional(seat -> seat.choice(Seat.class))
                .orElse(null);
        return answer(request, matches.adjudicate(MatchRequests.read(request, caller), winner));
    }

    public Response annul(Request request, Caller caller) {
        return answer(request, matches.annul(withoutBody(request, caller)));
    }

    public Response addTime(Request request, Caller caller) {
        Field body = request.json("seat", "addSeconds", "version");
        Seat seat = body.get("seat").choice(Seat.class);
        var added = new Side.AddedTime(
                body.get("version").number(), body.get("addSeconds").number(1, ClockJson.MAX_SECONDS));
        return answer(request, matches.addTime(MatchRequests.read(request, caller), seat, added));
    }

    public Response pause(Request request, Caller caller) {
        Field until = request.json("until").get("until");
        Instant end = NewMatchReader.withinAYear(until, request.arrivedAt());
        if (!end.isAfter(request.arrivedAt())) {
            throw until.invalid("has passed; to end a pause, send /unpause");
        }
        return answer(request, matches.pause(MatchRequests.read(request, caller), end));
    }

    public Response unpause(Request request, Caller caller) {
        return answer(request, matches.pause(withoutBody(request, caller), null));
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

    private static Response answer(Request request, MatchResponse response) {
        return Response.ok(MatchJson.match(response.match(), response.access(), Presentation.of(request)))
                .replayed(!response.changed());
    }
}
