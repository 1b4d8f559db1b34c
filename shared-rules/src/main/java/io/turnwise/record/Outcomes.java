package io.turnwise.record;

import io.turnwise.rules.Result;
import io.turnwise.rules.Result.Reason;
import io.turnwise.rules.Seat;
import io.turnwise.rules.TypedText;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How PGN says who won, by a result such as {@code 1-0}, and why, by the tag {@code Termination}. */
final class Outcomes {
    static final String FIRST_WON = "1-0";
    static final String SECOND_WON = "0-1";
    static final String DRAWN = "1/2-1/2";
    static final String UNKNOWN = "*";

    // Some sites write a sentence that begins with the winner's name, so only its end is trusted.
    private static final Pattern ON_TIME =
            Pattern.compile("time|.*(time forfeit|on time|timeout( vs insufficient material)?)");
    private static final Pattern BY_FORFEIT = Pattern.compile(".*(abandoned|forfeit|rules infraction)");

    private Outcomes() {}

    /** The standard spelling of a result that has plain characters and no spaces; null if it is none. */
    static @Nullable String marker(String text, Dialect dialect) {
        return switch (text) {
            case FIRST_WON, "1:0" -> FIRST_WON;
            case SECOND_WON, "0:1" -> SECOND_WON;
            case DRAWN, "1/2:1/2", "1/2", "0.5-0.5" -> DRAWN;
            case UNKNOWN -> UNKNOWN;
            default -> dialect.otherResults().get(text);
        };
    }

    static String marker(@Nullable Result result) {
        if (result == null) {
            return UNKNOWN;
        }
        return result.winner() == null ? DRAWN : result.winner() == Seat.FIRST ? FIRST_WON : SECOND_WON;
    }

    /** Unless the termination says otherwise, a win is a resignation and a draw was agreed. */
    static @Nullable Result result(String marker, String termination) {
        return switch (marker) {
            case FIRST_WON -> Result.win(Seat.FIRST, reason(termination, Reason.RESIGNATION));
            case SECOND_WON -> Result.win(Seat.SECOND, reason(termination, Reason.RESIGNATION));
            case DRAWN -> Result.draw(reason(termination, Reason.AGREEMENT));
            default -> null;
        };
    }

    private static Reason reason(String termination, Reason otherwise) {
        String text = TypedText.tidy(termination).toLowerCase(Locale.ROOT);
        if (ON_TIME.matcher(text).matches()) {
            return Reason.TIMEOUT;
        }
        if (BY_FORFEIT.matcher(text).matches()) {
            return Reason.FORFEIT;
        }
        return text.endsWith("adjudication") ? Reason.ADJUDICATION : otherwise;
    }

    /** The standard's word for how a game ended. */
    static String termination(Result result) {
        return switch (result.reason()) {
            case TIMEOUT -> "time forfeit";
            case FORFEIT -> "abandoned";
            case ADJUDICATION -> "adjudication";
            default -> "normal";
        };
    }
}
