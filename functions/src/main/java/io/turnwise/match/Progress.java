package io.turnwise.match;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.turnwise.rules.Line;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How far a match has come. The ply, the seats to move, the last move and the result follow from its SGF, and are
 * repeated here so that lists, clocks and events need no replay.
 *
 * @param movedInVersion the version that the latest move or take-back made
 * @param pendingSetup the set-up that waits for the other seat's, and so is not yet in the SGF
 * @param lastMove the latest move on the board, which in a hidden game may be a secret
 * @param endedAt when it ended, if it has changed since
 * @param score the first seat's lead, in a match that ended by score
 */
public record Progress(
        Status status,
        long version,
        long movedInVersion,
        Instant updatedAt,
        int ply,
        List<Seat> toMove,
        @Nullable Result result,
        @Nullable PendingSetup pendingSetup,
        @Nullable String lastMove,
        @Nullable Instant pausedUntil,
        @Nullable Instant endedAt,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean annulled,
        @Nullable Rematch rematch,
        @Nullable Abort abort,
        @Nullable Double score,
        @Nullable Scoring scoring) {
    /** One seat's secret set-up. */
    public record PendingSetup(Seat seat, String move) {}

    /** A seat's wish to play again, and the new match once the other seat has it too. */
    public record Rematch(Seat askedBy, @Nullable String matchId) {}

    static Progress start(Line line, Instant now) {
        return new Progress(
                        Status.ACTIVE,
                        1,
                        1,
                        now,
                        0,
                        List.of(),
                        null,
                        null,
                        null,
                        null,
                        null,
                        false,
                        null,
                        null,
                        null,
                        null)
                .following(line, true);
    }

    /** When the match ended, if it has. */
    public Optional<Instant> finishedAt() {
        return status == Status.ACTIVE ? Optional.empty() : Optional.of(requireNonNullElse(endedAt, updatedAt));
    }

    /** The same, a version later. */
    Progress next(Instant now) {
        Instant paused = pausedUntil != null && now.isBefore(pausedUntil) ? pausedUntil : null;
        return new Progress(
                status,
                version + 1,
                movedInVersion,
                now,
                ply,
                toMove,
                result,
                pendingSetup,
                lastMove,
                paused,
                finishedAt().orElse(null),
                annulled,
                rematch,
                abort,
                score,
                scoring);
    }

    Progress following(Line line, boolean moved) {
        boolean pending = line.phase() == View.Phase.SETUP && line.ply() > 0;
        return new Progress(
                line.result() == null ? Status.ACTIVE : Status.FINISHED,
                version,
                moved ? version : movedInVersion,
                updatedAt,
                pending ? 0 : line.ply(),
                line.toMove(),
                line.result(),
                pending ? new PendingSetup(line.mover(0), line.moves().get(0)) : null,
                line.ply() > line.setups() ? line.moves().get(line.ply() - 1) : null,
                line.result() == null ? pausedUntil : null,
                endedAt,
                annulled,
                rematch,
                abort,
                line.score().isPresent() ? line.score().getAsDouble() : null,
                scoring != null && line.result() == null && line.resumedAt().contains(scoring.ply()) ? scoring : null);
    }

    Progress withScoring(Scoring next) {
        return withScoring(next, toMove);
    }

    Progress withScoring(Scoring next, List<Seat> waiting) {
        return new Progress(
                status,
                version,
                movedInVersion,
                updatedAt,
                ply,
                waiting,
                result,
                pendingSetup,
                lastMove,
                pausedUntil,
                endedAt,
                annulled,
                rematch,
                abort,
                score,
                next);
    }

    /** The scoring phase, unless play has gone on since. It stays in a match that was aborted in it. */
    @Nullable
    Scoring openScoring() {
        return scoring != null && scoring.resumedIn() == null ? scoring : null;
    }

    public View.Phase phase() {
        if (status != Status.ACTIVE) {
            return View.Phase.OVER;
        }
        if (openScoring() != null) {
            return View.Phase.SCORING;
        }
        return pendingSetup != null || toMove.size() > 1 ? View.Phase.SETUP : View.Phase.PLAY;
    }

    Progress aborted(Abort why) {
        return new Progress(
                Status.ABORTED,
                version,
                movedInVersion,
                updatedAt,
                ply,
                List.of(),
                result,
                pendingSetup,
                lastMove,
                null,
                endedAt,
                annulled,
                rematch,
                why,
                score,
                scoring);
    }

    Progress paused(@Nullable Instant until) {
        return new Progress(
                status,
                version,
                movedInVersion,
                updatedAt,
                ply,
                toMove,
                result,
                pendingSetup,
                lastMove,
                until,
                endedAt,
                annulled,
                rematch,
                abort,
                score,
                scoring);
    }

    Progress asAnnulled() {
        return new Progress(
                status,
                version,
                movedInVersion,
                updatedAt,
                ply,
                toMove,
                result,
                pendingSetup,
                lastMove,
                pausedUntil,
                endedAt,
                true,
                rematch,
                abort,
                score,
                scoring);
    }

    Progress with(@Nullable Rematch next) {
        return new Progress(
                status,
                version,
                movedInVersion,
                updatedAt,
                ply,
                toMove,
                result,
                pendingSetup,
                lastMove,
                pausedUntil,
                endedAt,
                annulled,
                next,
                abort,
                score,
                scoring);
    }
}
