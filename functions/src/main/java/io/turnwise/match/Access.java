package io.turnwise.match;

import static java.util.Objects.requireNonNullElse;

import io.turnwise.auth.Caller;
import io.turnwise.auth.PlayerRef;
import io.turnwise.bot.BotService;
import io.turnwise.platform.Call;
import io.turnwise.platform.ErrorCode;
import io.turnwise.rules.Seat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a caller is to one match.
 *
 * @param seat the seat that they see and act as, or null for a spectator
 * @param bySite whether they hold the key of the match's own site
 */
public record Access(@Nullable Seat seat, boolean bySite) {
    private static final Access SPECTATOR = new Access(null, false);

    /** The viewer follows from the credential: asking for a seat chooses among those it holds, and never widens it. */
    public static Access of(Caller caller, @Nullable Seat asked, MatchHead match) {
        boolean ownSite =
                caller.ownSite().filter(match.settings().site()::equals).isPresent();
        if (ownSite && caller instanceof Caller.SiteServer) {
            if (asked != null && match.side(asked).isBot() && match.status() != Status.FINISHED) {
                throw ErrorCode.FORBIDDEN.because(asked.id() + " is the bot's seat");
            }
            return new Access(asked, true);
        }

        List<Seat> held = List.of();
        boolean invited = match.settings().visibility() == Visibility.PUBLIC;
        if (caller instanceof Caller.MatchToken holder && holder.match().equals(match.id())) {
            held = MatchTokens.check(holder, match).stream().toList();
            invited = true;
        } else if (ownSite && caller instanceof Caller.SignedIn signedIn) {
            held = match.seatsOf(signedIn.player().handle());
        }
        if (held.isEmpty() && !invited) {
            throw Matches.notFound();
        }
        if (asked != null && !held.contains(asked)) {
            throw ErrorCode.FORBIDDEN.because("this credential does not hold the seat " + asked.id());
        }
        if (asked != null || held.isEmpty()) {
            return asked == null ? SPECTATOR : new Access(asked, false);
        }
        // One player may sit on both sides, and is then the seat to move.
        return new Access(
                held.stream()
                        .filter(match.progress().toMove()::contains)
                        .findFirst()
                        .orElse(held.get(0)),
                false);
    }

    /** The seat to act as. */
    public Seat actor() {
        if (seat == null) {
            throw ErrorCode.FORBIDDEN.because(
                    bySite
                            ? "a site key acts as the seat named by ?seat=first or ?seat=second"
                            : "a spectator can only watch");
        }
        return seat;
    }

    /** Whose budget this caller's searches draw on: the player's, else that of the match and its rematches, and none for the site. */
    @Nullable
    String payer(MatchHead match) {
        if (bySite) {
            return null;
        }
        PlayerRef player = match.side(actor()).occupant().player();
        return player == null ? requireNonNullElse(match.settings().series(), match.id()) : player.handle();
    }

    BotService.Requester requester(MatchHead match, Call call) {
        return new BotService.Requester(call, match.settings().site(), payer(match));
    }

    /** As {@link #requester}, for a search that a spectator may ask for too. */
    BotService.Requester reviewer(MatchRequest request, MatchHead match) {
        return bySite || seat != null
                ? requester(match, request.call())
                : new BotService.Requester(
                        request.call(), match.settings().site(), spectatorsPayer(request.caller(), match));
    }

    /** The match's site is billed for the search, so an outsider who may watch may not ask for one. */
    private static String spectatorsPayer(Caller caller, MatchHead match) {
        if (caller instanceof Caller.SignedIn signedIn
                && signedIn.siteId().equals(match.settings().site())) {
            return signedIn.player().handle();
        }
        if (caller instanceof Caller.MatchToken token && token.match().equals(match.id())) {
            return match.id() + "/spectators";
        }
        throw ErrorCode.FORBIDDEN.because("a review needs a credential of the match or of its site");
    }
}
