package io.turnwise.match;

import static java.util.Objects.requireNonNull;

import io.turnwise.platform.ErrorCode;
import io.turnwise.rules.Count;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import java.time.Instant;
import java.util.List;

/** The rules by which the seats agree on the dead stones, as pure functions in the manner of {@link Referee}. */
public final class ScoringPhase {
    private ScoringPhase() {}

    /** A match's line once it has changed: passes open the phase, until the resumptions are used up. */
    static Line afterPasses(Line line) {
        return line.isStopped() && line.resumptions() < Scoring.MAX_RESUMPTIONS ? line.beginScoring() : line;
    }

    /** Puts our estimate into the version that stopped play. */
    static Match open(Match match, Count estimate) {
        MatchHead head = match.head();
        return match.with(
                head.with(head.progress().withScoring(Scoring.open(match.line().ply(), head.version(), estimate))));
    }

    /** Accepts a set, which replaces the one shown if it differs. */
    static Match accept(Match match, Seat seat, List<String> typed, long version, Instant arrival) {
        if (isRepeatAfterTheEnd(match, typed, version)) {
            return match;
        }
        Scoring scoring = requireOpen(match, version);
        List<String> dead = count(match.line(), typed).dead();
        List<Seat> waiting = match.head().progress().toMove();
        if (dead.equals(scoring.dead())) {
            if (!waiting.contains(seat)) {
                return match;
            }
            MatchEdit edit = new MatchEdit(match, arrival).answered(List.of(seat));
            return (waiting.size() == 1 ? edit.finishByCount(dead) : edit.awaiting(seat.other(), scoring)).done();
        }
        if (version < scoring.changedIn()) {
            throw Referee.stale(version, match.head());
        }
        if (scoring.changesLeft(seat) == 0) {
            throw ErrorCode.NOT_ALLOWED.because(
                    seat.id() + " has changed the dead stones too often; accept those shown, or resume play");
        }
        // The other seat's answer may be on its way, and now stale, so it too gets its time as after a move.
        MatchEdit edit = new MatchEdit(match, arrival).answered(waiting);
        return edit.awaiting(seat.other(), scoring.changed(seat, dead, edit.version()))
                .done();
    }

    /** A change to the set does not make the version stale, or a seat could keep the other from resuming. */
    static Match resume(Match match, long version, Instant arrival) {
        Scoring latest = match.head().progress().scoring();
        if (latest != null && latest.resumedAfter(version)) {
            return match;
        }
        Scoring scoring = requireOpen(match, version);
        MatchEdit edit =
                new MatchEdit(match, arrival).answered(match.head().progress().toMove());
        return edit.resume(scoring.resumed(edit.version())).done();
    }

    /** A bot accepts a set that is no worse for it than our estimate, and otherwise resumes play. */
    static Match answerAsBot(Match match, Seat bot, Instant now) {
        Scoring scoring = requireNonNull(match.scoring());
        long version = match.head().version();
        return match.line().count(scoring.dead()).lead(bot) >= scoring.estimatedLead(bot)
                ? accept(match, bot, scoring.dead(), version, now)
                : resume(match, version, now);
    }

    /** The line's count without the stones that a request names. */
    public static Count count(Line line, List<String> typed) {
        try {
            return line.count(typed);
        } catch (IllegalArgumentException noStone) {
            throw ErrorCode.INVALID_REQUEST.because("in dead, " + noStone.getMessage());
        }
    }

    /** Whether this very set has ended the phase: by finishing the match, or by being answered with a resumption. */
    private static boolean isRepeatAfterTheEnd(Match match, List<String> typed, long version) {
        Count counted = match.line().counted();
        if (counted != null) {
            return counted.dead().equals(count(match.line(), typed).dead());
        }
        Scoring latest = match.head().progress().scoring();
        return latest != null
                && latest.resumedAfter(version)
                && version < latest.changedIn()
                && latest.dead()
                        .equals(count(match.line().upTo(latest.ply()), typed).dead());
    }

    private static Scoring requireOpen(Match match, long version) {
        Referee.requireActive(match);
        if (version > match.head().version()
                || version < match.head().progress().movedInVersion()) {
            throw Referee.stale(version, match.head());
        }
        Scoring scoring = match.scoring();
        if (scoring == null) {
            throw ErrorCode.NOT_ALLOWED.because("the match is not in the phase scoring, which two passes open in Go");
        }
        return scoring;
    }
}
