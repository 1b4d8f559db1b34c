package io.turnwise.match.web;

import io.turnwise.auth.Caller;
import io.turnwise.auth.PlayerRef;
import io.turnwise.bot.BotJson;
import io.turnwise.bot.BotSettings;
import io.turnwise.http.Field;
import io.turnwise.http.GameNames;
import io.turnwise.http.Request;
import io.turnwise.match.NewMatch;
import io.turnwise.match.NewMatch.NewSeat;
import io.turnwise.match.Visibility;
import io.turnwise.platform.ErrorCode;
import io.turnwise.player.Player;
import io.turnwise.player.PlayerIds;
import io.turnwise.rules.Game;
import io.turnwise.rules.Seat;
import java.time.Instant;
import java.util.List;

/** Reads the body of a request to create a match. */
public final class NewMatchReader {
    private static final int MAX_METADATA_BYTES = 2048;
    private static final int MAX_TAG_LENGTH = 64;

    private NewMatchReader() {}

    static NewMatch read(Request request, Caller caller) {
        Field body = request.json(LineOfPlay.fieldsAnd(
                "game", "seats", "clock", "rated", "hints", "visibility", "metadata", "tag", "startsAt", "abortable"));
        Game game = GameNames.find(body.get("game").text());
        NewSeat first = seat(body, Seat.FIRST);
        NewSeat second = seat(body, Seat.SECOND);
        if (caller instanceof Caller.SignedIn signedIn) {
            checkOwnMatchAgainstBot(body, first, second);
            first = seatedAs(signedIn.player(), first);
            second = seatedAs(signedIn.player(), second);
        }
        return new NewMatch(
                LineOfPlay.movesOnly(game, request, body),
                LineOfPlay.namesNoStart(body),
                first,
                second,
                body.get("clock").optional(ClockJson::read).orElse(null),
                body.get("rated").isSet(),
                body.get("hints").optional(Field::flag).orElse(null),
                labels(body),
                body.get("startsAt")
                        .optional(time -> withinAYear(time, request.arrivedAt()))
                        .orElse(null),
                body.get("abortable").optional(Field::flag).orElse(true));
    }

    public static NewMatch.Labels labels(Field body) {
        return new NewMatch.Labels(
                visibility(body.get("visibility")),
                body.get("metadata")
                        .optional(metadata -> metadata.rawObject(MAX_METADATA_BYTES))
                        .orElse(NewMatch.Labels.NO_METADATA),
                body.get("tag").optional(NewMatchReader::tag).orElse(null));
    }

    static String tag(Field field) {
        field.text(MAX_TAG_LENGTH);
        return PlayerIds.read(field);
    }

    /** A time that clocks wait for. */
    static Instant withinAYear(Field field, Instant now) {
        Instant time = field.time();
        if (time.isAfter(now.plusSeconds(ClockJson.MAX_SECONDS))) {
            throw field.invalid("must be at most 366 days ahead");
        }
        return time;
    }

    static Visibility visibility(Field field) {
        return field.optional(value -> value.choice(Visibility.class)).orElse(Visibility.PRIVATE);
    }

    static NewSeat seat(Field body, Seat which) {
        Field seats = body.get("seats");
        Field seat = (seats.isPresent() ? seats.object("first", "second") : seats).get(which.id());
        if (seat.isPresent()) {
            seat.object("player", "name", "bot");
        }
        if (seat.get("player").isPresent() && seat.get("bot").isPresent()) {
            throw seat.invalid("holds a player or a bot, not both");
        }
        return new NewSeat(
                seat.get("player").optional(PlayerIds::read).orElse(null),
                seat.get("name")
                        .optional(name -> name.text(Player.MAX_NAME_LENGTH))
                        .orElse(null),
                seat.get("bot").optional(BotJson::readSettings).orElse(null));
    }

    private static void checkOwnMatchAgainstBot(Field body, NewSeat first, NewSeat second) {
        for (String field : List.of("sgf", "record", "position", "moves", "metadata", "tag")) {
            if (body.get(field).hasContent()) {
                throw ErrorCode.FORBIDDEN.because("a player token cannot send " + field);
            }
        }
        BotSettings bot = first.bot() != null ? first.bot() : second.bot();
        if (bot == null) {
            throw ErrorCode.FORBIDDEN.because(
                    "a player token can only create a match against a bot; send a challenge instead");
        }
        if (bot.seed() != null) {
            throw ErrorCode.FORBIDDEN.because("a player token cannot send seed");
        }
    }

    private static NewSeat seatedAs(PlayerRef player, NewSeat seat) {
        if (seat.player() != null && !seat.player().equals(player.id())) {
            throw ErrorCode.FORBIDDEN.because("a player token cannot seat another player");
        }
        return seat.bot() != null ? seat : NewSeat.of(player, seat.name());
    }
}
