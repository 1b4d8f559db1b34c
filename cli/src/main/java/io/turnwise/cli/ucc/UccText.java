package io.turnwise.cli.ucc;

import static java.util.Objects.requireNonNullElse;

import io.turnwise.games.stratego.Kinds;
import io.turnwise.rules.Combat;
import io.turnwise.rules.Grid;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Turn;
import io.turnwise.rules.TypedText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The texts of the UCC 2012 protocol. Its square {@code x y} is our cell {@code 10 * y + x}. */
final class UccText {
    static final Grid GRID = new Grid(10, 10);

    /** By kind. */
    private static final String PIECES = "123456789sBF";

    private static final Pattern REPORT = Pattern.compile(
            "(\\d) (\\d) (UP|DOWN|LEFT|RIGHT)(?: (\\d))? (?:OK|(KILLS|DIES|BOTHDIE) ([1-9s]) ([1-9sBF]))");

    private UccText() {}

    /** The four lines of a set-up, by rising rank. */
    static List<String> setup(Seat seat, String setup) {
        var rows = new ArrayList<String>();
        for (String row : setup.substring(setup.indexOf(':') + 1).split("/", -1)) {
            var pieces = new StringBuilder();
            row.chars().forEach(letter -> pieces.append(PIECES.charAt(Kinds.LETTERS.indexOf(letter))));
            rows.add(seat == Seat.FIRST ? rows.size() : 0, pieces.toString());
        }
        return rows;
    }

    static String move(String move) {
        int from = GRID.from(move);
        int right = GRID.to(move) % 10 - from % 10;
        int down = GRID.to(move) / 10 - from / 10;
        String direction = right > 0 ? "RIGHT" : right < 0 ? "LEFT" : down > 0 ? "DOWN" : "UP";
        int distance = Math.abs(right + down);
        return from % 10 + " " + from / 10 + " " + direction + (distance > 1 ? " " + distance : "");
    }

    /** Whether the manager's line tells that the game is over. */
    static boolean ends(String line) {
        return Stream.of("QUIT", "VICTORY", "ILLEGAL", "SURRENDER").anyMatch(line::contains);
    }

    /**
     * Reads a move with its outcome.
     *
     * @throws IllegalArgumentException if the line is none
     */
    static Turn turn(Seat mover, String line) {
        Matcher report = REPORT.matcher(TypedText.tidy(line));
        if (!report.matches()) {
            throw new IllegalArgumentException(TypedText.quote(line) + " is not a move with its outcome");
        }
        int from = Integer.parseInt(report.group(2) + report.group(1));
        int distance = Integer.parseInt(requireNonNullElse(report.group(4), "1"));
        int to = switch (report.group(3)) {
            case "RIGHT" -> GRID.step(from, distance, 0);
            case "LEFT" -> GRID.step(from, -distance, 0);
            case "DOWN" -> GRID.step(from, 0, distance);
            default -> GRID.step(from, 0, -distance);
        };
        if (to == Grid.NO_SQUARE || to == from) {
            throw new IllegalArgumentException(TypedText.quote(line) + " leads to no other square of the board");
        }
        return new Turn(mover, GRID.moveText(from, to), combat(report));
    }

    private static @Nullable Combat combat(Matcher report) {
        if (report.group(5) == null) {
            return null;
        }
        Combat.Outcome outcome = switch (report.group(5)) {
            case "KILLS" -> Combat.Outcome.WON;
            case "DIES" -> Combat.Outcome.LOST;
            default -> Combat.Outcome.TIED;
        };
        return new Combat(PIECES.indexOf(report.group(6)), PIECES.indexOf(report.group(7)), outcome);
    }
}
