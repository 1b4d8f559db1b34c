package io.turnwise.rules;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;

/** Counts a position without the stones that somebody has named. */
final class DeadStones {
    private DeadStones() {}

    /** @throws IllegalArgumentException if a cell holds no stone, or the game is not one that is counted */
    static Count count(Game game, Position position, Collection<String> typed) {
        if (!(position instanceof ScoredPosition scored)) {
            throw new IllegalArgumentException(game.id() + " has no dead stones");
        }
        List<Cell> cells = game.description().cells();
        var stones = new HashMap<String, Integer>();
        for (int cell = 0; cell < cells.size(); cell++) {
            if (position.pieceAt(cell) != Pieces.NONE) {
                stones.put(cells.get(cell).id().toLowerCase(Locale.ROOT), cell);
            }
        }
        var dead = new HashSet<Integer>();
        for (String name : typed) {
            Integer cell = stones.get(TypedText.tidy(name).toLowerCase(Locale.ROOT));
            if (cell == null) {
                throw new IllegalArgumentException("there is no stone on " + TypedText.quote(name));
            }
            dead.add(cell);
        }
        return scored.count(dead);
    }
}
