package io.turnwise.events;

import io.turnwise.auth.Caller;
import io.turnwise.auth.PlayerRef;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import io.turnwise.lobby.Challenge;
import io.turnwise.lobby.Challenges;
import io.turnwise.match.MatchHead;
import io.turnwise.match.MatchIndexes;
import io.turnwise.match.Matches;
import io.turnwise.platform.Json;
import io.turnwise.platform.Log;
import io.turnwise.platform.Time;
import io.turnwise.player.Player;
import io.turnwise.player.PlayerIds;
import io.turnwise.player.Players;
import io.turnwise.store.Documents;
import io.turnwise.store.IndexPartition;
import io.turnwise.store.Store;
import io.turnwise.store.Versioned;
import io.turnwise.store.Write;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Erases players: their tokens and ratings at once, and their place in matches and challenges soon after. */
public final class Eraser {
    /** Lists lag, so a second pass follows after this long. */
    private static final Duration SETTLING_TIME = Duration.ofMinutes(1);

    /** How long a pass may hold up the stream or the sweep. The next sweep goes on with what is left. */
    private static final Duration LONGEST_PASS = Duration.ofSeconds(5);

    private static final Duration AFTER_FAILURE = Duration.ofMinutes(10);

    private final Documents documents;
    private final Players players;
    private final Matches matches;
    private final Challenges challenges;
    private final Time time;
    private final Log log;

    public Eraser(Documents documents, Players players, Matches matches, Challenges challenges, Time time, Log log) {
        this.documents = documents;
        this.players = players;
        this.matches = matches;
        this.challenges = challenges;
        this.time = time;
        this.log = log;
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
        Instant until = time.now().plus(LONGEST_PASS);
        documents.run(() -> {
            Versioned<Erasure> stored = documents.read(Erasure.TYPE, handle);
            stored.document()
                    .filter(erasure -> !erasure.dueAt().isAfter(time.now()))
                    .ifPresent(erasure -> pass(stored, erasure, until));
        });
    }

    /**
     * Erases whoever the passes have missed. A request that was under way may have seated a player after the last one,
     * and a list may lack an item that has just been written.
     */
    void recheck(MatchHead match) {
        erased(
                        match.settings().site(),
                        match.first().occupant().player(),
                        match.second().occupant().player())
                .forEach(handle -> matches.erasePlayer(match.id(), handle));
    }

    void recheck(Challenge challenge) {
        erased(challenge.site(), challenge.from(), challenge.to(), challenge.taker())
                .forEach(handle -> challenges.erasePlayer(challenge.id(), handle));
    }

    private void pass(Versioned<Erasure> stored, Erasure erasure, Instant until) {
        String handle = erasure.handle();
        boolean whole = true;
        for (List<IndexPartition> list : List.of(Challenge.partitionsOf(handle), MatchIndexes.ofPlayer(handle))) {
            for (Iterator<Store.Entry> entries = documents.walk(list, null).iterator(); entries.hasNext(); ) {
                if (time.now().isAfter(until)) {
                    return;
                }
                whole &= eraseFrom(entries.next().key(), handle);
            }
        }
        if (!whole) {
            documents.commit(stored.put(new Erasure(handle, time.now().plus(AFTER_FAILURE), erasure.last())));
        } else {
            documents.commit(
                    erasure.last()
                            ? stored.delete()
                            : stored.put(new Erasure(handle, time.now().plus(SETTLING_TIME), true)));
        }
    }

    /** One item that cannot be read must not keep the player in the others. */
    private boolean eraseFrom(String key, String handle) {
        try {
            MatchHead.TYPE.idIn(key).ifPresent(id -> matches.erasePlayer(id, handle));
            Challenge.TYPE.idIn(key).ifPresent(id -> challenges.erasePlayer(id, handle));
            return true;
        } catch (RuntimeException failure) {
            log.error(
                    "a player could not be erased from an item, which will be tried again",
                    Map.of("item", key),
                    failure);
            log.measure("erasure", Map.of(), Map.of("Faults", 1));
            return false;
        }
    }

    private Stream<String> erased(String site, @Nullable PlayerRef... named) {
        return Stream.of(named)
                .filter(Objects::nonNull)
                .distinct()
                .filter(player -> players.read(site, player).isEmpty())
                .map(PlayerRef::handle);
    }
}
