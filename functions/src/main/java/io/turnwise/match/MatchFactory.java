package io.turnwise.match;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.turnwise.auth.Caller;
import io.turnwise.auth.PlayerRef;
import io.turnwise.bot.BotService;
import io.turnwise.bot.BotSettings;
import io.turnwise.platform.Call;
import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Secrets;
import io.turnwise.platform.Time;
import io.turnwise.player.Player;
import io.turnwise.player.Players;
import io.turnwise.rules.Game;
import io.turnwise.rules.Seat;
import io.turnwise.store.Versioned;
import io.turnwise.store.Write;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Makes new matches, for the route that creates one and for an accepted challenge alike. */
public final class MatchFactory {
    private final Matches matches;
    private final Players players;
    private final BotService bots;
    private final Time time;
    private final RandomGenerator random;

    /** A match that exists once its write has been committed. */
    public record Draft(Match match, Access access, Write write) {}

    public MatchFactory(Matches matches, Players players, BotService bots, Time time, RandomGenerator random) {
        this.matches = matches;
        this.players = players;
        this.bots = bots;
        this.time = time;
        this.random = random;
    }

    /**
     * A match that is ready to be committed. If its bot is to move, it has moved.
     *
     * @param viewer the seat that the caller asks to see it as, if they name one
     */
    public Draft draft(NewMatch wanted, Caller caller, @Nullable Seat viewer, Call call) {
        Game game = wanted.line().game();
        var settings = new MatchSettings(
                Secrets.id(random, caller.site()),
                caller.site(),
                game.id(),
                game.rulesVersion(),
                wanted.clock(),
                wanted.rated(),
                requireNonNullElse(wanted.hints(), wanted.hasBot()),
                wanted.visibility(),
                wanted.metadata(),
                Secrets.secret(random),
                call.arrivedAt());
        Match created = MatchEdit.create(settings, seat -> occupant(settings, wanted, seat), wanted.line());
        Access access = Access.of(caller, viewer, created.head());
        Match match = new BotSeat(bots, time, call).play(created, access);
        return new Draft(match, access, matches.insert(match));
    }

    private Occupant occupant(MatchSettings settings, NewMatch match, Seat seat) {
        NewMatch.NewSeat wanted = match.seat(seat);
        BotSettings bot = wanted.bot();
        if (bot != null && bot.adaptive()) {
            Player human = player(settings.site(), match.seat(seat.other()));
            bot = bot.atLevel(human.skill(settings.game()).level());
        }
        PlayerRef player =
                wanted.player() == null ? null : player(settings.site(), wanted).ref();
        return new Occupant(player, wanted.name(), bot);
    }

    private Player player(String site, NewMatch.NewSeat seat) {
        String id = requireNonNull(seat.player());
        if (seat.handle() == null) {
            return players.enrol(site, id);
        }
        return players.read(site, new PlayerRef(id, seat.handle()))
                .flatMap(Versioned::document)
                .orElseThrow(() -> ErrorCode.NOT_ALLOWED.because("a player of this match has been erased"));
    }
}
