package io.turnwise.lobby;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.auth.Caller;
import io.turnwise.auth.PlayerRef;
import io.turnwise.http.Field;
import io.turnwise.http.GameNames;
import io.turnwise.http.IdempotentCreator;
import io.turnwise.http.Paging;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import io.turnwise.match.NewMatch;
import io.turnwise.match.web.ClockJson;
import io.turnwise.match.web.MatchCreation;
import io.turnwise.match.web.MatchRequests;
import io.turnwise.match.web.NewMatchReader;
import io.turnwise.match.web.OptionsJson;
import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Json;
import io.turnwise.platform.Secrets;
import io.turnwise.player.PlayerIds;
import io.turnwise.player.Players;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.store.Direction;
import io.turnwise.store.Documents;
import io.turnwise.store.IndexPartition;
import io.turnwise.store.Versioned;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Challenges over HTTP. */
public final class ChallengeRoutes {
    private static final int DEFAULT_TTL_SECONDS = 7 * 86_400;
    private static final int MAX_TTL_SECONDS = 30 * 86_400;

    private final Documents documents;
    private final IdempotentCreator creator;
    private final Players players;
    private final MatchCreation matches;
    private final RandomGenerator random;

    public ChallengeRoutes(
            Documents documents,
            IdempotentCreator creator,
            Players players,
            MatchCreation matches,
            RandomGenerator random) {
        this.documents = documents;
        this.creator = creator;
        this.players = players;
        this.matches = matches;
        this.random = random;
    }

    public Response create(Request request, Caller caller) {
        Field body = request.json(
                "game", "from", "to", "seat", "clock", "rated", "visibility", "ttlSeconds", "metadata", "options");
        if (caller instanceof Caller.SignedIn && body.get("metadata").hasContent()) {
            throw ErrorCode.FORBIDDEN.because("a player token cannot send metadata");
        }
        Challenge.Proposal proposal = proposal(body, request.arrivedAt());
        String from = actor(body.get("from"), caller);
        Optional<String> to = body.get("to").optional(PlayerIds::read);
        if (to.filter(from::equals).isPresent()) {
            throw body.get("to").invalid("must be another player than from");
        }
        Supplier<IdempotentCreator.Draft> draft = () -> {
            var challenge = new Challenge(
                    Secrets.id(random, caller.site()),
                    caller.site(),
                    proposal,
                    ref(from, caller),
                    to.map(id -> players.enrol(caller.site(), id).ref()).orElse(null),
                    null,
                    Challenge.State.OPEN,
                    null,
                    request.arrivedAt());
            var writes = new ArrayList<>(List.of(documents.insert(challenge)));
            if (caller instanceof Caller.SignedIn signedIn) {
                writes.add(OpenChallenges.admit(
                        documents, signedIn.player().handle(), challenge, Duration.ofSeconds(MAX_TTL_SECONDS)));
            }
            return new IdempotentCreator.Draft(challenge.id(), writes, created(challenge, caller));
        };
        return creator.once(
                request,
                caller,
                draft,
                id -> created(visible(documents.read(Challenge.TYPE, id), request, caller), caller));
    }

    public Response read(Request request, Caller caller) {
        return Response.ok(show(visible(read(request), request, caller), caller));
    }

    public Response list(Request request, Caller caller) {
        Paging paging = Paging.of(request);
        Instant now = request.arrivedAt();
        boolean openToAll = request.query("open").isSet();
        Optional<Challenge.State> status =
                request.query("status").optional(field -> field.choice(Challenge.State.class));
        Optional<String> game = request.query("game")
                .optional(field -> GameNames.find(field.text()).id());
        Predicate<Challenge> wanted =
                challenge -> (!openToAll || challenge.at(now).isOpenToAll())
                        && game.map(challenge.proposal().game()::equals).orElse(true)
                        && status.map(challenge.at(now).status()::equals).orElse(true);
        return Paging.answer(
                documents.list(
                        Challenge.TYPE,
                        partitions(request.query("player"), caller, openToAll),
                        Direction.DESCENDING,
                        paging.past(),
                        paging.limit(),
                        wanted),
                challenge -> show(challenge.at(now), caller));
    }

    /** The challenge is closed and its match created in one commit, so exactly one player wins a race. */
    public Response accept(Request request, Caller caller) {
        String player = actor(request.json("player").get("player"), caller);
        return documents.attempt(() -> {
            Versioned<Challenge> stored = read(request);
            Challenge challenge = visible(stored, request, caller);
            // A refusal of the seat that was asked for would let a player draw again until it was theirs.
            boolean drawn =
                    challenge.proposal().seat() == Challenge.SeatChoice.RANDOM && caller instanceof Caller.SignedIn;
            Seat viewer = drawn ? null : MatchRequests.seat(request);
            if (is(challenge.taker(), player)) {
                return matches.repeat(requireNonNull(challenge.matchId()), caller, viewer, request)
                        .replayed(true);
            }
            requireOpen(challenge);
            if (is(challenge.from(), player)) {
                throw ErrorCode.NOT_ALLOWED.because("a player cannot accept their own challenge");
            }
            requireAddressee(challenge, player);
            PlayerRef taker = ref(player, caller);
            IdempotentCreator.Draft match = matches.draft(newMatch(challenge, taker), caller, viewer, request);
            var writes = new ArrayList<>(match.writes());
            writes.add(stored.put(challenge.accepted(taker, match.id(), request.arrivedAt())));
            documents.commit(writes);
            return match.answer();
        });
    }

    public Response decline(Request request, Caller caller) {
        Field named = request.json("player").get("player");
        Challenge declined = close(request, caller, Challenge.State.DECLINED, challenge -> {
            if (!challenge.proposal().direct()) {
                throw ErrorCode.NOT_ALLOWED.because("a challenge that is open to all cannot be declined");
            }
            if (named.isPresent() || caller instanceof Caller.SignedIn) {
                requireAddressee(challenge, actor(named, caller));
            }
        });
        return Response.ok(show(declined, caller));
    }

    public Response withdraw(Request request, Caller caller) {
        close(request, caller, Challenge.State.WITHDRAWN, challenge -> {
            if (caller instanceof Caller.SignedIn signedIn && !signedIn.player().equals(challenge.from())) {
                throw ErrorCode.FORBIDDEN.because("only the challenger may withdraw a challenge");
            }
        });
        return Response.noContent();
    }

    private Challenge close(Request request, Caller caller, Challenge.State end, Consumer<Challenge> guard) {
        return documents.attempt(() -> {
            Versioned<Challenge> stored = read(request);
            Challenge challenge = visible(stored, request, caller);
            guard.accept(challenge);
            if (challenge.status() == end) {
                return challenge;
            }
            requireOpen(challenge);
            Challenge closed = challenge.closed(end, request.arrivedAt());
            documents.commit(stored.put(closed));
            return closed;
        });
    }

    private static Challenge.Proposal proposal(Field body, Instant now) {
        Game game = OptionsJson.read(GameNames.find(body.get("game").text()), body.get("options"));
        NewMatch.Labels labels = NewMatchReader.labels(body);
        var proposal = new Challenge.Proposal(
                game.id(),
                body.get("to").isPresent(),
                body.get("seat")
                        .optional(seat -> seat.choice(Challenge.SeatChoice.class))
                        .orElse(Challenge.SeatChoice.RANDOM),
                body.get("clock").optional(ClockJson::read).orElse(null),
                body.get("rated").isSet(),
                labels.visibility(),
                now,
                now.plusSeconds(body.get("ttlSeconds")
                        .optional(ttl -> ttl.number(1, MAX_TTL_SECONDS))
                        .orElse(DEFAULT_TTL_SECONDS)),
                labels.metadata(),
                game.settings().changed());
        if (proposal.rated() && proposal.clock() == null) {
            throw body.get("rated").invalid("needs a clock");
        }
        if (proposal.rated() && NewMatch.hasHandicap(game)) {
            throw body.get("rated").invalid("cannot have a handicap");
        }
        return proposal;
    }

    private NewMatch newMatch(Challenge challenge, PlayerRef taker) {
        Challenge.Proposal proposal = challenge.proposal();
        var challenger = NewMatch.NewSeat.of(requireNonNull(challenge.from()), null);
        var challenged = NewMatch.NewSeat.of(taker, null);
        boolean challengerFirst = proposal.seat() == Challenge.SeatChoice.RANDOM
                ? random.nextBoolean()
                : proposal.seat() == Challenge.SeatChoice.FIRST;
        return new NewMatch(
                Line.start(GameNames.find(proposal.game()).with(proposal.options())),
                true,
                challengerFirst ? challenger : challenged,
                challengerFirst ? challenged : challenger,
                proposal.clock(),
                proposal.rated(),
                null,
                new NewMatch.Labels(proposal.visibility(), challenge.metadata(), null),
                null,
                true);
    }

    private List<IndexPartition> partitions(Field player, Caller caller, boolean openToAll) {
        if (player.isPresent() || (caller instanceof Caller.SignedIn && !openToAll)) {
            return players.read(caller.site(), openToAll ? PlayerIds.read(player) : actor(player, caller))
                    .document()
                    .map(found -> Challenge.partitionsOf(found.ref().handle()))
                    .orElse(List.of());
        }
        return (openToAll ? Stream.of(true) : Stream.of(true, false))
                .flatMap(open -> Challenge.partitionOf(caller.site(), open).shards().stream())
                .toList();
    }

    private Versioned<Challenge> read(Request request) {
        return documents.read(Challenge.TYPE, request.path("challenge"));
    }

    /** A direct challenge is for its site and its two players to see. */
    private static Challenge visible(Versioned<Challenge> stored, Request request, Caller caller) {
        return stored.document()
                .filter(challenge -> challenge.site().equals(caller.site()))
                .filter(challenge -> !(caller instanceof Caller.SignedIn signedIn)
                        || !challenge.proposal().direct()
                        || signedIn.player().equals(challenge.from())
                        || signedIn.player().equals(challenge.to()))
                .map(challenge -> challenge.at(request.arrivedAt()))
                .orElseThrow(
                        () -> ErrorCode.NOT_FOUND.because("there is no such challenge, or it is not yours to see"));
    }

    /** The player that a request acts as: the one that a site names, or a token's own. */
    private static String actor(Field named, Caller caller) {
        if (!(caller instanceof Caller.SignedIn signedIn)) {
            return PlayerIds.read(named);
        }
        if (named.isPresent() && !PlayerIds.read(named).equals(signedIn.player().id())) {
            throw ErrorCode.FORBIDDEN.because("a player token acts only as its own player");
        }
        return signedIn.player().id();
    }

    /** A token's player is never enrolled, or one who is being erased would come back. */
    private PlayerRef ref(String actor, Caller caller) {
        return caller instanceof Caller.SignedIn signedIn
                ? signedIn.player()
                : players.enrol(caller.site(), actor).ref();
    }

    private static void requireOpen(Challenge challenge) {
        if (challenge.status() != Challenge.State.OPEN) {
            throw ErrorCode.NOT_ALLOWED.because("the challenge is closed: " + Json.name(challenge.status()));
        }
    }

    private static void requireAddressee(Challenge challenge, String player) {
        if (challenge.proposal().direct() && !is(challenge.to(), player)) {
            throw ErrorCode.FORBIDDEN.because("this challenge is for another player");
        }
    }

    private static boolean is(@Nullable PlayerRef player, String id) {
        return player != null && player.id().equals(id);
    }

    private static Response created(Challenge challenge, Caller caller) {
        return Response.created("/v1/challenges/" + challenge.id(), show(challenge, caller));
    }

    private static ObjectNode show(Challenge challenge, Caller caller) {
        return challenge.show(caller instanceof Caller.SiteServer);
    }
}
