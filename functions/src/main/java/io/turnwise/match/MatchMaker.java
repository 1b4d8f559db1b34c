package io.turnwise.match;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.turnwise.auth.Caller;
import io.turnwise.auth.PlayerRef;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import io.turnwise.idempotency.Creations;
import io.turnwise.platform.Secrets;
import io.turnwise.platform.Time;
import io.turnwise.player.Player;
import io.turnwise.player.Players;
import io.turnwise.rules.Game;
import io.turnwise.rules.Seat;
import io.turnwise.search.BotSettings;
import io.turnwise.search.Opponent;
import java.util.List;
import java.util.random.RandomGenerator;

/** Makes new matches, for the route that creates one and for an accepted challenge alike. */
public final class MatchMaker {
    private final Matches matches;
    private final Players players;
    private final Opponent opponent;
    private final Creations creations;
    private final Time time;
    private final RandomGenerator random;

    public MatchMaker(
            Matches matches,
            Players players,
            Opponent opponent,
            Creations creations,
            Time time,
            RandomGenerator random) {
        this.matches = matches;
        this.players = players;
        this.opponent = opponent;
        this.creations = creations;
        this.time = time;
        this.random = random;
    }

    public Response create(Request request, Caller caller) {
        MatchOrder order = MatchOrder.read(request, caller);
        return creations.once(request, caller, () -> draft(order, request, caller), id -> repeat(id, request, caller));
    }

    /** A match that is ready to be committed. If its bot is to move, it has moved. */
    public Creations.Draft draft(MatchOrder order, Request request, Caller caller) {
        Game game = order.line().game();
        var terms = new Terms(
                Secrets.id(random, caller.site()),
                caller.site(),
                game.id(),
                game.rulesVersion(),
                order.clock(),
                order.rated(),
                requireNonNullElse(order.hints(), order.hasBot()),
                order.visibility(),
                order.metadata(),
                Secrets.secret(random),
                request.arrivedAt());
        Match created = Edit.create(terms, seat -> occupant(terms, order, seat), order.line());
        var visit = new Visit(terms.id(), request, caller, Visit.Need.SIGHT);
        visit.admit(created.head());
        Match match = new BotSeat(opponent, time, visit).play(created);
        return new Creations.Draft(
                terms.id(), List.of(matches.insert(match)), MatchJson.created(match, visit.access()));
    }

    /** The answer to a request that has already created this match. */
    public Response repeat(String id, Request request, Caller caller) {
        var visit = new Visit(id, request, caller, Visit.Need.SIGHT);
        Match match = matches.read(visit).match();
        return MatchJson.created(match, visit.access());
    }

    private Occupant occupant(Terms terms, MatchOrder order, Seat seat) {
        MatchOrder.SeatOrder wanted = order.seat(seat);
        BotSettings bot = wanted.bot();
        if (bot != null && bot.adaptive()) {
            Player human = players.enrol(
                    terms.site(), requireNonNull(order.seat(seat.other()).player()));
            bot = bot.atLevel(human.skill(terms.game()).level());
        }
        PlayerRef player = wanted.player() == null
                ? null
                : players.enrol(terms.site(), wanted.player()).ref();
        return new Occupant(player, wanted.name(), bot);
    }
}
