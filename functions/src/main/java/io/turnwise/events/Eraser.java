package io.turnwise.events;

import io.turnwise.auth.Caller;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import io.turnwise.lobby.Challenge;
import io.turnwise.lobby.Challenges;
import io.turnwise.match.MatchHead;
import io.turnwise.match.MatchIndexes;
import io.turnwise.match.Matches;
import io.turnwise.platform.Json;
import io.turnwise.platform.Time;
import io.turnwise.player.Player;
import io.turnwise.player.PlayerIds;
import io.turnwise.player.Players;
import io.turnwise.store.DocumentType;
import io.turnwise.store.Documents;
import io.turnwise.store.IndexPartition;
import io.turnwise.store.Versioned;
import io.turnwise.store.Write;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Erases players: their tokens and ratings at once, and their place in matches and challenges soon after. */
public final class Eraser {
    /** Lists lag, and a request in flight may still seat the player, so a second pass follows after this long. */
    private static final Duration SETTLING_TIME = Duration.ofMinutes(1);

    private final Documents documents;
    private final Players players;
    private final Matches matches;
    private final Challenges challenges;
    private final Time time;

    public Eraser(Documents documents, Players players, Matches matches, Challenges challenges, Time time) {
        this.documents = documents;
        this.players = players;
        this.matches = matches;
        this.challenges = challenges;
        this.time = time;
    }

    public Response erase(Request request, Caller caller) {
        String id = PlayerIds.inPath(request);
        documents.run(() -> {
            Versioned<Player> stored = players.read(caller.site(), id);
            stored.document().ifPresent(player -> {
                var writes = new ArrayList<Write>();
                writes.add(documents.insert(new Erasure(player.ref().handle(), time.now(), false)));
                writes.add(stored.delete());
                player.ratings().values().forEach(rank -> writes.add(documents.remove(rank.key())));
                documents.commit(writes);
            });
        });
        return Response.json(202, Json.object());
    }

    /** Makes the pass that is due, if one is. What it has erased leaves the lists, so a pass that is cut short resumes. */
    public void advance(String handle) {
        documents.run(() -> {
            Versioned<Erasure> stored = documents.read(Erasure.TYPE, handle);
            stored.document()
                    .filter(erasure -> !erasure.dueAt().isAfter(time.now()))
                    .ifPresent(erasure -> {
                        ids(MatchHead.TYPE, MatchIndexes.ofPlayer(handle))
                                .forEach(id -> matches.erasePlayer(id, handle));
                        ids(Challenge.TYPE, Challenge.partitionsOf(handle))
                                .forEach(id -> challenges.erasePlayer(id, handle));
                        documents.commit(
                                erasure.last()
                                        ? stored.delete()
                                        : stored.put(
                                                new Erasure(handle, time.now().plus(SETTLING_TIME), true)));
                    });
        });
    }

    private Stream<String> ids(DocumentType<?> type, List<IndexPartition> partitions) {
        return documents.walk(partitions, null).flatMap(entry -> type.idIn(entry.key()).stream());
    }
}
