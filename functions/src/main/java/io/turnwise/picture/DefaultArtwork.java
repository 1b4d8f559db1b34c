package io.turnwise.picture;

import io.turnwise.picture.Artwork.Layout;
import io.turnwise.rules.Cell;
import io.turnwise.rules.Seat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Drawings for a game that brings none, made from its description alone. */
final class DefaultArtwork {
    static final int CELL = 100;

    private static final int LONGEST_LABEL = 3;

    private static final Map<String, String> COLOURS = Map.of(
            "White", "#fbf6ea", "Black", "#34302e", "Red", "#cc3a35", "Blue", "#2a63cf", "Green", "#2e8b4f", "Yellow",
            "#f4d03c", "Gold", "#f2b632", "Silver", "#d5dbe3");

    private DefaultArtwork() {}

    /** The colour that a seat is named after, if both are; else blue and red. */
    static String colour(List<String> seatNames, Seat seat) {
        List<String> names = COLOURS.keySet().containsAll(seatNames) ? seatNames : List.of("Blue", "Red");
        return Objects.requireNonNull(COLOURS.get(names.get(seat.ordinal())));
    }

    /** A chequered tile for each cell. */
    static String field(Layout layout, List<Cell> cells) {
        var dark = new StringBuilder();
        var light = new StringBuilder();
        for (Cell cell : cells) {
            StringBuilder shade = (cell.x() + cell.y()) % 2 == 0 ? dark : light;
            shade.append(Xml.format(
                    "M%d %dh%3$dv%3$dh-%3$dz",
                    layout.x(cell, Seat.FIRST) - CELL / 2, layout.y(cell, Seat.FIRST) - CELL / 2, CELL));
        }
        return Xml.format(
                "<path data-theme=\"dark-cell\" fill=\"#cdbfa5\" d=\"%s\"/>"
                        + "<path data-theme=\"light-cell\" fill=\"#f0e8d6\" d=\"%s\"/>",
                dark, light);
    }

    /** As many of the kind's first letters as tell it from the others; nothing where there is only one kind. */
    static String label(String kind, List<String> kinds) {
        if (kinds.equals(List.of(kind))) {
            return "";
        }
        String text = kind.equals(Artwork.UNKNOWN) ? "?" : abbreviate(kind, kinds);
        return Xml.format(
                "<circle cy=\"-1\" r=\"27\" fill=\"#fff\"/><text y=\"8\" fill=\"#20242c\" font-size=\"%d\""
                        + " font-weight=\"700\" text-anchor=\"middle\">%s</text>",
                text.length() < LONGEST_LABEL ? 28 : 22, Xml.escape(text));
    }

    private static String abbreviate(String kind, List<String> kinds) {
        String initial = kind.substring(0, 1).toUpperCase(Locale.ROOT);
        for (int length = 1; length <= Math.min(LONGEST_LABEL, kind.length()); length++) {
            String prefix = kind.substring(0, length);
            if (kinds.stream().filter(other -> other.startsWith(prefix)).count() == 1) {
                return initial + prefix.substring(1);
            }
        }
        return initial + (kinds.indexOf(kind) + 1);
    }
}
