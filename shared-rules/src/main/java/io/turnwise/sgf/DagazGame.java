package io.turnwise.sgf;

import io.turnwise.rules.Game;
import io.turnwise.rules.Position;

/** A game that the Dagaz project also plays, and whose saved games can be read and written in its form. */
public interface DagazGame extends Game {
    /** Dagaz's text for a move that is about to be made. */
    String toDagaz(Position position, long move);

    /**
     * Our text for a move in Dagaz's, or the same text if it is not in that form.
     *
     * @throws io.turnwise.rules.IllegalMoveException if it is a move of an edition that we do not play
     */
    String fromDagaz(String text);
}
