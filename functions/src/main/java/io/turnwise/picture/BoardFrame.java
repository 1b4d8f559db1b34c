package io.turnwise.picture;

import io.turnwise.picture.Artwork.Layout;
import io.turnwise.rules.Cell;
import io.turnwise.rules.Seat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The rim of a board, which carries the names of its files and ranks.
 *
 * @param stones whether it is a Go board's, which is bare wood with capitals on every side
 */
record BoardFrame(Layout layout, int margin, List<Cell> cells, String colour, boolean stones) {
    private static final int LEAST_MARGIN = 30;

    private static final Pattern FILE_AND_RANK = Pattern.compile("([a-z])([0-9]{1,2})");

    /** A wide board is shown smaller, so its frame has to grow for the coordinates to stay legible. */
    static int marginFor(int boardWidth, boolean stones) {
        // A point is far harder to find than a square, so its coordinates are larger.
        return stones ? 25 + boardWidth / 42 : Math.max(LEAST_MARGIN, boardWidth / 34);
    }

    /** The whole board: the frame, and inside it the field, which is turned for the second seat. */
    String around(String field, Seat bottom) {
        String turned =
                Xml.format("<g transform=\"matrix(-1 0 0 -1 %d %d)\">%s</g>", layout.width(), layout.height(), field);
        return Xml.format(
                        "<rect data-theme=\"frame\" width=\"%d\" height=\"%d\" rx=\"14\" fill=\"%s\"/>",
                        layout.width(), layout.height(), Xml.escape(colour))
                + (bottom == Seat.FIRST ? field : turned)
                + coordinates(bottom);
    }

    /** Empty unless the cells are named as in chess. */
    private String coordinates(Seat bottom) {
        Map<Integer, String> files = new TreeMap<>();
        Map<Integer, String> ranks = new TreeMap<>();
        for (Cell cell : cells) {
            Matcher name = FILE_AND_RANK.matcher(cell.id());
            if (!name.matches()
                    || !agrees(files, layout.x(cell, bottom), name.group(1))
                    || !agrees(ranks, layout.y(cell, bottom), name.group(2))) {
                return "";
            }
        }
        var out = new StringBuilder(Xml.format(
                "<g data-theme=\"coordinates\" fill=\"%s\" opacity=\".75\" font-size=\"%d\" font-weight=\"600\""
                        + " text-anchor=\"middle\">",
                stones ? "#2b1c08" : "#fff",
                stones ? margin * 3 / 5 : Math.min(margin * 3 / 5, 8 + layout.width() / 70)));
        files.forEach((x, file) -> out.append(label(x, layout.height() - margin / 2, file)));
        ranks.forEach((y, rank) -> out.append(label(margin / 2, y, rank)));
        if (stones) {
            files.forEach((x, file) -> out.append(label(x, margin / 2, file)));
            ranks.forEach((y, rank) -> out.append(label(layout.width() - margin / 2, y, rank)));
        }
        return out.append("</g>").toString();
    }

    private static boolean agrees(Map<Integer, String> names, int place, String name) {
        return names.computeIfAbsent(place, unnamed -> name).equals(name);
    }

    private String label(int x, int y, String text) {
        return Xml.format(
                "<text x=\"%d\" y=\"%d\">%s</text>", x, y + margin / 5, stones ? text.toUpperCase(Locale.ROOT) : text);
    }
}
