package io.turnwise.match;

import io.turnwise.rules.Line;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far a match has come. The ply, the seats to move and the result follow from its SGF, and are repeated here so that
 * lists, clocks and events need no replay.
 *
 * @param movedInVersion the version that the latest move or take-back made
 * @param pendingSetup the set-up that waits for the other seat's, and so is not yet in the SGF
 */
public record Progress(
        Status status,
        long version,
        long movedInVersion,
        Instant updatedAt,
        int ply,
        List<Seat> toMove,
        @Nullable Result result,
        @Nullable PendingSetup pendingSetup) {
    /** One seat's secret set-up. */
    public record PendingSetup(Seat seat, String move) {}

    static Progress of(Line line, long version, long movedInVersion, Instant now) {
        boolean pending = line.phase() == View.Phase.SETUP && line.ply() > 0;
        return new Progress(
                line.result() == null ? Status.ACTIVE : Status.FINISHED,
                version,
                movedInVersion,
                now,
                pending ? 0 : line.ply(),
                line.toMove(),
                line.result(),
                pending ? new PendingSetup(line.mover(0), line.moves().get(0)) : null);
    }

    /** The same, a version later. */
    Progress next(Instant now) {
        return new Progress(status, version + 1, movedInVersion, now, ply, toMove, result, pendingSetup);
    }

    Progress aborted() {
        return new Progress(Status.ABORTED, version, movedInVersion, updatedAt, ply, List.of(), result, pendingSetup);
    }
}
