package io.turnwise.match;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.turnwise.bot.BotSettings;
import io.turnwise.rules.Seat;
import io.turnwise.store.Document;
import io.turnwise.store.DocumentType;
import io.turnwise.store.IndexEntry;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A stored match without its SGF. */
public record MatchHead(
        @JsonProperty("terms") MatchSettings settings, Side first, Side second, Progress progress, List<Offer> offers)
        implements Document {
    public static final DocumentType<MatchHead> TYPE = new DocumentType<>("match", MatchHead.class, 2);

    /** How long a move that has arrived may take to be stored. */
    private static final Duration HANDLING_TIME = Duration.ofSeconds(1);

    /** The same beyond a bot's own time, which may have to queue for its turn. */
    private static final Duration HANDLING_TIME_WITH_BOT = Duration.ofSeconds(4);

    public String id() {
        return settings.id();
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

    /** With one side replaced, in a way that nobody else can see: the version stays. */
    MatchHead with(Seat seat, Side next) {
        return new MatchHead(
                settings, seat == Seat.FIRST ? next : first, seat == Seat.SECOND ? next : second, progress, offers);
    }

    /** With its progress completed, within the same version. */
    MatchHead with(Progress next) {
        return new MatchHead(settings, first, second, next, offers);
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

    /** The latest change, or the end of any wait for the start or of a pause. */
    Instant clocksRunFrom() {
        Instant from = progress.updatedAt();
        for (Instant wait : new Instant[] {settings.startsAt(), progress.pausedUntil()}) {
            from = wait != null && wait.isAfter(from) ? wait : from;
        }
        return from;
    }

    /** When the seat's time runs out, if its clock is running. */
    public Optional<Instant> deadline(Seat seat) {
        return side(seat)
                .allowedMs()
                .filter(allowed -> progress.toMove().contains(seat))
                .map(clocksRunFrom()::plusMillis);
    }

    /** The seat whose running clock ends first. */
    Optional<Seat> nextToTimeOut() {
        return progress.toMove().stream()
                .filter(seat -> deadline(seat).isPresent())
                .min(Comparator.comparing(seat -> deadline(seat).orElseThrow()));
    }

    public Optional<Instant> deadline() {
        return nextToTimeOut().flatMap(this::deadline);
    }

    boolean isOverdueAt(Instant time) {
        return deadline().filter(time::isAfter).isPresent();
    }

    /** When a time-out may be stored: after the deadline, since a move that came in time may still be on its way. */
    Optional<Instant> timeOutAt() {
        Duration grace = bot().map(bot -> HANDLING_TIME_WITH_BOT.plusMillis(bot.timeMs()))
                .orElse(HANDLING_TIME);
        return deadline().map(deadline -> deadline.plus(grace));
    }

    @Override
    public DocumentType<?> type() {
        return TYPE;
    }

    @Override
    public String itemId() {
        return id();
    }

    @Override
    public List<IndexEntry> indexEntries() {
        return MatchIndexes.indexEntries(this);
    }
}
