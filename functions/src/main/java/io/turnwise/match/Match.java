package io.turnwise.match;

import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import io.turnwise.rules.Viewer;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A match with its moves replayed.
 *
 * @param line the line in play, with any pending set-up
 */
public record Match(MatchHead head, Line line, MoveTimes times) {
    Match with(MatchHead next) {
        return new Match(next, line, times);
    }

    /** The line as the SGF and the history hold it: a set-up enters them only together with the other seat's. */
    Line recorded() {
        return line.phase() == View.Phase.SETUP ? line.upTo(0) : line;
    }

    /** Whether this is a hidden game that has not been opened to all by finishing. */
    public boolean hasSecrets() {
        return line.game() instanceof HiddenGame && head.status() != Status.FINISHED;
    }

    /** The match as it stands, for a seat or, without one, for a spectator. */
    public LineView view(@Nullable Seat seat) {
        View view = line.view(viewer(seat));
        boolean aborted = head.status() == Status.ABORTED;
        var shown = new View(
                aborted ? View.Phase.OVER : view.phase(),
                head.progress().toMove(),
                view.position(),
                view.board(),
                view.inHand(),
                view.captured(),
                aborted ? List.of() : view.legalMoves(),
                view.result(),
                view.history().subList(0, head.progress().ply()));
        Scoring scoring = scoring();
        return new LineView(line, viewer(seat), shown, scoring == null ? line.counted() : line.count(scoring.dead()));
    }

    /** The scoring phase, if the match is in it. */
    public @Nullable Scoring scoring() {
        return head.status() == Status.ACTIVE ? head.progress().openScoring() : null;
    }

    /** How often play may yet be resumed, in a live match that passes have stopped at least once. */
    public OptionalInt resumptionsLeft() {
        return head.status() == Status.ACTIVE && (line.isStopped() || line.resumptions() > 0)
                ? OptionalInt.of(Math.max(0, Scoring.MAX_RESUMPTIONS - line.resumptions()))
                : OptionalInt.empty();
    }

    /** The match as it stood at a ply, up to the present one. */
    public LineView view(@Nullable Seat seat, int ply) {
        return ply == head.progress().ply() ? view(seat) : new LineView(line.upTo(ply), viewer(seat));
    }

    private Viewer viewer(@Nullable Seat seat) {
        if (!hasSecrets()) {
            return Viewer.REFEREE;
        }
        return seat == null ? Viewer.SPECTATOR : Viewer.of(seat);
    }

    /** The ply of the seat's latest move in the line. */
    static OptionalInt latestPly(Line line, Seat seat) {
        return IntStream.iterate(line.ply() - 1, ply -> ply >= 0, ply -> ply - 1)
                .filter(ply -> line.mover(ply) == seat)
                .findFirst();
    }
}
