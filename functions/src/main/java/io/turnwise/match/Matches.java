package io.turnwise.match;

import io.turnwise.auth.Caller;
import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Refusal;
import io.turnwise.platform.Time;
import io.turnwise.rules.Seat;
import io.turnwise.sgf.GameRecord;
import io.turnwise.store.Documents;
import io.turnwise.store.Versioned;
import io.turnwise.store.Write;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads and writes stored matches. No match leaves here with a time-out that has not been stored. */
public final class Matches {
    private final Documents documents;
    private final Time time;

    /** A match that its caller may see. */
    record Admitted(StoredMatch stored, Access access) {
        Match match() {
            return stored.match();
        }

        Seat actor() {
            return access.actor();
        }

        ClockLog clockLog() {
            return stored.record()::timeLeft;
        }
    }

    public Matches(Documents documents, Time time) {
        this.documents = documents;
        this.time = time;
    }

    public static Refusal notFound() {
        return ErrorCode.NOT_FOUND.because("there is no such match, or it is not yours to see");
    }

    /** The head alone, as stored. */
    public Optional<MatchHead> head(String id) {
        return documents.find(MatchHead.TYPE, id);
    }

    /** Whether the token's match exists. A token that the match does not know is refused. */
    public boolean verify(Caller.MatchToken token) {
        Optional<MatchHead> match = head(token.match());
        match.ifPresent(found -> MatchTokens.check(token, found));
        return match.isPresent();
    }

    /** One consistent read. The caller is admitted before the replay, so that an outsider's request costs none. */
    Admitted load(MatchRequest request, Permission permission) {
        Versioned<MatchHead> item = documents.read(MatchHead.TYPE, request.matchId());
        Access access = permission.check(request, item.document().orElseThrow(Matches::notFound));
        StoredMatch stored = StoredMatch.replay(item);
        return storeTimeOut(stored, request.arrival()) ? load(request, permission) : new Admitted(stored, access);
    }

    /** One write, on condition that the match is still as it was read. Returns whether there was anything to write. */
    boolean save(StoredMatch stored, Match next) {
        return save(stored, next, List::of);
    }

    /** The same, with other writes in the same commit. */
    boolean save(StoredMatch stored, Match next, Supplier<List<Write>> alongside) {
        boolean changed = !next.equals(stored.match());
        if (changed) {
            var writes = new ArrayList<>(List.of(stored.replaceWith(next)));
            writes.addAll(alongside.get());
            documents.commit(writes);
        }
        return changed;
    }

    /** Stores the match's time-out, if that is due. */
    public void sweep(String id) {
        documents.run(() -> {
            Versioned<MatchHead> item = documents.read(MatchHead.TYPE, id);
            item.document().ifPresent(head -> storeTimeOut(StoredMatch.replay(item), time.now()));
        });
    }

    /** It changes the head alone, so it works whether or not the SGF replays. */
    public void erasePlayer(String id, String handle) {
        documents.run(() -> {
            Versioned<MatchHead> item = documents.read(MatchHead.TYPE, id);
            item.document()
                    .filter(head -> !head.seatsOf(handle).isEmpty())
                    .ifPresent(head -> documents.commit(item.put(Referee.erase(head, handle, time.now()))));
        });
    }

    /** The write that creates a match. */
    Write insert(Match match) {
        return documents.insert(
                match.head(),
                StoredMatch.body(match, GameRecord.of(match.recorded()).write()));
    }

    /** Returns whether there was such a match. */
    boolean delete(MatchRequest request) {
        return documents.attempt(() -> {
            Versioned<MatchHead> item = documents.read(MatchHead.TYPE, request.matchId());
            item.document().ifPresent(head -> {
                Permission.SITE.check(request, head);
                documents.commit(item.delete());
            });
            return item.document().isPresent();
        });
    }

    /** Ends the match if its deadline had passed at a request's arrival and the grace after it is over. */
    private boolean storeTimeOut(StoredMatch stored, Instant arrival) {
        Instant now = time.now();
        return stored.head().isOverdueAt(arrival)
                && !now.isBefore(stored.head().timeOutAt().orElseThrow())
                && save(stored, Referee.timeOut(stored.match(), now));
    }
}
