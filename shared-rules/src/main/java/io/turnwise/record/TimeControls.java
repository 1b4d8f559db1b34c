package io.turnwise.record;

import static java.util.Objects.requireNonNullElse;

import io.turnwise.sgf.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** PGN's {@code TimeControl} and SGF's {@code TM} and {@code OT}, as far as each can say what the other does. */
final class TimeControls {
    /** Our tag for what {@code TimeControl} has no form for, such as byo-yomi. */
    static final String OVERTIME = "Overtime";

    private static final String SECONDS = "(\\d{1,9}(?:\\.\\d{1,6})?)";
    private static final Pattern MAIN_TIME = Pattern.compile(SECONDS + "(?:\\+" + SECONDS + ")?");
    private static final Pattern ONE_MOVE = Pattern.compile("1/" + SECONDS);
    private static final Pattern FISCHER = Pattern.compile(SECONDS + " fischer");
    private static final Pattern PER_MOVE = Pattern.compile(SECONDS + " per move");

    private TimeControls() {}

    static void toSgf(String control, Node root) {
        Matcher main = MAIN_TIME.matcher(control);
        Matcher oneMove = ONE_MOVE.matcher(control);
        if (main.matches()) {
            root.set("TM", main.group(1));
            root.set("OT", main.group(2) == null ? null : main.group(2) + " fischer");
        } else if (oneMove.matches()) {
            root.set("TM", "0");
            root.set("OT", oneMove.group(1) + " per move");
        }
    }

    static List<Tag> toPgn(Node root) {
        String main = requireNonNullElse(root.text("TM"), "");
        String overtime = requireNonNullElse(root.text("OT"), "");
        Matcher fischer = FISCHER.matcher(overtime);
        Matcher perMove = PER_MOVE.matcher(overtime);
        if (perMove.matches() && main.equals("0")) {
            return List.of(new Tag("TimeControl", "1/" + perMove.group(1)));
        }
        var tags = new ArrayList<Tag>();
        if (main.matches(SECONDS)) {
            if (fischer.matches()) {
                return List.of(new Tag("TimeControl", main + "+" + fischer.group(1)));
            }
            tags.add(new Tag("TimeControl", main));
        }
        if (!overtime.isBlank()) {
            tags.add(new Tag(OVERTIME, overtime));
        }
        return tags;
    }
}
