package io.turnwise.match;

import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Json;
import io.turnwise.rules.Seat;
import io.turnwise.store.Documents;
import java.util.List;
import java.util.Optional;

/** Lets the seats of a finished match agree to play again. */
public final class Rematches {
    private final Documents documents;
    private final Matches matches;
    private final MatchFactory factory;

    /** The new match, and the token of the caller's seat in it. */
    public record Accepted(String matchId, String token) {}

    public Rematches(Documents documents, Matches matches, MatchFactory factory) {
        this.documents = documents;
        this.matches = matches;
        this.factory = factory;
    }

    /** Empty while the other seat has yet to ask. The new match is committed with the old, so there is only ever one. */
    public Optional<Accepted> ask(MatchRequest request) {
        return documents.attempt(() -> {
            Matches.Admitted found = matches.load(request, Permission.SEAT);
            MatchHead head = found.match().head();
            Seat seat = found.actor();
            Progress.Rematch asked = head.progress().rematch();
            if (head.status() != Status.FINISHED) {
                throw ErrorCode.NOT_ALLOWED.because(
                        "a rematch follows a finished match, and this one is " + Json.name(head.status()));
            }
            if (asked != null && asked.matchId() != null) {
                return Optional.of(
                        accepted(matches.head(asked.matchId()).orElseThrow(Matches::notFound), seat.other()));
            }
            if (head.bot().isEmpty() && (asked == null || asked.askedBy() == seat)) {
                matches.save(
                        found.stored(),
                        asked == null
                                ? noted(found.match(), new Progress.Rematch(seat, null), request)
                                : found.match());
                return Optional.empty();
            }
            MatchFactory.Draft next = factory.rematch(found.match(), found.access(), request.call());
            var agreed = new Progress.Rematch(
                    asked == null ? seat : asked.askedBy(), next.match().head().id());
            matches.save(found.stored(), noted(found.match(), agreed, request), () -> List.of(next.write()));
            return Optional.of(accepted(next.match().head(), seat.other()));
        });
    }

    private static Match noted(Match match, Progress.Rematch rematch, MatchRequest request) {
        return match.with(new HeadEdit(match.head(), request.arrival())
                .progress(progress -> progress.with(rematch))
                .done());
    }

    private static Accepted accepted(MatchHead next, Seat seat) {
        return new Accepted(next.id(), MatchTokens.original(next, seat));
    }
}
