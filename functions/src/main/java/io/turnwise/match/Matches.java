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
import io.turnwise.search.Rations;
import io.turnwise.sgf.GameRecord;
import io.turnwise.sgf.SgfException;
import io.turnwise.store.Documents;
import io.turnwise.store.Slot;
import io.turnwise.store.StoreUnavailable;
import io.turnwise.store.Write;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.BiPredicate;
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
    private final Rations rations;
    private final Time time;

    /** A match as it was read. */
    record Stored(Match match, GameRecord record, Slot<MatchHead> slot) {
        MatchHead head() {
            return match.head();
        }
    }

    /** A match after a request, which may have been a repeat. */
    record Update(Match match, boolean changed) {}

    public Matches(Documents documents, Rations rations, Time time) {
        this.documents = documents;
        this.rations = rations;
        this.time = time;
    }

    public static Problem notFound() {
        return Code.NOT_FOUND.because("there is no such match, or it is not yours to see");
    }

    /** The head alone, as stored. */
    public Optional<MatchHead> head(String id) {
        return documents.find(MatchHead.KIND, id);
    }

    /** Reads a match for a visitor who may see it. A reader does not wait out the long grace of a match with a bot. */
    Stored read(Visit visit) {
        return documents.attempt(() -> load(visit, (head, wait) -> head.bot().isEmpty() && waitOut(visit, head, wait)));
    }

    /** One read, a decision, and one write on condition; again if that loses a race. */
    Update update(Visit visit, UnaryOperator<Match> decide) {
        return documents.attempt(() -> store(load(visit, (head, wait) -> waitOut(visit, head, wait)), decide));
    }

    /** Stores the match's time-out, if that is due. */
    public void sweep(String id) {
        documents.attempt(() -> load(id));
    }

    public void erasePlayer(String id, String handle) {
        documents.run(() ->
                load(id).ifPresent(stored -> store(stored, match -> Referee.erase(match, handle, time.now()))));
    }

    /** The write that creates a match. */
    public Write insert(Match match) {
        return documents.insert(match.head(), GameRecord.of(match.recorded()).write());
    }

    /** Returns whether there was such a match. */
    boolean delete(Visit visit) {
        return documents.attempt(() -> {
            Slot<MatchHead> slot = documents.read(MatchHead.KIND, visit.matchId());
            slot.document().ifPresent(head -> {
                visit.admit(head);
                documents.commit(slot.delete());
            });
            return slot.document().isPresent();
        });
    }

    private boolean waitOut(Visit visit, MatchHead head, Duration wait) {
        rations.idle(head.bot().isPresent() ? visit.access().payer(head) : null, wait);
        return true;
    }

    private Stored load(Visit visit, BiPredicate<MatchHead, Duration> waitOut) {
        return load(visit.matchId(), visit::admit, visit.arrival(), waitOut).orElseThrow(Matches::notFound);
    }

    /** The match as it stands, for work that need not wait for a time-out. */
    private Optional<Stored> load(String id) {
        return load(id, head -> {}, time.now(), (head, wait) -> false);
    }

    /**
     * The match as a request must find it, which is over if the request came after the deadline.
     *
     * @param guard sees the head first, so that a stranger's request costs no replay
     * @param waitOut waits until the time-out may be stored, or declines to and takes the match as it is
     */
    private Optional<Stored> load(
            String id, Consumer<MatchHead> guard, Instant arrival, BiPredicate<MatchHead, Duration> waitOut) {
        while (true) {
            Slot<MatchHead> slot = documents.read(MatchHead.KIND, id);
            slot.document().ifPresent(guard);
            Optional<Stored> stored = slot.document().map(head -> replay(head, slot));
            if (slot.document()
                    .flatMap(MatchHead::deadline)
                    .filter(arrival::isAfter)
                    .isEmpty()) {
                return stored;
            }
            MatchHead head = stored.orElseThrow().head();
            Duration wait = Duration.between(time.now(), head.timeOutAt().orElseThrow());
            if (wait.toMillis() <= 0) {
                store(stored.orElseThrow(), match -> Referee.timeOut(match, time.now()));
            } else if (!waitOut.test(head, wait)) {
                return stored;
            }
        }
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
            if (latest == null || latest.equals(stored.head().side(seat).latest())) {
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
