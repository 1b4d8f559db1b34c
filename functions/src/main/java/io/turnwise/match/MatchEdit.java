package io.turnwise.match;

import static java.util.Objects.requireNonNull;

import io.turnwise.rules.Line;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The next version of a match in the making. It keeps the clocks, the offers and the summary in step with the line. */
final class MatchEdit {
    private static final int CLOSED_OFFERS_KEPT = 4;

    private final MatchSettings settings;
    private final Map<Seat, Side> sides = new EnumMap<>(Seat.class);
    private final List<Offer> offers;
    private final long version;
    private final Instant now;
    private Line line;
    private boolean aborted;
    private long movedInVersion;

    /** Starts by charging the running clocks up to the moment of the change. */
    MatchEdit(Match match, Instant at) {
        MatchHead head = match.head();
        Instant before = head.progress().updatedAt();
        // A request that lost a race may have arrived before the change that beat it.
        now = at.isBefore(before) ? before : at;
        long elapsed = Duration.between(before, now).toMillis();
        for (Seat seat : Seat.values()) {
            boolean running = head.progress().toMove().contains(seat);
            sides.put(seat, head.side(seat).withTime(remaining -> running ? remaining - elapsed : remaining));
        }
        settings = head.settings();
        offers = new ArrayList<>(head.offers());
        version = head.version() + 1;
        line = match.line();
        aborted = head.status() == Status.ABORTED;
        movedInVersion = head.progress().movedInVersion();
    }

    /** The first version of a match. */
    static Match create(MatchSettings settings, Function<Seat, Occupant> occupants, Line line) {
        Function<Seat, Side> side = occupants.andThen(occupant -> {
            Clock clock = occupant.bot() == null ? settings.clock() : null;
            return new Side(occupant, 0, clock == null ? null : clock.initialMs(), null);
        });
        Progress progress = progress(line, false, 1, 1, settings.createdAt());
        return new Match(
                new MatchHead(settings, side.apply(Seat.FIRST), side.apply(Seat.SECOND), progress, List.of()), line);
    }

    long version() {
        return version;
    }

    MatchEdit play(Seat seat, String move) {
        line = line.play(seat, move);
        Clock clock = settings.clock();
        movedInVersion = version;
// A draw offer stands until the other seat has had its turn to answer.
withdrawOffers(offer -> offer.seat() != seat || offer.type() != Offer.Type.DRAW || line.result() != null);
return side(seat, side -> clock == null ? side : side.withTime(clock::afterMove));
    }

    MatchEdit takeBack(int toPly, ClockLog log) {
        Clock clock = settings.clock();
        for (Seat seat : Seat.values()) {
            int[] withdrawn = IntStream.range(toPly, line.ply()).filter(ply -> line.mover(ply) == seat).toArray();
            side(seat, side -> withdrawn.length > 0 ? side.withLatest(null) : side);
            if (clock != null) {
                long[] secondsLeft = IntStream.of(withdrawn).mapToObj(log::secondsLeft).flatMapToLong(OptionalLong::stream).toArray();
                side(seat, side -> side.withTime(left -> clock.afterTakeback(left, secondsLeft)));
            }
        }
        line = line.upTo(toPly);
        movedInVersion = version;
        return withdrawOffers(offer -> true);
    }

    /** Ends the match without a move. A set-up that was still pending is dropped. */
    MatchEdit finish(Result result) {
        line = (line.phase() == View.Phase.SETUP ? line.upTo(0) : line).end(result);
        return withdrawOffers(offer -> true);
    }

    MatchEdit abort() {
        aborted = true;
        return withdrawOffers(offer -> true);
    }

    /** Adds an offer, or replaces the one with its id. */
    MatchEdit offer(Offer offer) {
        offers.removeIf(other -> other.id().equals(offer.id()));
        offers.add(offer);
        List<Offer> closed = offers.stream().filter(other -> !other.isOpen()).toList();
        offers.removeAll(closed.subList(0, Math.max(0, closed.size() - CLOSED_OFFERS_KEPT)));
        return this;
    }

    MatchEdit side(Seat seat, UnaryOperator<Side> change) {
        sides.put(seat, change.apply(side(seat)));
        return this;
    }

    Line line() {
        return line;
    }

    Match done() {
        Progress progress = progress(line, aborted, version, movedInVersion, now);
        return new Match(
                new MatchHead(settings, side(Seat.FIRST), side(Seat.SECOND), progress, List.copyOf(offers)), line);
    }

    private Side side(Seat seat) {
        return requireNonNull(sides.get(seat));
    }


    private MatchEdit withdrawOffers(Predicate<Offer> lapses) { offers.replaceAll(offer -> offer.isOpen() && lapses.test(offer) ? offer.closed(Offer.State.WITHDRAWN) : offer);
        return this;
    }

    private static Progress progress(Line line, boolean aborted, long version, long movedInVersion, Instant now) {
        boolean pending = line.phase() == View.Phase.SETUP && line.ply() > 0;
        return new Progress(
                aborted ? Status.ABORTED : line.result() == null ? Status.ACTIVE : Status.FINISHED,
                version,
                movedInVersion,
                now,
                pending ? 0 : line.ply(),
                aborted ? List.of() : line.toMove(),
                line.result(),
                pending ? new Progress.PendingSetup(line.mover(0), line.moves().get(0)) : null);
    }
}
