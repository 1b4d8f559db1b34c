package io.turnwise.games.go;

import io.turnwise.rules.Grid;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Seat;

/** A position's text. It is a {@link Grid}'s, but that {@code b} is the first seat here and the second there. */
final class PositionText {
    /** By colour. */
    private static final String LETTERS = Grid.EMPTY + "xo";

    private PositionText() {}

    static GoPosition read(Go game, String text) {
        Points points = Points.of(game.size());
        int rows = text.split("/", -1).length;
        if (rows != game.size()) {
            throw new InvalidPositionException(
                    "the option size is " + game.size() + ", so the board needs as many rows, not " + rows);
        }
        Grid.Diagram diagram = points.grid().parse(text, LETTERS.substring(1));
        var stones = new Stones(points);
        for (int point = 0; point < points.count(); point++) {
            int colour = LETTERS.indexOf(diagram.squares().charAt(point));
            if (colour != Stones.EMPTY) {
                stones.put(point, colour);
            }
        }
        for (int point = 0; point < points.count(); point++) {
            if (stones.at(point) != Stones.EMPTY && stones.surrounded(point, Points.NONE) > 0) {
                throw new InvalidPositionException("the chain on " + points.name(point) + " has no liberty");
            }
        }
        return new GoPosition(game, stones, diagram.toMove().other());
    }

    static String write(Stones stones, Seat toMove) {
        return stones.points().grid().format(point -> LETTERS.charAt(stones.at(point)), toMove.other());
    }
}
