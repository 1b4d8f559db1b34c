package io.turnwise.match;

import io.turnwise.auth.Caller;
import io.turnwise.http.Field;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import io.turnwise.match.Visit.Need;
import io.turnwise.platform.Json;
import io.turnwise.platform.Secrets;
import io.turnwise.platform.Time;
import io.turnwise.search.Opponent;
import java.util.function.UnaryOperator;

/** The routes that change a match. */
public final class MatchActions {
    private final Matches matches;
    private final Opponent opponent;
    private final Time time;

    public MatchActions(Matches matches, Opponent opponent, Time time) {
        this.matches = matches;
        this.opponent = opponent;
        this.time = time;
    }

    /** A move and the bot's reply are stored together or not at all. */
    public Response move(Request request, Caller caller) {
        Field body = request.json("move", "version");
        String move = body.get("move").text();
        long version = body.get("version").number();
        var visit = new Visit(request, caller, Need.SEAT);
        var bot = new BotSeat(opponent, time, visit);
        Matches.Update update = matches.update(
                visit, match -> bot.play(Referee.move(match, visit.seat(), move, version, request.arrivedAt())));
        return Response.ok(MatchJson.moved(update.match(), visit.access())).replayed(!update.changed());
    }

    public Response resign(Request request, Caller caller) {
        request.json();
        var visit = new Visit(request, caller, Need.SEAT);
        return change(visit, match -> Referee.resign(match, visit.seat(), request.arrivedAt()));
    }

    public Response abort(Request request, Caller caller) {
        request.json();
        var visit = new Visit(request, caller, Need.SEAT_OR_SITE);
        return change(visit, match -> Referee.abort(match, visit.access().bySite(), request.arrivedAt()));
    }

    public Response offer(Request request, Caller caller) {
        Field body = request.json("type", "version");
        Offer.Type type = body.get("type").choice(Offer.Type.class);
        long version = body.get("version").number();
        var visit = new Visit(request, caller, Need.SEAT);
        var bot = new BotSeat(opponent, time, visit);
        return change(
                visit,
                match -> Offers.make(
                        match, visit.seat(), type, version, request.arrivedAt(), () -> bot.agreesToDraw(match)));
    }

    public Response acceptOffer(Request request, Caller caller) {
        return answerOffer(request, caller, Offer.State.ACCEPTED);
    }

    public Response declineOffer(Request request, Caller caller) {
        return answerOffer(request, caller, Offer.State.DECLINED);
    }

    public Response createToken(Request request, Caller caller) {
        request.json();
        var visit = new Visit(request, caller, Need.SITE);
        Match match = matches.update(
                        visit,
                        found -> visit.access().seat() == null ? found : Referee.replaceToken(found, visit.seat()))
                .match();
        return Response.ok(Json.object()
                .put("token", MatchTokens.current(match.head(), visit.access().seat())));
    }

    public Response delete(Request request, Caller caller) {
        var visit = new Visit(request, caller, Need.SITE);
        boolean existed = matches.delete(visit);
        if (!existed && !(caller instanceof Caller.SiteServer site && Secrets.isIdOf(visit.matchId(), site.id()))) {
            throw Matches.notFound();
        }
        return Response.noContent();
    }

    private Response answerOffer(Request request, Caller caller, Offer.State answer) {
        request.json();
        var visit = new Visit(request, caller, Need.SEAT);
        return change(
                visit, match -> Offers.answer(match, visit.seat(), request.path("offer"), answer, request.arrivedAt()));
    }

    private Response change(Visit visit, UnaryOperator<Match> decide) {
        Matches.Update update = matches.update(visit, decide);
        return Response.ok(MatchJson.match(update.match(), visit.access())).replayed(!update.changed());
    }
}
