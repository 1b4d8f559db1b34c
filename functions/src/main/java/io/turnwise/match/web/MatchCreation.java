package io.turnwise.match.web;

import io.turnwise.auth.Caller;
import io.turnwise.http.IdempotentCreator;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import io.turnwise.match.MatchFactory;
import io.turnwise.match.MatchRequest;
import io.turnwise.match.MatchService;
import io.turnwise.match.NewMatch;
import java.util.List;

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
        return creator.once(request, caller, () -> draft(wanted, request, caller), id -> repeat(id, request, caller));
    }

    public IdempotentCreator.Draft draft(NewMatch wanted, Request request, Caller caller) {
        MatchFactory.Draft draft = factory.draft(wanted, caller, MatchRequests.seat(request), request.call());
        return new IdempotentCreator.Draft(
                draft.match().head().id(), List.of(draft.write()), MatchJson.created(draft.match(), draft.access()));
    }

    /** The answer to a request that has already created this match. */
    public Response repeat(String id, Request request, Caller caller) {
        MatchService.Recorded found =
                matches.read(new MatchRequest(id, caller, MatchRequests.seat(request), request.call()));
        return MatchJson.created(found.match(), found.access());
    }
}
