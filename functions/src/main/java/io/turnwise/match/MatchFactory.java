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
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.store.Versioned;
import io.turnwise.store.Write;
import java.time.Instant;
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
        Match created = create(
                wanted.startingFrom(ScoringPhase.afterPasses(wanted.line())),
                caller.site(),
                null,
                call.arrivedAt(),
                call.arrivedAt());
        Access access = Access.of(caller, viewer, created.head());
        Match match = new BotSeat(bots, time, call).play(created, access);
        return new Draft(match, access, matches.insert(match));
    }

    /**
     * The same match with the seats swapped. It takes no tag, or a player could add to a tournament.
     *
     * @param access the caller's to the earlier match
     */
    Draft rematch(Match earlier, Access access, Call call) {
        MatchSettings settings = earlier.head().settings();
        // A rated match has the usual start, so any other was drawn, and is drawn again.
        var wanted = new NewMatch(
                settings.rated()
                        ? Line.start(earlier.line().game())
                        : earlier.line().upTo(0),
                settings.rated(),
                NewMatch.NewSeat.of(earlier.head().second().occupant()),
                NewMatch.NewSeat.of(earlier.head().first().occupant()),
                settings.clock(),
                settings.rated(),
                settings.hints(),
                new NewMatch.Labels(settings.visibility(), settings.metadata(), null),
                null,
                !settings.unabortable());
        Match created = create(
                wanted,
                settings.site(),
                requireNonNullElse(settings.series(), settings.id()),
                call.arrivedAt(),
                call.arrivedAt());
        var swapped = new Access(access.actor().other(), access.bySite());
        Match match = new BotSeat(bots, time, call).play(created, swapped);
        return new Draft(match, swapped, matches.insert(match));
    }

    /** A match that was played elsewhere. Nothing is announced, and no rating changes. */
    public Draft imported(NewMatch played, Instant createdAt, Instant finishedAt, Caller caller) {
        if (played.line().result() == null) {
            throw ErrorCode.INVALID_REQUEST.because("result is required, as neither the moves nor the record give one");
        }
        Match match = create(played, caller.site(), null, createdAt, finishedAt);
        return new Draft(
                match,
                Access.of(caller, null, match.head()),
                matches.insert(match).quietly());
    }

    private Match create(NewMatch wanted, String site, @Nullable String series, Instant createdAt, Instant updatedAt) {
        Game game = wanted.line().game();
        var settings = new MatchSettings(
                Secrets.id(random, site),
                site,
                game.id(),
                game.rulesVersion(),
                wanted.clock(),
                wanted.rated(),
                requireNonNullElse(wanted.hints(), wanted.hasBot()),
                wanted.labels().visibility(),
                wanted.labels().metadata(),
                Secrets.secret(random),
                createdAt,
                wanted.labels().tag(),
                wanted.startsAt(),
                !wanted.abortable(),
                series,
                game.settings().changed());
        Line line = wanted.drawsStart() ? Line.start(game, random) : wanted.line();
        return MatchEdit.create(settings, seat -> occupant(settings, wanted, seat), line, updatedAt);
    }

    private Occupant occupant(MatchSettings settings, NewMatch match, Seat seat) {
        NewMatch.NewSeat wanted = match.seat(seat);
        BotSettings bot = wanted.bot();
        if (bot != null && bot.adaptive()) {
            Player human = player(settings.site(), match.seat(seat.other()));
            bot = bot.atLevel(human.skill(settings.game()).level());
        }
        if (wanted.player() == null) {
            return new Occupant(null, wanted.name(), bot);
        }
        Player player = player(settings.site(), wanted);
        return new Occupant(player.ref(), wanted.name() != null ? wanted.name() : player.name(), null);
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
