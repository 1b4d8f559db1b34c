package io.turnwise.match;

import io.turnwise.rules.Seat;
import io.turnwise.search.BotSettings;
import io.turnwise.store.Document;
import io.turnwise.store.Kind;
import io.turnwise.store.Listing;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A stored match without its SGF. */
public record MatchHead(Terms terms, Side first, Side second, Progress progress, List<Offer> offers)
        implements Document {
    public static final Kind<MatchHead> KIND = new Kind<>("match", MatchHead.class);

    /** How long a move that has arrived may take to be stored. */
    private static final Duration HANDLING_TIME = Duration.ofSeconds(1);

    /** The same beyond a bot's own time, which may have to queue for its turn. */
    private static final Duration HANDLING_TIME_WITH_BOT = Duration.ofSeconds(4);

    public String id() {
        return terms.id();
    }

    public Status status() {
        return progress.status();
    }

    public long version() {
        return progress.version();
    }

    public Side side(Seat seat) {
        return seat == Seat.FIRST ? first : second;
    }

    List<Seat> seatsOf(String handle) {
        return Stream.of(Seat.values())
                .filter(seat -> side(seat).occupant().is(handle))
                .toList();
    }

    Optional<BotSettings> bot() {
        return bot(Seat.FIRST).or(() -> bot(Seat.SECOND));
    }

    Optional<BotSettings> bot(Seat seat) {
        return Optional.ofNullable(side(seat).occupant().bot());
    }

    /** When the seat's time runs out, if its clock is running. */
    Optional<Instant> deadline(Seat seat) {
        return Optional.ofNullable(side(seat).remainingMs())
                .filter(remaining -> progress.toMove().contains(seat))
                .map(progress.updatedAt()::plusMillis);
    }

    /** The seat whose running clock ends first. */
    Optional<Seat> nextToTimeOut() {
        return progress.toMove().stream()
                .filter(seat -> deadline(seat).isPresent())
                .min(Comparator.comparing(seat -> deadline(seat).orElseThrow()));
    }

    Optional<Instant> deadline() {
        return nextToTimeOut().flatMap(this::deadline);
    }

    /** When a time-out may be stored: after the deadline, since a move that came in time may still be on its way. */
    Optional<Instant> timeOutAt() {
        Duration grace = bot().map(bot -> HANDLING_TIME_WITH_BOT.plusMillis(bot.timeMs()))
                .orElse(HANDLING_TIME);
        return deadline().map(deadline -> deadline.plus(grace));
    }

    @Override
    public String key() {
        return KIND.key(id());
    }

    @Override
    public List<Listing> listings() {
        return MatchShelves.listings(this);
    }
}
