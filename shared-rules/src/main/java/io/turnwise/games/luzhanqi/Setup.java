package io.turnwise.games.luzhanqi;

import static io.turnwise.games.luzhanqi.Terrain.GRID;

import io.turnwise.rules.Grid;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Seat;
import io.turnwise.rules.TypedText;
import java.util.Arrays;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * One side's opening arrangement.
 *
 * @param zone a letter or {@link Grid#EMPTY} for each point, from the side's back rank forward and from file a to e
 */
record Setup(String zone) {
    static final int POINTS = 30;

    private static final String PREFIX = "setup:";
    private static final int RANKS = 6;

    /** Reads a set-up as typed. A refusal never quotes it, so that it cannot reach a log. */
    static Setup parse(Seat seat, String typed) {
        String text = TypedText.tidy(typed).replace(" ", "");
        if (!text.regionMatches(true, 0, PREFIX, 0, PREFIX.length())) {
            throw new IllegalMoveException(
                    seat.id() + " must set up first, with '" + PREFIX + "' and 6 ranks separated by /");
        }
        String[] rows = text.substring(PREFIX.length()).toUpperCase(Locale.ROOT).split("/", -1);
        if (rows.length != RANKS) {
            throw new IllegalMoveException("a set-up needs 6 ranks, not " + rows.length);
        }
        var zone = new StringBuilder();
        for (int row = 0; row < RANKS; row++) {
            try {
                zone.append(GRID.parseRank(rows[row], point(seat, 5 * row) / 5 + 1, Kinds.LETTERS));
            } catch (InvalidPositionException malformed) {
                throw new IllegalMoveException("in a set-up, " + malformed.getMessage());
            }
        }
        var setup = new Setup(zone.toString());
        String fault = setup.fault();
        if (fault != null) {
            throw new IllegalMoveException("in a set-up, " + fault);
        }
        return setup;
    }

    /** Places the most restricted kinds first; each then has a fixed number of points, so all set-ups are as likely. */
    static Setup random(RandomGenerator random) {
        var zone = new char[POINTS];
        Arrays.fill(zone, Grid.EMPTY);
        for (int i = Kinds.ARMY.length() - 1; i >= 0; i--) {
            char letter = Kinds.ARMY.charAt(i);
            int index;
            do {
                index = random.nextInt(POINTS);
            } while (zone[index] != Grid.EMPTY || misplacement(Kinds.LETTERS.indexOf(letter), index) != null);
            zone[index] = letter;
        }
        return new Setup(new String(zone));
    }

    /** The point for an index into a zone. It is its own inverse. */
    static int point(Seat seat, int index) {
        return seat == Seat.FIRST ? index : 5 * (11 - index / 5) + index % 5;
    }

    /** The rule that keeps a kind from starting at an index into a zone, or null. */
    static @Nullable String misplacement(int kind, int index) {
        if (Terrain.holds(Terrain.CAMPS, index)) {
            return "the camps must stay empty";
        }
        if (kind == Kinds.FLAG && !Terrain.holds(Terrain.HEADQUARTERS, index)) {
            return "the flag must stand on a headquarters";
        }
        if (kind == Kinds.MINE && index >= 10) {
            return "mines must stand on the two rearmost ranks";
        }
        return kind == Kinds.BOMB && index >= 25 ? "no bomb may stand on the front rank" : null;
    }

    /** The first rule that this arrangement breaks, or null. */
    @Nullable
    String fault() {
        var counts = new int[Kinds.COUNT];
        for (int index = 0; index < POINTS; index++) {
            int kind = kindAt(index);
            if (kind >= 0) {
                String misplacement = misplacement(kind, index);
                if (misplacement != null) {
                    return misplacement;
                }
                counts[kind]++;
            }
        }
        var faults = new StringJoiner(", ");
        for (int kind = 0; kind < Kinds.COUNT; kind++) {
            if (counts[kind] != Kinds.count(kind)) {
                faults.add(Kinds.count(kind) + " of " + Kinds.LETTERS.charAt(kind) + " (" + Kinds.NAMES.get(kind)
                        + "), not " + counts[kind]);
            }
        }
        return faults.length() == 0 ? null : "there must be exactly the army: " + faults;
    }

    /** The kind at an index, or -1. */
    int kindAt(int index) {
        return Kinds.LETTERS.indexOf(zone.charAt(index));
    }

    String text() {
        var rows = new StringJoiner("/", PREFIX, "");
        for (int row = 1; row <= RANKS; row++) {
            rows.add(GRID.formatRank(zone::charAt, row));
        }
        return rows.toString();
    }
}
