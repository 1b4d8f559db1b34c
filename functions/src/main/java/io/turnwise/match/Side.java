package io.turnwise.match;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.turnwise.bot.SearchStats;
import io.turnwise.player.RatingChange;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One seat of a stored match.
 *
 * @param tokenEpoch how often the seat's token has been replaced
 * @param remainingMs on its clock as of the match's latest change, if it has one; negative past its deadline
 * @param firstMoveMs what runs down instead, until it has made a first move that is free of the clock
 * @param latest a human's latest move, while that move stands
 * @param addedTime the latest time that the site has added
 * @param rating what the match did to its player's rating, once that has been counted
 * @param conditional its secret from the other seat
 */
public record Side(
        Occupant occupant,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) int tokenEpoch,
        @Nullable Long remainingMs,
        @Nullable Long firstMoveMs,
        @Nullable LatestMove latest,
        @Nullable AddedTime addedTime,
        @Nullable RatingChange rating,
        @Nullable ConditionalMoves conditional) {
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

    /** Kept with the version that it was sent with, so that a repeat is known. */
    public record AddedTime(long version, int seconds) {}

    /** A seat as a match begins. A bot has no clock. */
    static Side of(Occupant occupant, @Nullable Clock clock, boolean hasMoved) {
        if (clock == null || occupant.bot() != null) {
            return new Side(occupant, 0, null, null, null, null, null, null);
        }
        return new Side(
                occupant,
                0,
                clock.initialMs(),
                clock.afterFirstMoves() && !hasMoved ? Clock.FIRST_MOVE_MS : null,
                null,
                null,
                null,
                null);
    }

    public boolean isBot() {
        return occupant.bot() != null;
    }

    /** How long the seat may take over its next move. */
    Optional<Long> allowedMs() {
        return Optional.ofNullable(firstMoveMs != null ? firstMoveMs : remainingMs);
    }

    Side charged(long elapsedMs) {
        return firstMoveMs == null
                ? withTime(remaining -> remaining - elapsedMs)
                : new Side(
                        occupant,
                        tokenEpoch,
                        remainingMs,
                        firstMoveMs - elapsedMs,
                        latest,
                        addedTime,
                        rating,
                        conditional);
    }

    Side afterMove(Clock clock) {
        return firstMoveMs == null
                ? withTime(clock::afterMove)
                : new Side(occupant, tokenEpoch, remainingMs, null, latest, addedTime, rating, conditional);
    }

    Side withTime(LongUnaryOperator change) {
        return remainingMs == null
                ? this
                : new Side(
                        occupant,
                        tokenEpoch,
                        change.applyAsLong(remainingMs),
                        firstMoveMs,
                        latest,
                        addedTime,
                        rating,
                        conditional);
    }

    Side with(AddedTime added) {
        return new Side(occupant, tokenEpoch, remainingMs, firstMoveMs, latest, added, rating, conditional)
                .withTime(remaining -> remaining + 1000L * added.seconds());
    }

    Side with(RatingChange change) {
        return new Side(occupant, tokenEpoch, remainingMs, firstMoveMs, latest, addedTime, change, conditional);
    }

    Side with(Occupant next) {
        return new Side(next, tokenEpoch, remainingMs, firstMoveMs, latest, addedTime, rating, conditional);
    }

    Side withLatest(@Nullable LatestMove move) {
        return new Side(occupant, tokenEpoch, remainingMs, firstMoveMs, move, addedTime, rating, conditional);
    }

    Side withConditional(@Nullable ConditionalMoves moves) {
        return new Side(occupant, tokenEpoch, remainingMs, firstMoveMs, latest, addedTime, rating, moves);
    }

    Side withNewToken() {
        return new Side(occupant, tokenEpoch + 1, remainingMs, firstMoveMs, latest, addedTime, rating, conditional);
    }

    Side erased() {
        return new Side(Occupant.ANONYMOUS, tokenEpoch + 1, remainingMs, firstMoveMs, latest, addedTime, null, null);
    }
}
