package io.turnwise.match;

import static java.util.Objects.requireNonNull;

import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The next version of a match's head in the making. It needs no replay. */
final class HeadEdit {
    private static final int CLOSED_OFFERS_KEPT = 4;

    private final MatchHead head;
    private final Map<Seat, Side> sides = new EnumMap<>(Seat.class);
    private final List<Offer> offers;
    private final Instant now;
    private Progress progress;

    /** Starts by charging the running clocks up to the moment of the change. */
    HeadEdit(MatchHead head, Instant at) {
        this.head = head;
        Instant before = head.progress().updatedAt();
        // A request that lost a race may have arrived before the change that beat it.
        now = at.isBefore(before) ? before : at;
        long elapsed = Math.max(0, Duration.between(head.clocksRunFrom(), now).toMillis());
        for (Seat seat : Seat.values()) {
            boolean running = head.progress().toMove().contains(seat);
            sides.put(seat, running ? head.side(seat).charged(elapsed) : head.side(seat));
        }
        offers = new ArrayList<>(head.offers());
        progress = head.progress().next(now);
    }

    Instant now() {
        return now;
    }

    long version() {
        return progress.version();
    }

    /** Brings the summary into step with a line that has changed. */
    HeadEdit follow(Line line, boolean moved) {
        progress = progress.following(line, moved);
        return this;
    }

    HeadEdit progress(UnaryOperator<Progress> change) {
        progress = change.apply(progress);
        return this;
    }

    HeadEdit abort(Abort.Reason reason, @Nullable Seat by) {
        progress = progress.aborted(new Abort(reason, by));
        return withdrawOffers(offer -> true);
    }

    /** Adds an offer, or replaces the one with its id. */
    HeadEdit offer(Offer offer) {
        offers.removeIf(other -> other.id().equals(offer.id()));
        offers.add(offer);
        List<Offer> closed = offers.stream().filter(other -> !other.isOpen()).toList();
        offers.removeAll(closed.subList(0, Math.max(0, closed.size() - CLOSED_OFFERS_KEPT)));
        return this;
    }

    HeadEdit withdrawOffers(Predicate<Offer> lapses) {
        offers.replaceAll(offer -> offer.isOpen() && lapses.test(offer) ? offer.closed(Offer.State.WITHDRAWN) : offer);
        return this;
    }

    HeadEdit side(Seat seat, UnaryOperator<Side> change) {
        sides.put(seat, change.apply(side(seat)));
        return this;
    }

    MatchHead done() {
        return new MatchHead(head.settings(), side(Seat.FIRST), side(Seat.SECOND), progress, List.copyOf(offers));
    }

    private Side side(Seat seat) {
        return requireNonNull(sides.get(seat));
    }
}
