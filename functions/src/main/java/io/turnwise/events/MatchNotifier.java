package io.turnwise.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.turnwise.auth.Authenticator;
import io.turnwise.auth.Caller;
import io.turnwise.http.Field;
import io.turnwise.match.Access;
import io.turnwise.match.MatchHead;
import io.turnwise.match.Matches;
import io.turnwise.platform.Json;
import io.turnwise.platform.Refusal;
import io.turnwise.platform.Time;
import io.turnwise.store.Documents;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Tells WebSocket connections that a match has a new version, and nothing else: they read it with their credential. */
public final class MatchNotifier {
    /** As long as API Gateway lets a connection live. */
    public static final Duration LONGEST_WATCH = Duration.ofHours(2);

    /** A crowd around one match must not hold up the stream. Those left out hear nothing, and have to poll. */
    private static final Duration LONGEST_NOTIFYING = Duration.ofSeconds(2);

    private final Documents documents;
    private final Matches matches;
    private final Authenticator authenticator;
    private final Sockets sockets;
    private final Time time;

    public MatchNotifier(
            Documents documents, Matches matches, Authenticator authenticator, Sockets sockets, Time time) {
        this.documents = documents;
        this.matches = matches;
        this.authenticator = authenticator;
        this.sockets = sockets;
        this.time = time;
    }

    /**
     * Takes a client's message. A watch is answered with the present version, a watch that is not allowed closes the
     * connection, and any other action only keeps it alive.
     */
    public void receive(String connection, String text) {
        try {
            Field message = Field.of("", Json.parse(text.getBytes(UTF_8)));
            if (message.get("action").text().equals("watch")) {
                watch(
                        connection,
                        message.get("match").text(),
                        message.get("token").optional(Field::text));
            }
        } catch (IOException | NumberFormatException | Refusal refused) {
            sockets.close(connection);
        }
    }

    private void watch(String connection, String id, Optional<String> token) {
        Caller caller = token.filter(text -> !text.isEmpty())
                .map(text -> authenticator.identify(text, id))
                .orElseGet(Caller.Anonymous::new);
        Access.of(caller, null, matches.head(id).orElseThrow(Matches::notFound));
        documents.run(() -> documents.commit(
                documents.overwrite(new Watch(id, connection, time.now().plus(LONGEST_WATCH)))));
        // Read again, or a move made just before the watch was stored would go untold.
        matches.head(id).ifPresent(match -> sockets.send(connection, notice(match)));
    }

    public void notify(MatchHead match) {
        if (!sockets.mayHaveConnections()) {
            return;
        }
        Instant limit = time.now().plus(LONGEST_NOTIFYING);
        documents
                .walk(Watch.TYPE, List.of(Watch.partitionOf(match.id())))
                .takeWhile(watch -> time.now().isBefore(limit))
                .forEach(watch -> {
                    if (!sockets.send(watch.connection(), notice(match))) {
                        documents.run(() -> documents.commit(documents.remove(watch.key())));
                    }
                });
    }

    private static String notice(MatchHead match) {
        return Json.write(Json.object().put("match", match.id()).put("version", match.version()));
    }
}
