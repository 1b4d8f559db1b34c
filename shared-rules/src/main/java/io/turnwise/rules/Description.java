package io.turnwise.rules;

import java.util.List;

/**
 * The fixed facts about a game that people and pictures need.
 *
 * @param name the game's title
 * @param seatNames what the rules call the first and the second seat
 * @param rules the rules in brief, a plain paragraph an entry
 * @param cells the board; an index into this list is how positions name a cell
 * @param pieces the names of the kinds of piece, in kebab-case; an index into this list is a kind
 */
public record Description(
        String name, List<String> seatNames, List<String> rules, List<Cell> cells, List<String> pieces) {
    public Description {
        seatNames = List.copyOf(seatNames);
        rules = List.copyOf(rules);
        cells = List.copyOf(cells);
        pieces = List.copyOf(pieces);
    }
}
