package io.turnwise.match;

import io.turnwise.rules.Count;
import io.turnwise.rules.Seat;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A match's latest scoring phase. The seats that have yet to accept are those to move. It is kept after a resumption,
 * so that a repeated request is known.
 *
 * @param ply where play stopped
 * @param openedIn the version that began it
 * @param changedIn the version that made {@code dead}
 * @param estimate the score without the stones that we hold dead
 * @param changedBy a seat for each time that it has replaced {@code dead}
 * @param resumedIn the version that resumed play
 */
public record Scoring(
        int ply,
        long openedIn,
        long changedIn,
        List<String> dead,
        double estimate,
        List<Seat> changedBy,
        @Nullable Long resumedIn) {
    /** After so many, two passes end the match with every stone alive. */
    static final int MAX_RESUMPTIONS = 2;

    /** Each change calls the other seat back and counts as a move on the clock, so there must be an end to them. */
    private static final int MAX_CHANGES = 3;

    static Scoring open(int ply, long version, Count estimate) {
        return new Scoring(ply, version, version, estimate.dead(), estimate.score(), List.of(), null);
    }

    /** How often the seat may still replace the set. */
    public int changesLeft(Seat seat) {
        return MAX_CHANGES - Collections.frequency(changedBy, seat);
    }

    double estimatedLead(Seat seat) {
        return seat == Seat.FIRST ? estimate : -estimate;
    }

    Scoring changed(Seat by, List<String> next, long version) {
        List<Seat> seats = Stream.concat(changedBy.stream(), Stream.of(by)).toList();
        return new Scoring(ply, openedIn, version, next, estimate, seats, null);
    }

    Scoring resumed(long version) {
        return new Scoring(ply, openedIn, changedIn, dead, estimate, changedBy, version);
    }

    /** Whether it has been resumed since a request of this version was sent in it. */
    boolean resumedAfter(long version) {
        return resumedIn != null && version >= openedIn && version < resumedIn;
    }
}
