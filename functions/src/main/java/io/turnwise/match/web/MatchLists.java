package io.turnwise.match.web;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.auth.Caller;
import io.turnwise.http.Field;
import io.turnwise.http.GameNames;
import io.turnwise.http.Paging;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import io.turnwise.match.MatchHead;
import io.turnwise.match.MatchIndexes;
import io.turnwise.match.Status;
import io.turnwise.match.Visibility;
import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Json;
import io.turnwise.player.PlayerIds;
import io.turnwise.player.Players;
import io.turnwise.store.Direction;
import io.turnwise.store.Documents;
import io.turnwise.store.IndexPartition;
import io.turnwise.store.Page;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The route that lists matches. */
public final class MatchLists {
    /** Sorts after any time. */
    private static final String NO_DEADLINE = "~";

    private final Documents documents;
    private final Players players;

    private enum Order {
        NEWEST,
        OLDEST,
        DEADLINE
    }

    public MatchLists(Documents documents, Players players) {
        this.documents = documents;
        this.players = players;
    }

    public Response list(Request request, Caller caller) {
        Paging paging = Paging.of(request);
        Status status = request.query("status")
                .optional(field -> field.choice(Status.class))
                .orElse(null);
        Optional<String> game = request.query("game")
                .optional(field -> GameNames.find(field.text()).id());
        Optional<Visibility> visibility = request.query("visibility").optional(NewMatchReader::visibility);
        Optional<String> tag = request.query("tag").optional(NewMatchReader::tag);
        Optional<Instant> after = request.query("updatedAfter").optional(Field::time);
        Predicate<MatchHead> wanted = match -> (status == null || match.status() == status)
                && game.map(match.settings().game()::equals).orElse(true)
                && visibility.map(match.settings().visibility()::equals).orElse(true)
                && tag.map(name -> name.equals(match.settings().tag())).orElse(true)
                && after.map(match.progress().updatedAt()::isAfter).orElse(true);
        List<IndexPartition> partitions =
                partitions(request, caller, status, tag, visibility.equals(Optional.of(Visibility.PUBLIC)));
        Function<MatchHead, JsonNode> show =
                match -> MatchJson.summary(match, caller instanceof Caller.SiteServer, request.arrivedAt());
        return switch (request.query("order")
                .optional(order -> order.choice(Order.class))
                .orElse(Order.NEWEST)) {
            case NEWEST ->
                Paging.answer(
                        documents.list(
                                MatchHead.TYPE,
                                partitions,
                                Direction.DESCENDING,
                                paging.past(),
                                paging.limit(),
                                wanted),
                        show);
            case DEADLINE -> Paging.answer(mostUrgentFirst(request, paging, partitions, wanted), show);
            case OLDEST -> {
                CatchUp pass = CatchUp.of(request, paging, after);
                Page<MatchHead> page = documents.list(
                        MatchHead.TYPE, partitions, Direction.ASCENDING, pass.past(), paging.limit(), wanted);
                yield Response.ok(Paging.show(pass.carriedBy(page), show)
                        .put("nextUpdatedAfter", Json.time(pass.settledUntil())));
            }
        };
    }

    /** Sorted here, since an index by deadline would cost every move two more writes. */
    private Page<MatchHead> mostUrgentFirst(
            Request request, Paging paging, List<IndexPartition> partitions, Predicate<MatchHead> wanted) {
        if (!request.query("toMove").isSet()) {
            throw request.query("order").invalid("deadline needs ?toMove=true");
        }
        return paging.slice(
                documents.walk(MatchHead.TYPE, partitions).filter(wanted).toList(),
                match -> match.deadline().map(IndexPartition::position).orElse(NO_DEADLINE) + match.id());
    }

    private List<IndexPartition> partitions(
            Request request, Caller caller, @Nullable Status status, Optional<String> tag, boolean onlyPublic) {
        Optional<String> player = request.query("player").optional(PlayerIds::read);
        boolean toMove = request.query("toMove").isSet();
        if (caller instanceof Caller.SignedIn signedIn) {
            String self = signedIn.player().id();
            if (!onlyPublic && !player.orElse(self).equals(self)) {
                throw ErrorCode.FORBIDDEN.because(
                        "a player token lists its own matches, or with ?visibility=public the site's");
            }
            player = onlyPublic && !toMove ? player : player.or(() -> Optional.of(self));
        }
        if (player.isEmpty()) {
            if (toMove) {
                throw request.query("toMove").invalid("needs ?player");
            }
            return tag.map(name -> MatchIndexes.ofTag(caller.site(), name))
                    .orElseGet(() -> MatchIndexes.ofSite(caller.site(), status));
        }
        return players.read(caller.site(), player.get())
                .document()
                .map(found -> MatchIndexes.ofPlayer(found.ref().handle(), stages(status, toMove)))
                .orElse(List.of());
    }

    private static Set<MatchIndexes.Stage> stages(@Nullable Status status, boolean toMove) {
        if (toMove) {
            return EnumSet.of(MatchIndexes.Stage.TURN);
        }
        if (status == null) {
            return EnumSet.allOf(MatchIndexes.Stage.class);
        }
        var over = EnumSet.of(MatchIndexes.Stage.OVER);
        return status == Status.ACTIVE ? EnumSet.complementOf(over) : over;
    }
}
