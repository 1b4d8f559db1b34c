package io.turnwise.games.stratego;

import static io.turnwise.games.stratego.Variant.FILES;

import io.turnwise.rules.Grid;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Seat;
import io.turnwise.rules.TypedText;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.random.RandomGenerator;

/**
 * One side's opening arrangement.
 *
 * @param zone a letter or {@link Grid#EMPTY} for each square, from the side's back rank forward and from file a to j
 */
record Setup(Variant variant, Seat seat, String zone) {
    private static final String PREFIX = "setup:";

    /** Reads a set-up as typed. A refusal never quotes it, so that it cannot reach a log. */
    static Setup parse(Variant variant, Seat seat, String typed) {
        String text = TypedText.tidy(typed).replace(" ", "");
        if (!text.regionMatches(true, 0, PREFIX, 0, PREFIX.length())) {
            throw new IllegalMoveException(seat.id() + " must set up first, with '" + PREFIX + "' and "
                    + variant.zoneRanks() + " ranks separated by /");
        }
        String[] rows = text.substring(PREFIX.length()).toUpperCase(Locale.ROOT).split("/", -1);
        if (rows.length != variant.zoneRanks()) {
            throw new IllegalMoveException("a set-up needs " + variant.zoneRanks() + " ranks, not " + rows.length);
        }
        var zone = new StringBuilder();
        for (int row = 0; row < rows.length; row++) {
            try {
                zone.append(variant.field().grid.parseRank(rows[row], rank(variant, seat, row) + 1, Kinds.LETTERS));
            } catch (InvalidPositionException malformed) {
                throw new IllegalMoveException("in a set-up, " + malformed.getMessage());
            }
        }
        var setup = new Setup(variant, seat, zone.toString());
        setup.checkArmy();
        if (!setup.canMove()) {
            throw new IllegalMoveException("a set-up must leave a move, but Bombs and the Flag block every lane");
        }
        return setup;
    }

    static Setup random(Variant variant, Seat seat, RandomGenerator random) {
        int size = FILES * variant.zoneRanks();
        while (true) {
            var zone = new StringBuilder(size);
            for (int i = 0; i < size; i++) {
                zone.insert(random.nextInt(i + 1), i < variant.army.length() ? variant.army.charAt(i) : Grid.EMPTY);
            }
            var setup = new Setup(variant, seat, zone.toString());
            if (setup.canMove()) {
                return setup;
            }
        }
    }

    void placeOn(Armies armies) {
        for (int i = 0; i < zone.length(); i++) {
            if (zone.charAt(i) != Grid.EMPTY) {
                int square = FILES * rank(variant, seat, i / FILES) + i % FILES;
                armies.put(square, Pieces.code(seat, Kinds.LETTERS.indexOf(zone.charAt(i))));
            }
        }
    }

    String text() {
        var rows = new StringJoiner("/", PREFIX, "");
        for (int row = 1; row <= variant.zoneRanks(); row++) {
            rows.add(variant.field().grid.formatRank(zone::charAt, row));
        }
        return rows.toString();
    }

    private void checkArmy() {
        var faults = new StringJoiner(", ");
        for (int kind = 0; kind < Kinds.COUNT; kind++) {
            char letter = Kinds.LETTERS.charAt(kind);
            long count = zone.chars().filter(c -> c == letter).count();
            if (count != variant.count(kind)) {
                faults.add(variant.count(kind) + " of " + letter + " (" + Kinds.NAMES.get(kind) + "), not " + count);
            }
        }
        if (faults.length() > 0) {
            throw new IllegalMoveException("a set-up must hold exactly the army: " + faults);
        }
    }

    private boolean canMove() {
        var armies = new Armies(variant.field());
        placeOn(armies);
        return armies.canStep(seat.ordinal(), Grid.NO_SQUARE);
    }

    private static int rank(Variant variant, Seat seat, int row) {
        return seat == Seat.FIRST ? row : variant.ranks - 1 - row;
    }
}
