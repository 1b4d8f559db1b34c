package io.turnwise.cli.gtp;

import static java.util.Objects.requireNonNullElse;

import io.turnwise.rules.Seat;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The controller's clocks, and a move's share of them. Times are in milliseconds. */
final class GtpClock {
    private static final int UNTIMED_MILLIS = 1000;
    private static final int FEWEST_MOVES_TO_GO = 20;

    /** For the move's way to the controller's clock. */
    private static final int MARGIN_MILLIS = 100;

    /**
     * Main time, and then periods in which so many stones must be played.
     *
     * @param japanese whether {@code time_left} counts periods, as kgsGtp's does in byo-yomi, in place of stones
     */
    record Control(long main, long period, int stones, boolean japanese) {
        long overtimePerMove() {
            return period / Math.max(1, stones);
        }
    }

    /** @param stones how many must be played in this time; 0 in main time */
    private record Left(long millis, int stones) {}

    private final @Nullable Integer longest;
    private final Left[] left = new Left[2];
    private @Nullable Control control;

    GtpClock(@Nullable Integer longest) {
        this.longest = longest;
        restart();
    }

    /** @param next null for no limit */
    void set(@Nullable Control next) {
        control = next;
        restart();
    }

    void restart() {
        Arrays.fill(left, new Left(control == null ? 0 : control.main(), 0));
    }

    void setLeft(Seat seat, long millis, int count) {
        left[seat.ordinal()] = new Left(millis, control != null && control.japanese() ? Math.min(1, count) : count);
    }

    /** Each side has about a third of the empty points still to fill. */
    long millis(Seat seat, int emptyPoints) {
        if (control == null) {
            return requireNonNullElse(longest, UNTIMED_MILLIS);
        }
        Left now = left[seat.ordinal()];
        long share = now.stones() > 0
                ? now.millis() / now.stones()
                : now.millis() / Math.max(FEWEST_MOVES_TO_GO, emptyPoints / 3) + control.overtimePerMove();
        long safe = Math.max(share / 2, 9 * share / 10 - MARGIN_MILLIS);
        return Math.max(1, longest == null ? safe : Math.min(safe, longest));
    }

    /** Keeps the clock for a controller that sends no {@code time_left}. */
    void spend(Seat seat, long millis) {
        Left now = left[seat.ordinal()];
        left[seat.ordinal()] = now.stones() == 1
                ? new Left(0, 0)
                : new Left(Math.max(0, now.millis() - millis), Math.max(0, now.stones() - 1));
    }
}
