package io.turnwise.rules;

import java.util.List;

/** What a seat knows, and so all that a bot is handed: the whole line in an open game, else an observation. */
public sealed interface Knowledge permits Line, Observation {
    Game game();

    /** The moves that the seat may make now, sorted as ASCII. */
    List<String> legalMoves();
}
