package io.turnwise.match;

import io.turnwise.auth.Caller;
import io.turnwise.bot.BotService;
import io.turnwise.bot.SearchLimiter;
import io.turnwise.bots.Appraisal;
import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Json;
import io.turnwise.platform.Secrets;
import io.turnwise.platform.Time;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import io.turnwise.sgf.GameRecord;
import io.turnwise.store.Documents;
import io.turnwise.store.Write;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Everything that can be asked of a stored match. A change is one read, a pure decision and one conditional write. */
public final class MatchService {
    private final Documents documents;
    private final Matches matches;
    private final BotService bots;
    private final SearchLimiter limiter;
    private final MatchRatings ratings;
    private final Time time;

    /** A match with its whole record, which holds every secret. */
    public record Recorded(Match match, Access access, GameRecord record) {}

    public MatchService(
            Documents documents,
            Matches matches,
            BotService bots,
            SearchLimiter limiter,
            MatchRatings ratings,
            Time time) {
        this.documents = documents;
        this.matches = matches;
        this.bots = bots;
        this.limiter = limiter;
        this.ratings = ratings;
        this.time = time;
    }

    public Recorded read(MatchRequest request) {
        Matches.Admitted found = read(request, Permission.VIEW);
        return new Recorded(found.match(), found.access(), found.stored().record());
    }

    /** A move, any draw offer that goes with it, and a bot's or a conditional reply are stored together or not at all. */
    public MatchResponse move(MatchRequest request, String move, long version, boolean offerDraw) {
        var bot = new BotSeat(bots, time, request.call());
        return update(request, Permission.SEAT, found -> {
            Match moved = Referee.move(found.match(), found.actor(), move, version, request.arrival());
            if (offerDraw) {
                moved = Offers.drawWithMove(
                        found.match(),
                        moved,
                        found.actor(),
                        request.arrival(),
                        found.clockLog(),
                        offered -> bot.agreesToDraw(offered, found.access()));
            }
            return bot.play(
                    ConditionalMoves.reply(found.match(), moved, found.actor().other(), request.arrival()),
                    found.access());
        });
    }

    /** A bot answers in the same write, as it does to a resumption. */
    public MatchResponse acceptDead(MatchRequest request, List<String> dead, long version) {
        var bot = new BotSeat(bots, time, request.call());
        return update(
                request,
                Permission.SEAT,
                found -> bot.play(
                        ScoringPhase.accept(found.match(), found.actor(), dead, version, request.arrival()),
                        found.access()));
    }

    public MatchResponse resume(MatchRequest request, long version) {
        var bot = new BotSeat(bots, time, request.call());
        return update(
                request,
                Permission.SEAT,
                found -> bot.play(ScoringPhase.resume(found.match(), version, request.arrival()), found.access()));
    }

    public MatchResponse resign(MatchRequest request) {
        return update(
                request, Permission.SEAT, found -> Referee.resign(found.match(), found.actor(), request.arrival()));
    }

    public MatchResponse abort(MatchRequest request) {
        return update(
                request,
                Permission.SEAT_OR_SITE,
                found -> Referee.abort(found.match(), found.access(), request.arrival()));
    }

    public MatchResponse offer(MatchRequest request, Offer.Type type, long version) {
        var bot = new BotSeat(bots, time, request.call());
        return update(
                request,
                Permission.SEAT,
                found -> Offers.make(
                        found.match(),
                        found.actor(),
                        type,
                        version,
                        request.arrival(),
                        found.clockLog(),
                        offered -> bot.agreesToDraw(offered, found.access())));
    }

    public MatchResponse answerOffer(MatchRequest request, String offer, Offer.State answer) {
        return update(
                request,
                Permission.SEAT,
                found -> Offers.answer(
                        found.match(), found.actor(), offer, answer, request.arrival(), found.clockLog()));
    }

    public MatchResponse name(MatchRequest request, String name) {
        return update(
                request, Permission.SEAT, found -> Referee.name(found.match(), found.actor(), name, request.arrival()));
    }

    /** Without a winner it is a draw. */
    public MatchResponse adjudicate(MatchRequest request, @Nullable Seat winner) {
        return update(request, Permission.SITE, found -> Rulings.adjudicate(found.match(), winner, request.arrival()));
    }

    public MatchResponse annul(MatchRequest request) {
        return update(
                request, Permission.SITE, found -> Rulings.annul(found.match(), request.arrival()), ratings::annul);
    }

    public MatchResponse addTime(MatchRequest request, Seat seat, Side.AddedTime added) {
        return update(
                request, Permission.SITE, found -> Rulings.addTime(found.match(), seat, added, request.arrival()));
    }

    /** Without a time it ends a pause. */
    public MatchResponse pause(MatchRequest request, @Nullable Instant until) {
        return update(request, Permission.SITE, found -> Rulings.pause(found.match(), until, request.arrival()));
    }

    /** A new token for the seat that is named, which ends its old one; or without a seat, the spectators' token. */
    public String createToken(MatchRequest request) {
        Seat seat = request.seat();
        MatchResponse updated = update(
                request,
                Permission.SITE,
                found -> seat == null ? found.match() : Referee.replaceToken(found.match(), seat));
        return MatchTokens.current(updated.match().head(), seat);
    }

    public List<Appraisal> hint(MatchRequest request, BotService.Question question) {
        Matches.Admitted found = read(request, Permission.SEAT);
        Match match = found.match();
        Seat seat = found.actor();
        Referee.requireActive(match);
        if (!match.head().settings().hints() && match.line().phase() != View.Phase.SETUP) {
            throw ErrorCode.NOT_ALLOWED.because("hints are off in this match");
        }
        Referee.requireTurn(match, seat);
        return bots.analyse(match.line(), seat, question, found.access().requester(match.head(), request.call()));
    }

    /** Returns the seat's lines as they then are. */
    public List<List<String>> setConditionalMoves(MatchRequest request, long version, List<List<String>> lines) {
        MatchResponse updated = update(
                request, Permission.SEAT, found -> ConditionalMoves.set(found.match(), found.actor(), version, lines));
        return ConditionalMoves.linesOf(updated.match(), updated.access().actor());
    }

    public List<List<String>> conditionalMoves(MatchRequest request) {
        Matches.Admitted found = read(request, Permission.SEAT);
        return ConditionalMoves.linesOf(found.match(), found.actor());
    }

    /** A finished match's line, and on whose behalf it may be reviewed. */
    public record Reviewable(Line line, BotService.Requester requester) {}

    public Reviewable reviewable(MatchRequest request) {
        Matches.Admitted found = read(request, Permission.VIEW);
        MatchHead head = found.match().head();
        if (head.status() != Status.FINISHED) {
            throw ErrorCode.NOT_ALLOWED.because(
                    "only a finished match can be reviewed, and this one is " + Json.name(head.status()));
        }
        return new Reviewable(found.match().line(), found.access().reviewer(request, head));
    }

    /** It may be repeated by the match's own site. */
    public void delete(MatchRequest request) {
        if (!matches.delete(request)
                && !(request.caller() instanceof Caller.SiteServer site
                        && Secrets.isIdOf(request.matchId(), site.id()))) {
            throw Matches.notFound();
        }
    }

    private MatchResponse update(
            MatchRequest request, Permission permission, Function<Matches.Admitted, Match> decide) {
        return update(request, permission, decide, head -> List.of());
    }

    /** A request that loses its race is read and decided again. */
    private MatchResponse update(
            MatchRequest request,
            Permission permission,
            Function<Matches.Admitted, Match> decide,
            Function<MatchHead, List<Write>> alongside) {
        return documents.attempt(() -> {
            Matches.Admitted found = matches.load(request, permission);
            while (found.match().head().isOverdueAt(request.arrival())) {
                found = afterGrace(found, request, permission);
            }
            Match next = decide.apply(found);
            return new MatchResponse(
                    next, found.access(), matches.save(found.stored(), next, () -> alongside.apply(next.head())));
        });
    }

    /** A reader does not wait out the long grace of a match with a bot. */
    private Matches.Admitted read(MatchRequest request, Permission permission) {
        return documents.attempt(() -> {
            Matches.Admitted found = matches.load(request, permission);
            while (found.match().head().isOverdueAt(request.arrival())
                    && found.match().head().bot().isEmpty()) {
                found = afterGrace(found, request, permission);
            }
            return found;
        });
    }

    /** Waits for a move that came in time and may still be on its way, and reads again. */
    private Matches.Admitted afterGrace(Matches.Admitted found, MatchRequest request, Permission permission) {
        MatchHead head = found.match().head();
        Duration wait = Duration.between(time.now(), head.timeOutAt().orElseThrow());
        if (wait.toMillis() > 0) {
            // A function that waits is paid for like one that searches.
            if (head.bot().isPresent()) {
                limiter.charge(found.access().payer(head), wait);
            }
            time.sleep(wait);
        }
        return matches.load(request, permission);
    }
}
