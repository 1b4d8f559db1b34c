package io.turnwise.match;

import io.turnwise.auth.Caller;
import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Secrets;
import io.turnwise.rules.Seat;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Seat and spectator tokens. A token is signed with its match's own secret, so the one read that a move needs also
 * checks its credential.
 */
public final class MatchTokens {

    private static final String SPECTATOR = "spectator";

    private MatchTokens() {}

    /** The seat of a good token of this match, or none for a spectator's. */
    public static Optional<Seat> check(Caller.MatchToken holder, MatchHead match) {
        Optional<Seat> seat = Stream.of(Seat.values())
                .filter(candidate -> holder.token().contains("_" + candidate.id() + "_"))
                .findFirst();
        if (!Secrets.same(holder.token(), current(match, seat.orElse(null)))) {
            throw ErrorCode.UNAUTHORIZED.because("this token is wrong, or has been replaced");
        }
        return seat;
    }

    /** The token that works now for a seat, or without one for a spectator. */
    public static String current(MatchHead match, @Nullable Seat seat) {
        return seat == null
                ? token(match, SPECTATOR, 0)
                : token(match, seat.id(), match.side(seat).tokenEpoch());
    }

    /** The token that a seat had when the match was created. It does not work once it has been replaced. */
    public static String original(MatchHead match, Seat seat) {
        return token(match, seat.id(), 0);
    }

    private static String token(MatchHead match, String holder, int epoch) {
        String claim = "twm_" + match.id() + "_" + holder;
        return claim + "_" + Secrets.sign(match.settings().secret(), claim + "_" + epoch);
    }
}
