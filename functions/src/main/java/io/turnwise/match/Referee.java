package io.turnwise.match;

import io.turnwise.bot.BotService;
import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Json;
import io.turnwise.platform.Refusal;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import java.time.Instant;

/**
 * The rules of a match, as pure functions. Each gives the next match, or the very same one for a repeat that changes
 * nothing, or throws a refusal.
 */
final class Referee {
    private Referee() {}

    /** A human's move, judged in the order that the contract fixes. */
    static Match move(Match match, Seat seat, String typed, long version, Instant arrival) {
        if (isRepeat(match, seat, typed, version)) {
            return match;
        }
        requireActive(match);
        requireCurrent(match, seat, version);
        requireTurn(match, seat);
        MatchEdit edit = new MatchEdit(match, arrival).play(seat, typed);
        int ply = Match.latestPly(edit.line(), seat).orElseThrow();
        var latest = new Side.LatestMove(
                version, match.head().progress().ply(), edit.line().moves().get(ply), null);
        return edit.side(seat, side -> side.withLatest(latest)).done();
    }

    /** A bot's move, which becomes the reply to the human's latest. */
    static Match reply(Match match, Seat bot, BotService.Reply reply, Instant now) {
        return new MatchEdit(match, now)
                .play(bot, reply.move())
                .side(
                        bot.other(),
                        side -> side.latest() == null
                                ? side
                                : side.withLatest(side.latest().answered(reply.stats())))
                .done();
    }

    static Match resign(Match match, Seat seat, Instant arrival) {
        Result resignation = Result.win(seat.other(), Result.Reason.RESIGNATION);
        if (resignation.equals(match.line().result())) {
            return match;
        }
        requireActive(match);
        return new MatchEdit(match, arrival).finish(resignation).done();
    }

    static Match abort(Match match, Access access, Instant arrival) {
        boolean bySite = access.bySite();
        if (match.head().status() == Status.ABORTED) {
            return match;
        }
        requireActive(match);
        if (!bySite && match.head().settings().unabortable()) {
            throw ErrorCode.NOT_ALLOWED.because("a seat cannot abort this match; it can resign");
        }
        if (!bySite && match.line().ply() - match.line().setups() >= 2) {
            throw ErrorCode.NOT_ALLOWED.because("both seats have moved, so the match can be resigned but not aborted");
        }
        return match.with(new HeadEdit(match.head(), arrival)
                .abort(access.seat() == null ? Abort.Reason.SITE : Abort.Reason.SEAT, access.seat())
                .done());
    }

    /**
     * Ends a match whose deadline has passed. A seat that never moved does not lose by it, unless it was bound to play
     * and the other seat is not just as late.
     */
    static Match timeOut(Match match, Instant now) {
        MatchHead head = match.head();
        Seat late = head.nextToTimeOut().orElseThrow();
        Scoring scoring = match.scoring();
        // Neither has answered, so the set is still our estimate, and neither is more to blame.
        if (scoring != null && head.deadline(late.other()).equals(head.deadline(late))) {
            return new MatchEdit(match, now).finishByCount(scoring.dead()).done();
        }
        if (Match.latestPly(match.line(), late).isPresent()) {
            return new MatchEdit(match, now)
                    .finish(match.line().timeoutResult(late))
                    .done();
        }
        return head.settings().unabortable() && !head.deadline(late.other()).equals(head.deadline(late))
                ? new MatchEdit(match, now)
                        .finish(Result.win(late.other(), Result.Reason.FORFEIT))
                        .done()
                : match.with(new HeadEdit(head, now)
                        .abort(Abort.Reason.NO_SHOW, null)
                        .done());
    }

    /** Takes a player's id, name and token out of a match. A live one is aborted, unless its time-out is due. */
    static MatchHead erase(MatchHead match, String handle, Instant now) {
        var edit = new HeadEdit(match, now);
        match.seatsOf(handle).forEach(seat -> edit.side(seat, Side::erased));
        edit.progress(progress ->
                progress.rematch() != null && progress.rematch().matchId() == null ? progress.with(null) : progress);
        boolean timedOut = match.timeOutAt().filter(due -> !now.isBefore(due)).isPresent();
        return (match.status() == Status.ACTIVE && !timedOut ? edit.abort(Abort.Reason.ERASURE, null) : edit).done();
    }

    /** Lets a seat that the site has left anonymous give its name, once. */
    static Match name(Match match, Seat seat, String name, Instant arrival) {
        Occupant occupant = match.head().side(seat).occupant();
        if (name.equals(occupant.name())) {
            return match;
        }
        requireActive(match);
        if (!occupant.equals(Occupant.ANONYMOUS)) {
            throw ErrorCode.NOT_ALLOWED.because(seat.id() + " has a player or a name already");
        }
        return match.with(new HeadEdit(match.head(), arrival)
                .side(seat, side -> side.with(new Occupant(null, name, null)))
                .done());
    }

    /** Replaces a seat's token. Nobody can see that in the match, so its version stays. */
    static Match replaceToken(Match match, Seat seat) {
        return match.with(match.head().with(seat, match.head().side(seat).withNewToken()));
    }

    static void requireActive(Match match) {
        if (match.head().status() != Status.ACTIVE) {
            throw ErrorCode.MATCH_OVER.because(
                    "the match is " + Json.name(match.head().status()));
        }
    }

    static void requireTurn(Match match, Seat seat) {
        if (match.line().phase() == View.Phase.SCORING) {
            throw ErrorCode.NOT_YOUR_TURN.because("play has stopped for scoring: accept the dead stones, or resume it");
        }
        if (!match.line().toMove().contains(seat)) {
            throw ErrorCode.NOT_YOUR_TURN.because("it is " + seat.other().id() + "'s turn");
        }
    }

    /** Only moves and take-backs make a version stale, and the other seat's set-up does not count against one's own. */
    static void requireCurrent(Match match, Seat seat, long version) {
        Progress progress = match.head().progress();
        boolean yetToSetUp =
                match.line().phase() == View.Phase.SETUP && progress.toMove().contains(seat);
        if (version > progress.version() || (version < progress.movedInVersion() && !yetToSetUp)) {
            throw stale(version, match.head());
        }
    }

    static Refusal stale(long sent, MatchHead match) {
        return ErrorCode.STALE_VERSION
                .because("version " + sent + " was sent, but the match is at version " + match.version())
                .with("version", match.version());
    }

    private static boolean isRepeat(Match match, Seat seat, String typed, long version) {
        Side.LatestMove latest = match.head().side(seat).latest();
        if (latest == null || latest.version() != version) {
            return false;
        }
        try {
            return match.line()
                    .upTo(latest.ply())
                    .play(seat, typed)
                    .moves()
                    .get(latest.ply())
                    .equals(latest.move());
        } catch (IllegalMoveException anotherText) {
            return false;
        }
    }
}
