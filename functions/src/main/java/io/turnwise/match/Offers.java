package io.turnwise.match;

import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Json;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.TypedText;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Predicate;

/** The rules of draw and take-back offers, as pure functions in the manner of {@link Referee}. */
final class Offers {
    private Offers() {}

    /**
     * Makes an offer. A bot answers in the same step: it grants any take-back. A draw offer that meets the other seat's
     * is an agreement.
     *
     * @param botAgreesToDraw asked only if a bot is offered a draw
     */
    static Match make(
            Match match,
            Seat seat,
            Offer.Type type,
            long version,
            Instant arrival,
            ClockLog log,
            Predicate<Match> botAgreesToDraw) {
        boolean repeat = match.head().offers().stream()
                .anyMatch(offer ->
                        offer.seat() == seat && offer.type() == type && (offer.isOpen() || offer.version() == version));
        if (repeat) {
            return match;
        }
        Referee.requireActive(match);
        Referee.requireCurrent(match, seat, version);
        var edit = new MatchEdit(match, arrival);
        Integer toPly = type == Offer.Type.TAKEBACK ? takebackPly(match, seat) : null;
        var offer = new Offer(Long.toString(edit.version()), type, seat, version, toPly, Offer.State.OPEN);
        if (match.head().side(seat.other()).isBot()) {
            boolean granted = type == Offer.Type.TAKEBACK || botAgreesToDraw.test(match);
            return close(edit, offer, granted ? Offer.State.ACCEPTED : Offer.State.DECLINED, log);
        }
        Optional<Offer> met = openDrawOffer(match, seat.other()).filter(theirs -> type == Offer.Type.DRAW);
        return met.isPresent()
                ? close(edit.offer(met.get().closed(Offer.State.ACCEPTED)), offer, Offer.State.ACCEPTED, log)
                : edit.offer(offer).done();
    }

    /** The draw offer that goes with a move. It also meets an offer that was open when the move was made. */
    static Match drawWithMove(
            Match before, Match moved, Seat seat, Instant arrival, ClockLog log, Predicate<Match> botAgreesToDraw) {
        if (moved.equals(before) || moved.head().status() != Status.ACTIVE) {
            return moved;
        }
        return openDrawOffer(before, seat.other())
                .map(theirs -> close(new MatchEdit(moved, arrival), theirs, Offer.State.ACCEPTED, log))
                .orElseGet(() ->
                        make(moved, seat, Offer.Type.DRAW, moved.head().version(), arrival, log, botAgreesToDraw));
    }

    /** Accepts or declines the other seat's offer. */
    static Match answer(Match match, Seat seat, String offerId, Offer.State answer, Instant arrival, ClockLog log) {
        Offer offer = match.head().offers().stream()
                .filter(candidate -> candidate.id().equals(offerId))
                .findFirst()
                .orElseThrow(() -> ErrorCode.NOT_FOUND.because("the match has no offer " + TypedText.quote(offerId)));
        if (offer.seat() == seat) {
            throw ErrorCode.NOT_ALLOWED.because("an offer is answered by the other seat");
        }
        if (offer.state() == answer) {
            return match;
        }
        Referee.requireActive(match);
        if (!offer.isOpen()) {
            throw ErrorCode.NOT_ALLOWED.because("the offer has been " + Json.name(offer.state()));
        }
        return close(new MatchEdit(match, arrival), offer, answer, log);
    }

    private static Optional<Offer> openDrawOffer(Match match, Seat seat) {
        return match.head().offers().stream()
                .filter(offer -> offer.isOpen() && offer.seat() == seat && offer.type() == Offer.Type.DRAW)
                .findFirst();
    }

    private static Match close(MatchEdit edit, Offer offer, Offer.State answer, ClockLog log) {
        edit.offer(offer.closed(answer));
        if (answer == Offer.State.DECLINED) {
            return edit.done();
        }
        Integer toPly = offer.toPly();
        return (toPly == null ? edit.finish(Result.draw(Result.Reason.AGREEMENT)) : edit.takeBack(toPly, log)).done();
    }

    private static int takebackPly(Match match, Seat seat) {
        if (match.head().settings().rated() || match.line().game() instanceof HiddenGame) {
            throw ErrorCode.NOT_ALLOWED.because("there are no take-backs in a rated match or a hidden game");
        }
        return Match.latestPly(match.line(), seat)
                .orElseThrow(() -> ErrorCode.NOT_ALLOWED.because(seat.id() + " has no move to take back"));
    }
}
