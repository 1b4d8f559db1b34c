package io.turnwise.match;

import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Json;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.TypedText;
import java.time.Instant;
import java.util.function.BooleanSupplier;

/** The rules of draw and take-back offers, as pure functions in the manner of {@link Referee}. */
final class Offers {
    private Offers() {}

    /**
     * Makes an offer. A bot answers in the same step: it grants any take-back.
     *
     * @param botAgreesToDraw asked only if a bot is offered a draw
     */
    static Match make(
            Match match, Seat seat, Offer.Type type, long version, Instant arrival, BooleanSupplier botAgreesToDraw) {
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
        if (!match.head().side(seat.other()).isBot()) {
            return edit.offer(offer).done();
        }
        boolean granted = type == Offer.Type.TAKEBACK || botAgreesToDraw.getAsBoolean();
        return close(edit, offer, granted ? Offer.State.ACCEPTED : Offer.State.DECLINED);
    }

    /** Accepts or declines the other seat's offer. */
    static Match answer(Match match, Seat seat, String offerId, Offer.State answer, Instant arrival) {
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
        return close(new MatchEdit(match, arrival), offer, answer);
    }

    private static Match close(MatchEdit edit, Offer offer, Offer.State answer) {
        edit.offer(offer.closed(answer));
        if (answer == Offer.State.DECLINED) {
            return edit.done();
        }
        Integer toPly = offer.toPly();
        return (toPly == null ? edit.finish(Result.draw(Result.Reason.AGREEMENT)) : edit.takeBack(toPly)).done();
    }

    private static int takebackPly(Match match, Seat seat) {
        if (match.head().settings().rated() || match.line().game() instanceof HiddenGame) {
            throw ErrorCode.NOT_ALLOWED.because("there are no take-backs in a rated match or a hidden game");
        }
        return Match.latestPly(match.line(), seat)
                .orElseThrow(() -> ErrorCode.NOT_ALLOWED.because(seat.id() + " has no move to take back"));
    }
}
