package io.turnwise.match;

import io.turnwise.bot.SearchStats;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One seat of a stored match.
 *
 * @param tokenEpoch how often the seat's token has been replaced
 * @param remainingMs on its clock as of the match's latest change, if it has one; negative past its deadline
 * @param latest a human's latest move, while that move stands
 */
public record Side(
        Occupant occupant,
        int tokenEpoch,
        @Nullable Long remainingMs,
        @Nullable LatestMove latest) {
    /**
     * What it takes to know a repeated request and to answer it alike.
     *
     * @param version the version that the move was sent with
     * @param ply how many moves the record held before it
     * @param reply what the bot's reply took, if there was one
     */
    public record LatestMove(
            long version, int ply, String move, @Nullable SearchStats reply) {
        LatestMove answered(SearchStats stats) {
            return new LatestMove(version, ply, move, stats);
        }
    }

    public boolean isBot() {
        return occupant.bot() != null;
    }

    Side withTime(LongUnaryOperator change) {
        return remainingMs == null ? this : new Side(occupant, tokenEpoch, change.applyAsLong(remainingMs), latest);
    }

    Side withLatest(@Nullable LatestMove move) {
        return new Side(occupant, tokenEpoch, remainingMs, move);
    }

    Side withNewToken() {
        return new Side(occupant, tokenEpoch + 1, remainingMs, latest);
    }

    Side erased() {
        return new Side(Occupant.ANONYMOUS, tokenEpoch + 1, remainingMs, latest);
    }
}
