package io.turnwise.cli.importer;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.cli.client.ApiClient;
import io.turnwise.cli.client.Reply;
import io.turnwise.record.RecordFormat;
import io.turnwise.rules.Game;
import io.turnwise.sgf.RecordText;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Sends the games of one file. It is thread-safe. */
final class Importer {
    enum Outcome {
        IMPORTED,
        /** Imported, but without a date of its own. */
        UNDATED,
        /** An earlier run or file brought it. It may have been deleted since. */
        KNOWN,
        /** Known, but it came with another tag, player or the like, which it keeps. */
        KNOWN_OTHERWISE,
        REFUSED
    }

    private final ApiClient api;
    private final MatchOptions options;
    private final RecordFormat format;
    private final Game game;

    /** How often each game has come. People do play the same short game twice, so each copy in a file counts. */
    private final Map<String, Integer> copies = new ConcurrentHashMap<>();

    Importer(ApiClient api, MatchOptions options, RecordFormat format, Game game) {
        this.api = api;
        this.options = options;
        this.format = format;
        this.game = game;
    }

    /** @throws IOException if the server takes no games now */
    Outcome send(RecordText text) throws RefusedGame, IOException {
        ImportedGame read = ImportedGame.of(RefusedGame.unlessReadable(format, text, game));
        JsonNode request = options.request(read);
        String identity = read.identity();
        Reply reply = api.post("/v1/matches/import", request, identity + "-" + copies.merge(identity, 1, Integer::sum));
        if (reply.isOk()) {
            return reply.replayed()
                    ? Outcome.KNOWN
                    : read.info().start().isEmpty() ? Outcome.UNDATED : Outcome.IMPORTED;
        }
        return switch (reply.code()) {
            case "not-found" -> Outcome.KNOWN;
            case "idempotency-conflict" -> Outcome.KNOWN_OTHERWISE;
            case "", "forbidden", "method-not-allowed", "rate-limited", "unavailable" ->
                throw new IOException(reply.detail());
            default -> throw new RefusedGame(reply.detail());
        };
    }
}
