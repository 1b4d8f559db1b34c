package io.turnwise.cli.importer;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.turnwise.http.Field;
import io.turnwise.match.Visibility;
import io.turnwise.platform.Json;
import io.turnwise.player.PlayerIds;
import io.turnwise.record.GameInfo;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.rules.TypedText;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What a record does not say about its match, and the request that the two make together. */
final class MatchOptions {
    /** Three such texts fit in a match's metadata, whatever their characters. */
    private static final int MAX_METADATA_TEXT = 150;

    enum Unfinished {
        REFUSE,
        DRAW
    }

    @Option(names = "--tag", description = "The tag of every match, by which they can be listed.")
    @Nullable
    String tag;

    @Option(names = "--visibility", description = "private (the default) or public.")
    Visibility visibility = Visibility.PRIVATE;

    @Option(
            names = "--players",
            paramLabel = "FILE",
            description = "A JSON object that gives the player id of each name. Other names get no player.")
    @Nullable
    Path playersFile;

    @Option(names = "--names-are-ids", description = "Take a name that --players lacks as the player's id.")
    boolean namesAreIds;

    @Option(
            names = "--unfinished",
            paramLabel = "WHAT",
            description = "For a game without a result: refuse (the default), or draw, by adjudication.")
    Unfinished unfinished = Unfinished.REFUSE;

    @Option(
            names = "--undated",
            paramLabel = "YYYY-MM-DD",
            description = "The date of a game that has none (default: 1970-01-01), or one that cannot be read.")
    @Nullable
    LocalDate undated;

    private final Map<String, String> players = new HashMap<>();

    /** Reads the players' file, and refuses now what the server would refuse in every game. */
    void load() throws IOException {
        if (tag != null) {
            Field field = Field.of("--tag", TextNode.valueOf(tag));
            field.text(64);
            PlayerIds.read(field);
        }
        if (playersFile == null) {
            return;
        }
        try {
            new ObjectMapper()
                    .readValue(playersFile.toFile(), new TypeReference<Map<String, String>>() {})
                    .forEach((name, id) -> players.put(TypedText.tidy(name), id));
        } catch (JacksonException malformed) {
            throw new IOException(
                    playersFile + " must be JSON such as {\"Morphy, Paul\": \"p17\"}: "
                            + malformed.getOriginalMessage(),
                    malformed);
        }
    }

    /** The body of {@code POST /v1/matches/import}. */
    ObjectNode request(ImportedGame game) throws RefusedGame {
        Line line = game.line();
        GameInfo info = game.info();
        ObjectNode body = Json.object().put("game", line.game().id()).put("sgf", game.sgf());
        if (line.result() == null) {
            if (unfinished == Unfinished.REFUSE) {
                throw new RefusedGame("the game has no result; --unfinished draw would take it");
            }
            body.putObject("result").putNull("winner").put("reason", "adjudication");
        }
        Instant start = start(info);
        body.put("createdAt", Json.time(start))
                .put("finishedAt", Json.time(info.end().filter(start::isBefore).orElse(start)))
                .put("visibility", Json.name(visibility));
        if (tag != null) {
            body.put("tag", tag);
        }
        ObjectNode seats = body.putObject("seats");
        for (Seat seat : Seat.values()) {
            info.name(seat).ifPresent(name -> seats.set(seat.id(), seat(name)));
        }
        ObjectNode metadata = body.putObject("metadata");
        info.event().ifPresent(event -> metadata.put("event", shortened(event)));
        info.place().ifPresent(place -> metadata.put("site", shortened(place)));
        info.round().ifPresent(round -> metadata.put("round", shortened(round)));
        return body;
    }

    private Instant start(GameInfo info) throws RefusedGame {
        Optional<Instant> start = info.start();
        if (start.isPresent()) {
            return start.get();
        }
        if (undated != null) {
            return undated.atStartOfDay(ZoneOffset.UTC).toInstant();
        }
        Optional<String> written = info.writtenDate();
        if (written.isPresent()) {
            throw new RefusedGame("the date " + TypedText.quote(written.get())
                    + " is not a year, month and day, in that order; mend it, or give --undated");
        }
        return Instant.EPOCH;
    }

    private ObjectNode seat(String name) {
        String player = players.getOrDefault(TypedText.tidy(name), namesAreIds ? name : null);
        ObjectNode seat = Json.object().put("name", name);
        return player == null ? seat : seat.put("player", player);
    }

    private static String shortened(String text) {
        int characters = Math.min(MAX_METADATA_TEXT, text.codePointCount(0, text.length()));
        return text.substring(0, text.offsetByCodePoints(0, characters));
    }
}
