package io.turnwise.match.web;

import io.turnwise.auth.Caller;
import io.turnwise.http.IdempotentCreator;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import io.turnwise.match.MatchFactory;
import io.turnwise.match.MatchRequest;
import io.turnwise.match.MatchService;
import io.turnwise.match.NewMatch;
import io.turnwise.rules.Seat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The route that creates a match, and its answers, which accepting a challenge gives too. */
public final class MatchCreation {
    private final MatchFactory factory;
    private final MatchService matches;
    private final IdempotentCreator creator;

    public MatchCreation(MatchFactory factory, MatchService matches, IdempotentCreator creator) {
        this.factory = factory;
        this.matches = matches;
        this.creator = creator;
    }

    public Response create(Request request, Caller caller) {
        NewMatch wanted = NewMatchReader.read(request, caller);
        Seat viewer = MatchRequests.seat(request);
        return creator.once(
                request,
                caller,
                () -> draft(wanted, caller, viewer, request),
                id -> repeat(id, caller, viewer, request));
    }

    public IdempotentCreator.Draft draft(NewMatch wanted, Caller caller, @Nullable Seat viewer, Request request) {
        MatchFactory.Draft draft = factory.draft(wanted, caller, viewer, request.call());
        return new IdempotentCreator.Draft(
                draft.match().head().id(),
                List.of(draft.write()),
                MatchJson.created(draft.match(), draft.access(), Presentation.of(request)));
    }

    /** The answer to a request that has already created this match. */
    public Response repeat(String id, Caller caller, @Nullable Seat viewer, Request request) {
        MatchService.Recorded found = matches.read(new MatchRequest(id, caller, viewer, request.call()));
        return MatchJson.created(found.match(), found.access(), Presentation.of(request));
    }
}
