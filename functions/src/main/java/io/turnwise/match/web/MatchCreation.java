package io.turnwise.match.web;

import io.turnwise.auth.Caller;
import io.turnwise.http.IdempotentCreator;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import io.turnwise.match.MatchFactory;
import io.turnwise.match.MatchRequest;
import io.turnwise.match.MatchService;
import io.turnwise.match.NewMatch;
import io.turnwise.platform.Call;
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
                () -> draft(wanted, caller, viewer, request.call()),
                id -> repeat(id, caller, viewer, request.call()));
    }

    public IdempotentCreator.Draft draft(NewMatch wanted, Caller caller, @Nullable Seat viewer, Call call) {
        MatchFactory.Draft draft = factory.draft(wanted, caller, viewer, call);
        return new IdempotentCreator.Draft(
                draft.match().head().id(), List.of(draft.write()), MatchJson.created(draft.match(), draft.access()));
    }

    /** The answer to a request that has already created this match. */
    public Response repeat(String id, Caller caller, @Nullable Seat viewer, Call call) {
        MatchService.Recorded found = matches.read(new MatchRequest(id, caller, viewer, call));
        return MatchJson.created(found.match(), found.access());
    }
}
