package io.turnwise.match.web;

import io.turnwise.auth.Caller;
import io.turnwise.http.GameNames;
import io.turnwise.http.Paging;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import io.turnwise.match.MatchHead;
import io.turnwise.match.MatchIndexes;
import io.turnwise.match.Status;
import io.turnwise.match.Visibility;
import io.turnwise.platform.ErrorCode;
import io.turnwise.player.PlayerIds;
import io.turnwise.player.Players;
import io.turnwise.store.Documents;
import io.turnwise.store.IndexPartition;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The route that lists matches. */
public final class MatchLists {
    private final Documents documents;
    private final Players players;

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
        Predicate<MatchHead> wanted = match -> (status == null || match.status() == status)
                && game.map(match.settings().game()::equals).orElse(true)
                && visibility.map(match.settings().visibility()::equals).orElse(true);

        List<IndexPartition> partitions =
                partitions(request, caller, status, visibility.equals(Optional.of(Visibility.PUBLIC)));
        return Paging.answer(
                documents.list(MatchHead.TYPE, partitions, paging.below(), paging.limit(), wanted),
                match -> MatchJson.summary(match, caller instanceof Caller.SiteServer));
    }

    private List<IndexPartition> partitions(
            Request request, Caller caller, @Nullable Status status, boolean onlyPublic) {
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
            return MatchIndexes.ofSite(caller.site(), status);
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
