package io.turnwise.match;

import io.turnwise.auth.PlayerRef;
import io.turnwise.bot.BotSettings;
import io.turnwise.platform.ErrorCode;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A match that has been asked for. One that breaks a rule on bots or on ratings is refused as it is constructed.
 *
 * @param line where play starts
 * @param drawsStart whether no start was named, so that a game such as Chess960 may draw one
 * @param hints null for the default: on against a bot
 */
public record NewMatch(
        Line line,
        boolean drawsStart,
        NewSeat first,
        NewSeat second,
        @Nullable Clock clock,
        boolean rated,
        @Nullable Boolean hints,
        Labels labels,
        @Nullable Instant startsAt,
        boolean abortable) {
    /**
     * What a site says of a match, with no bearing on its play.
     *
     * @param metadata the site's own JSON object
     */
    public record Labels(
            Visibility visibility,
            String metadata,
            @Nullable String tag) {
        public static final String NO_METADATA = "{}";
    }

    /**
     * Who is to sit in a seat.
     *
     * @param player the site's own id for a player
     * @param handle set where the player is known already, and so must not be made anew if they have been erased
     */
    public record NewSeat(
            @Nullable String player,
            @Nullable String handle,
            @Nullable String name,
            @Nullable BotSettings bot) {
        public NewSeat(@Nullable String player, @Nullable String name, @Nullable BotSettings bot) {
            this(player, null, name, bot);
        }

        public static NewSeat of(PlayerRef player, @Nullable String name) {
            return new NewSeat(player.id(), player.handle(), name, null);
        }

        static NewSeat of(Occupant occupant) {
            return occupant.player() == null
                    ? new NewSeat(null, occupant.name(), occupant.bot())
                    : of(occupant.player(), occupant.name());
        }

        private boolean isAdaptive() {
            return bot != null && bot.adaptive();
        }
    }

    public NewMatch {
        require(first.bot() == null || second.bot() == null, "seats may hold at most one bot");
        require(
                !first.isAdaptive() || second.player() != null,
                "seats.second.player is required against an adaptive bot");
        require(
                !second.isAdaptive() || first.player() != null,
                "seats.first.player is required against an adaptive bot");
        require(startsAt == null || clock != null, "startsAt needs a clock");
        if (rated) {
            require(
                    first.player() != null
                            && second.player() != null
                            && !first.player().equals(second.player()),
                    "rated needs two different named players");
            require(clock != null, "rated needs a clock");
            require(line.ply() == 0 && line.startPosition() == null, "rated needs the usual start");
            require(!hasHandicap(line.game()), "rated cannot have a handicap");
            require(!Boolean.TRUE.equals(hints), "hints cannot be on in a rated match");
        }
    }

    /** Whether a game's options give one side a handicap, which no rating allows for. */
    public static boolean hasHandicap(Game game) {
        return game.settings().changed().containsKey("handicap");
    }

    NewMatch startingFrom(Line next) {
        return new NewMatch(next, drawsStart, first, second, clock, rated, hints, labels, startsAt, abortable);
    }

    NewSeat seat(Seat seat) {
        return seat == Seat.FIRST ? first : second;
    }

    boolean hasBot() {
        return first.bot() != null || second.bot() != null;
    }

    private static void require(boolean holds, String complaint) {
        if (!holds) {
            throw ErrorCode.INVALID_REQUEST.because(complaint);
        }
    }
}
