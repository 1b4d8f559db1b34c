package io.turnwise.match;

import io.turnwise.rules.Line;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import java.time.Instant;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The next version of a match in the making. It keeps the clocks, the offers and the summary in step with the line. */
final class MatchEdit {
    private final Match before;
    private final HeadEdit head;
    private final @Nullable Clock clock;
    private Line line;

    MatchEdit(Match match, Instant at) {
        before = match;
        head = new HeadEdit(match.head(), at);
        clock = match.head().settings().clock();
        line = match.line();
    }

    /** The first version of a match. */
    static Match create(MatchSettings settings, Function<Seat, Occupant> occupants, Line line, Instant now) {
        Function<Seat, Side> side = seat -> Side.of(
                occupants.apply(seat),
                settings.clock(),
                Match.latestPly(line, seat).isPresent());
        var head = new MatchHead(
                settings, side.apply(Seat.FIRST), side.apply(Seat.SECOND), Progress.start(line, now), List.of());
        return new Match(head, line, MoveTimes.NONE);
    }

    long version() {
        return head.version();
    }

    Line line() {
        return line;
    }

    MatchEdit play(Seat seat, String move) {
        line = ScoringPhase.afterPasses(line.play(seat, move));
        // A draw offer stands until the other seat has had its turn to answer.
        head.follow(line, true)
                .withdrawOffers(
                        offer -> offer.seat() != seat || offer.type() != Offer.Type.DRAW || line.result() != null);
        return clock == null ? this : side(seat, side -> side.afterMove(clock));
    }

    MatchEdit takeBack(int toPly, ClockLog log) {
        for (Seat seat : Seat.values()) {
            int[] withdrawn = IntStream.range(toPly, line.ply())
                    .filter(ply -> line.mover(ply) == seat)
                    .toArray();
            side(seat, side -> withdrawn.length > 0 ? side.withLatest(null) : side);
            if (clock != null) {
                long[] secondsLeft = IntStream.of(withdrawn)
                        .mapToObj(log::secondsLeft)
                        .flatMapToLong(OptionalLong::stream)
                        .toArray();
                side(seat, side -> side.withTime(left -> clock.afterTakeback(left, secondsLeft)));
            }
        }
        line = line.upTo(toPly);
        // A match that began from a record may have gone on past two passes without a resumption.
        line = line.isStopped() ? line.resume() : line;
        head.follow(line, true).withdrawOffers(offer -> true);
        return this;
    }

    /** Ends the match without a move. A set-up that was still pending is dropped. */
    MatchEdit finish(Result result) {
        return finish((line.phase() == View.Phase.SETUP ? line.upTo(0) : line).end(result));
    }

    MatchEdit finishByCount(List<String> dead) {
        return finish(line.withDead(dead));
    }

    private MatchEdit finish(Line ended) {
        line = ended;
        head.follow(line, false).withdrawOffers(offer -> true);
        return this;
    }

    /** An answer in the scoring phase is a move as far as these seats' clocks go. */
    MatchEdit answered(List<Seat> seats) {
        seats.forEach(seat -> side(seat, side -> clock == null ? side : side.afterMove(clock)));
        return this;
    }

    /** Leaves the scoring phase waiting for one seat. */
    MatchEdit awaiting(Seat seat, Scoring scoring) {
        head.progress(progress -> progress.withScoring(scoring, List.of(seat)));
        return this;
    }

    MatchEdit resume(Scoring closed) {
        line = line.resume();
        head.follow(line, true).progress(progress -> progress.withScoring(closed));
        return this;
    }

    MatchEdit offer(Offer offer) {
        head.offer(offer);
        return this;
    }

    MatchEdit side(Seat seat, UnaryOperator<Side> change) {
        head.side(seat, change);
        return this;
    }

    Match done() {
        MatchHead next = head.done();
        int grown = next.progress().ply() - before.head().progress().ply();
        return new Match(next, line, before.times().resized(grown, head.now()));
    }
}
