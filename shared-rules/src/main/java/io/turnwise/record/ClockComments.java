package io.turnwise.record;

import static java.util.Objects.requireNonNullElse;

import io.turnwise.rules.Seat;
import io.turnwise.sgf.Node;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The time left after a move: {@code [%clk 0:03:00]} in a PGN comment, and {@code WL} or {@code BL} in SGF. */
final class ClockComments {
    private static final String COMMAND = "[%clk ";
    private static final int LONGEST_TIME = "9999:59:59".length();
    private static final Pattern SECONDS = Pattern.compile("(\\d{1,9})(\\.\\d{1,6})?");

    private ClockComments() {}

    /** Notes the whole seconds that a comment gives. It scans by hand, as online games have one at every move. */
    static void note(Node node, Seat mover, String comment) {
        int command = comment.indexOf(COMMAND);
        if (command < 0) {
            return;
        }
        int from = command + COMMAND.length();
        long seconds = 0;
        long part = 0;
        int colons = 0;
        for (int at = from; at < Math.min(comment.length(), from + LONGEST_TIME); at++) {
            char letter = comment.charAt(at);
            if (letter == ':') {
                seconds = 60 * (seconds + part);
                part = 0;
                colons++;
            } else if (Words.isDigit(letter)) {
                part = 10 * part + (letter - '0');
            } else {
                break;
            }
        }
        if (colons == 2) {
            node.addText(property(mover), Long.toString(seconds + part));
        }
    }

    /** The command for the time that was noted; empty if none was, or the comment already has one. */
    static String command(Node node, Seat mover) {
        if (Comments.get(node, Comments.AFTER).contains(COMMAND)) {
            return "";
        }
        Matcher noted = SECONDS.matcher(Comments.get(node, property(mover)));
        if (!noted.matches()) {
            return "";
        }
        int seconds = Integer.parseInt(noted.group(1));
        String fraction = requireNonNullElse(noted.group(2), "");
        return String.format(
                Locale.ROOT, "%s%d:%02d:%02d%s]", COMMAND, seconds / 3600, seconds / 60 % 60, seconds % 60, fraction);
    }

    private static String property(Seat mover) {
        return mover == Seat.FIRST ? "WL" : "BL";
    }
}
