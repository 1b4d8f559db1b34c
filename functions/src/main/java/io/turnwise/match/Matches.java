package io.turnwise.match;

import io.turnwise.http.Code;
import io.turnwise.http.Problem;
import io.turnwise.platform.Time;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.sgf.GameRecord;
import io.turnwise.sgf.SgfException;
import io.turnwise.store.Documents;
import io.turnwise.store.Slot;
import io.turnwise.store.StoreUnavailable;
import io.turnwise.store.Write;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Reads and writes stored matches. No match leaves here with a time-out that has not been stored. */
public final class Matches {
    /**
     * Old variations are dropped to keep the SGF within this. The longest main line fits, and the record stays far
     * inside DynamoDB's item limit and inside the limits on importing it again.
     */
    private static final int MAX_SGF_LENGTH = 112 * 1024;

    private final Documents documents;
    private final Time time;

    /** A match as it was read. */
    record Stored(Match match, GameRecord record, Slot<MatchHead> slot) {}

    /** A match after a request, which may have been a repeat. */
    record Update(Match match, boolean changed) {}

    public Matches(Documents documents, Time time) {
        this.documents = documents;
        this.time = time;
    }

    public static Problem notFound() {
        return Code.NOT_FOUND.because("there is no such match, or it is not yours to see");
    }

    /** The head alone, as stored. */
    public Optional<MatchHead> head(String id) {
        return documents.find(MatchHead.KIND, id);
    }

    /** Reads a match, if the guard does not refuse its head. */
    Stored read(String id, Consumer<MatchHead> guard) {
        return documents.attempt(() -> settled(id, guard, time.now(), false).orElseThrow(Matches::notFound));
    }

    /** One read, a decision, and one write on condition; again if that loses a race. */
    Update update(String id, Consumer<MatchHead> guard, Instant arrival, UnaryOperator<Match> decide) {
        return documents.attempt(() -> store(settled(id, guard, arrival, true).orElseThrow(Matches::notFound), decide));
    }

    /** Stores the match's time-out, if that is due. */
    public void sweep(String id) {
        documents.attempt(() -> settled(id, head -> {}, time.now(), false));
    }

    public void erasePlayer(String id, String handle) {
        documents.run(() -> settled(id, head -> {}, time.now(), false)
                .ifPresent(stored -> store(stored, match -> Referee.erase(match, handle, time.now()))));
    }

    /** The write that creates a match. */
    public Write insert(Match match) {
        return documents.insert(match.head(), GameRecord.of(match.recorded()).write());
    }

    /** Returns whether there was such a match. */
    boolean delete(String id, Consumer<MatchHead> guard) {
        return documents.attempt(() -> {
            Slot<MatchHead> slot = documents.read(MatchHead.KIND, id);
            slot.document().ifPresent(guard.andThen(head -> documents.commit(slot.delete())));
            return slot.document().isPresent();
        });
    }

    /**
     * The match as of a request's arrival, with any time-out stored.
     *
     * @param acting whether the request would change the match. If it comes after the deadline it must not, so it waits
     *     until the time-out may be stored: a move that came in time may still be with the bot.
     */
    private Optional<Stored> settled(String id, Consumer<MatchHead> guard, Instant arrival, boolean acting) {
        Slot<MatchHead> slot = documents.read(MatchHead.KIND, id);
        if (slot.document().isEmpty()) {
            return Optional.empty();
        }
        MatchHead head = slot.document().get();
        guard.accept(head);
        Stored stored = replay(head, slot);
        if ((acting ? head.deadline() : head.timeOutAt())
                .filter(arrival::isAfter)
                .isEmpty()) {
            return Optional.of(stored);
        }
        Duration wait = Duration.between(time.now(), head.timeOutAt().orElseThrow());
        if (wait.toMillis() > 0) {
            time.sleep(wait);
        } else {
            store(stored, match -> Referee.timeOut(match, time.now()));
        }
        return settled(id, guard, arrival, acting);
    }

    private static Stored replay(MatchHead head, Slot<MatchHead> slot) {
        Terms terms = head.terms();
        Game game = Games.find(terms.game(), terms.rulesVersion())
                .orElseThrow(() -> new StoreUnavailable(
                        "this server lacks the rules " + terms.game() + "/" + terms.rulesVersion()));
        try {
            GameRecord record = GameRecord.readUnder(slot.body(), game);
            Progress.PendingSetup pending = head.progress().pendingSetup();
            Line line = pending == null ? record.line() : record.line().play(pending.seat(), pending.move());
            return new Stored(new Match(head, line), record, slot);
        } catch (SgfException | IllegalMoveException | InvalidPositionException corrupt) {
            // Not the caller's fault, and its message may quote a secret move.
            throw new IllegalStateException(
                    "the stored record does not replay: " + corrupt.getClass().getSimpleName());
        }
    }

    private Update store(Stored stored, UnaryOperator<Match> decide) {
        Match next = decide.apply(stored.match());
        if (next.equals(stored.match())) {
            return new Update(next, false);
        }
        documents.commit(stored.slot().put(next.head(), sgf(stored, next)));
        return new Update(next, true);
    }

    private static String sgf(Stored stored, Match next) {
        GameRecord record = stored.record();
        record.follow(next.recorded());
        for (Seat seat : Seat.values()) {
            Side side = next.head().side(seat);
            Side.LatestMove latest = side.latest();
            if (latest == null || latest.equals(stored.match().head().side(seat).latest())) {
                continue;
            }
            if (side.remainingMs() != null && latest.ply() >= next.line().setups()) {
                record.noteTimeLeft(latest.ply(), side.remainingMs() / 1000);
            }
        }
        String sgf = record.write();
        while (sgf.length() > MAX_SGF_LENGTH && record.dropOldestVariation()) {
            sgf = record.write();
        }
        return sgf;
    }
}
