package io.turnwise.sgf;

import static java.util.Objects.requireNonNullElse;

import io.turnwise.rules.Result;
import io.turnwise.rules.Result.Reason;
import io.turnwise.rules.Seat;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How a record says that its game ended: by {@code RE}, and by our own {@code XE} where SGF has no word for why. */
final class ResultProperty {
    static final String RESULT = "RE";
    static final String REASON = "XE";
    private static final Pattern WIN = Pattern.compile("([wb]) ?(?:\\+ ?(.*))?");
    private static final Map<String, Reason> DRAW_REASONS =
            Map.of("adjudication", Reason.ADJUDICATION, "timeout", Reason.TIMEOUT, "forfeit", Reason.FORFEIT);

    private ResultProperty() {}

    /** Makes the root's result the only one on the main line. */
    static void declare(Node root, @Nullable Result result, Style style) {
        for (Node node = root; node != null; node = node.next()) {
            node.set(RESULT, null);
        }
        root.set(REASON, null);
        if (result == null) {
            return;
        }
        Seat winner = result.winner();
        root.set(RESULT, winner == null ? "0" : style.tag(winner) + "+" + letter(result.reason()));
        if (winner == null ? DRAW_REASONS.containsValue(result.reason()) : result.reason() == Reason.ADJUDICATION) {
            root.set(REASON, result.reason().name().toLowerCase(Locale.ROOT));
        }
    }

    private static String letter(Reason reason) {
        return switch (reason) {
            case RESIGNATION -> "R";
            case TIMEOUT -> "T";
            case FORFEIT -> "F";
            default -> "";
        };
    }

    /** The ending that the record declares. Without a reason, a win is a resignation and a draw was agreed. */
    static @Nullable Result declared(Node root, Style style) {
        String text = Header.hoist(root, RESULT);
        String reason = requireNonNullElse(root.text(REASON), "").strip().toLowerCase(Locale.ROOT);
        if (text.equals("0") || text.equals("draw")) {
            return Result.draw(DRAW_REASONS.getOrDefault(reason, Reason.AGREEMENT));
        }
        Matcher win = WIN.matcher(text);
        if (!win.matches()) {
            return null;
        }
        Seat winner = win.group(1).equalsIgnoreCase(style.tag(Seat.FIRST)) ? Seat.FIRST : Seat.SECOND;
        String how = requireNonNullElse(win.group(2), "");
        if (how.startsWith("t")) {
            return Result.win(winner, Reason.TIMEOUT);
        }
        if (how.equals("f") || how.startsWith("forf")) {
            return Result.win(winner, Reason.FORFEIT);
        }
        return Result.win(winner, reason.equals("adjudication") ? Reason.ADJUDICATION : Reason.RESIGNATION);
    }
}
