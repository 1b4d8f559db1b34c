package io.turnwise.match;

import io.turnwise.auth.Caller;
import io.turnwise.auth.PlayerRef;
import io.turnwise.http.Code;
import io.turnwise.http.Field;
import io.turnwise.http.Request;
import io.turnwise.play.GameNames;
import io.turnwise.play.LineOfPlay;
import io.turnwise.player.Player;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.search.BotSettings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A match that has been asked for, checked but not yet made.
 *
 * @param line where play starts
 * @param hints null for the default: on against a bot
 * @param metadata the site's own JSON object
 */
public record MatchOrder(
        Line line,
        SeatOrder first,
        SeatOrder second,
        @Nullable Clock clock,
        boolean rated,
        @Nullable Boolean hints,
        Visibility visibility,
        String metadata) {
    public static final String NO_METADATA = "{}";

    private static final int MAX_METADATA_BYTES = 2048;
    private static final int MAX_NAME_LENGTH = 100;

    /** Who is to sit in a seat, with the site's own id for a player. */
    public record SeatOrder(
            @Nullable String player,
            @Nullable String name,
            @Nullable BotSettings bot) {
        private static SeatOrder read(Field seat) {
            if (seat.isPresent()) {
                seat.object("player", "name", "bot");
            }
            if (seat.get("player").isPresent() && seat.get("bot").isPresent()) {
                throw seat.invalid("holds a player or a bot, not both");
            }
            return new SeatOrder(
                    seat.get("player").optional(Player::id).orElse(null),
                    seat.get("name")
                            .optional(name -> name.text(MAX_NAME_LENGTH))
                            .orElse(null),
                    seat.get("bot").optional(BotSettings::read).orElse(null));
        }
    }

    SeatOrder seat(Seat seat) {
        return seat == Seat.FIRST ? first : second;
    }

    boolean hasBot() {
        return first.bot() != null || second.bot() != null;
    }

    /** Reads the body of a request to create a match. */
    static MatchOrder read(Request request, Caller caller) {
        Field body = request.json(
                LineOfPlay.fieldsAnd("game", "seats", "clock", "rated", "hints", "visibility", "metadata"));
        Game game = GameNames.find(body.get("game").text());
        Field seats = body.get("seats");
        if (seats.isPresent()) {
            seats.object("first", "second");
        }
        SeatOrder first = SeatOrder.read(seats.get("first"));
        SeatOrder second = SeatOrder.read(seats.get("second"));
        if (caller instanceof Caller.SignedIn signedIn) {
            checkOwnMatchAgainstBot(body, first, second);
            first = seatedAs(signedIn.player(), first);
            second = seatedAs(signedIn.player(), second);
        }
        var order = new MatchOrder(
                LineOfPlay.movesOnly(game, body),
                first,
                second,
                body.get("clock").optional(Clock::read).orElse(null),
                body.get("rated").isSet(),
                body.get("hints").optional(Field::flag).orElse(null),
                Visibility.read(body.get("visibility")),
                body.get("metadata")
                        .optional(metadata -> metadata.rawObject(MAX_METADATA_BYTES))
                        .orElse(NO_METADATA));
        order.checkBots(seats);
        order.checkRated(body);
        return order;
    }

    private static void checkOwnMatchAgainstBot(Field body, SeatOrder first, SeatOrder second) {
        for (String field : List.of("sgf", "position", "moves", "metadata")) {
            if (body.get(field).isPresent()) {
                throw Code.FORBIDDEN.because("a player token cannot send " + field);
            }
        }
        BotSettings bot = first.bot() != null ? first.bot() : second.bot();
        if (bot == null) {
            throw Code.FORBIDDEN.because(
                    "a player token can only create a match against a bot; send a challenge instead");
        }
        if (bot.seed() != null) {
            throw Code.FORBIDDEN.because("a player token cannot send seed");
        }
    }

    private static SeatOrder seatedAs(PlayerRef player, SeatOrder seat) {
        if (seat.player() != null && !seat.player().equals(player.id())) {
            throw Code.FORBIDDEN.because("a player token cannot seat another player");
        }
        return seat.bot() != null ? seat : new SeatOrder(player.id(), seat.name(), null);
    }

    private void checkBots(Field seats) {
        if (first.bot() != null && second.bot() != null) {
            throw seats.invalid("may hold at most one bot");
        }
        for (Seat seat : Seat.values()) {
            BotSettings bot = seat(seat).bot();
            if (bot != null && bot.adaptive() && seat(seat.other()).player() == null) {
                throw seats.get(seat.other().id()).get("player").invalid("is required against an adaptive bot");
            }
        }
    }

    private void checkRated(Field body) {
        if (!rated) {
            return;
        }
        if (first.player() == null || second.player() == null || first.player().equals(second.player())) {
            throw body.get("rated").invalid("needs two different named players");
        }
        if (clock == null) {
            throw body.get("rated").invalid("needs a clock");
        }
        if (line.ply() > 0 || line.startPosition() != null) {
            throw body.get("rated").invalid("needs the usual start");
        }
        if (Boolean.TRUE.equals(hints)) {
            throw body.get("hints").invalid("cannot be on in a rated match");
        }
    }
}
