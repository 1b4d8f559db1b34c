package io.turnwise.match.web;

import io.turnwise.auth.Caller;
import io.turnwise.http.Field;
import io.turnwise.http.GameNames;
import io.turnwise.http.IdempotentCreator;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import io.turnwise.match.Access;
import io.turnwise.match.Match;
import io.turnwise.match.MatchFactory;
import io.turnwise.match.MatchRequest;
import io.turnwise.match.MatchService;
import io.turnwise.match.NewMatch;
import io.turnwise.platform.Json;
import io.turnwise.rules.Count;
import io.turnwise.rules.Line;
import io.turnwise.rules.Result;
import io.turnwise.rules.ScoredPosition;
import io.turnwise.rules.Seat;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The route that takes in a match which was played elsewhere. */
public final class MatchImport {
    /** A site may run its import again at any time, and must get no second copy. */
    private static final Duration REMEMBERED_FOR = Duration.ofDays(36_500);

    private static final int MAX_SCORE = 10_000;

    private static final Set<Result.Reason> FOR_A_WIN = EnumSet.of(
            Result.Reason.RESIGNATION, Result.Reason.TIMEOUT, Result.Reason.ADJUDICATION, Result.Reason.FORFEIT);
    private static final Set<Result.Reason> FOR_A_DRAW =
            EnumSet.of(Result.Reason.AGREEMENT, Result.Reason.TIMEOUT, Result.Reason.ADJUDICATION);

    private final MatchFactory factory;
    private final MatchService matches;
    private final IdempotentCreator creator;

    public MatchImport(MatchFactory factory, MatchService matches, IdempotentCreator creator) {
        this.factory = factory;
        this.matches = matches;
        this.creator = creator;
    }

    public Response create(Request request, Caller caller) {
        Field body = request.json(LineOfPlay.fieldsAnd(
                "game", "seats", "createdAt", "finishedAt", "result", "tag", "visibility", "metadata"));
        Instant createdAt = body.get("createdAt").time();
        Instant finishedAt = body.get("finishedAt").time();
        if (finishedAt.isBefore(createdAt) || finishedAt.isAfter(request.arrivedAt())) {
            throw body.get("finishedAt").invalid("must lie between createdAt and now");
        }
        Line line = LineOfPlay.record(GameNames.find(body.get("game").text()), request, body)
                .line();
        var played = new NewMatch(
                ended(line, body.get("result")),
                false,
                NewMatchReader.seat(body, Seat.FIRST),
                NewMatchReader.seat(body, Seat.SECOND),
                null,
                false,
                false,
                NewMatchReader.labels(body),
                null,
                true);
        Supplier<IdempotentCreator.Draft> draft = () -> {
            MatchFactory.Draft made = factory.imported(played, createdAt, finishedAt, caller);
            return new IdempotentCreator.Draft(
                    made.match().head().id(), List.of(made.write()), answer(made.match(), made.access(), request));
        };
        return creator.once(request, caller, REMEMBERED_FOR, draft, id -> {
            MatchService.Recorded found = matches.read(new MatchRequest(id, caller, null, request.call()));
            return answer(found.match(), found.access(), request);
        });
    }

    /** A result that is given overrules the record's, but not what the moves themselves decide. */
    private static Line ended(Line recorded, Field given) {
        if (!given.isPresent()) {
            return recorded;
        }
        Seat winner = given.object("winner", "reason", "score")
                .get("winner")
                .optional(seat -> seat.choice(Seat.class))
                .orElse(null);
        Optional<Result.Reason> reason = given.get("reason").optional(field -> field.choice(Result.Reason.class));
        Line line = recorded.upTo(recorded.ply());
        if (line.position() instanceof ScoredPosition
                && reason.orElse(Result.Reason.SCORE) == Result.Reason.SCORE
                && (reason.isPresent() || line.isStopped() || given.get("score").isPresent())) {
            return byScore(recorded, winner, given);
        }
        if (given.get("score").isPresent()) {
            throw given.get("score").invalid("goes with the reason score, in Go");
        }
        var declared =
                new Result(winner, reason.orElse(winner == null ? Result.Reason.AGREEMENT : Result.Reason.RESIGNATION));
        Result onTheBoard = line.result();
        if (onTheBoard != null && !line.isStopped() && onTheBoard.winner() == winner) {
            return line;
        }
        Set<Result.Reason> possible = winner == null ? FOR_A_DRAW : FOR_A_WIN;
        if (!possible.contains(declared.reason())) {
            throw given.get("reason")
                    .invalid("must be one of "
                            + possible.stream().map(Json::name).toList() + ", as the moves do not end the game so");
        }
        Line ended = line.upTo(0).playRecord(line.moves(), declared);
        if (!declared.equals(ended.result())) {
            throw given.invalid("contradicts the moves: " + ended.resultDetail());
        }
        return ended;
    }

    /** Passes decide nothing, as the count depends on which stones the players held dead. */
    private static Line byScore(Line recorded, @Nullable Seat winner, Field given) {
        var declared = new Result(winner, Result.Reason.SCORE);
        Optional<Double> score = given.get("score").optional(field -> field.decimal(-MAX_SCORE, MAX_SCORE));
        if (score.isEmpty() && declared.equals(recorded.result())) {
            return recorded;
        }
        Line line = recorded.upTo(recorded.ply());
        if (line.result() != null && !line.isStopped()) {
            throw given.invalid("contradicts the moves: " + line.resultDetail());
        }
        Count count = recorded.counted();
        Line ended = score.isEmpty()
                ? line.playRecord(List.of(), declared)
                : (count == null || recorded.isStopped() ? line : line.withDead(count.dead())).withScore(score.get());
        if (!declared.equals(ended.result())) {
            throw given.get("score").invalid("is first's lead, and contradicts the winner");
        }
        return ended;
    }

    private static Response answer(Match match, Access access, Request request) {
        return Response.created(
                "/v1/matches/" + match.head().id(), MatchJson.match(match, access, Presentation.of(request)));
    }
}
