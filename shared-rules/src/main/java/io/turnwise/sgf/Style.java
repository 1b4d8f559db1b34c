package io.turnwise.sgf;

import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.ScoredPosition;
import io.turnwise.rules.Seat;

/** How a game's seats, moves, options and start are written: as the standard has it for Go, and else in our own way. */
interface Style {
    static Style of(Game game) {
        // A site's own game may call itself GM[1], and has always been stored in our own way.
        boolean go = "1".equals(game.sgfProperties().get("GM")) && game.start() instanceof ScoredPosition;
        return go ? new GoStyle(game) : new OwnStyle();
    }

    /** {@code W} or {@code B}. */
    String tag(Seat seat);

    /** The value that stands for a canonical move or a cell. */
    String spell(String move);

    /** The move or the cell, as typed, that a value stands for. */
    String read(String value);

    /** Whether a record's {@code SZ} chooses the board, as opposed to having to fit it. */
    boolean choosesSize();

    /**
     * The empty line that a record begins from, under the record's own options. What gave the position is taken out of
     * the tree, until {@link #writeStart}.
     */
    Line readStart(RecordText text, Node root, Game game);

    void writeStart(Node root, Line line);

    /** Writes how the main line ends, in place of whatever the tree said. */
    void writeEnding(Node root, Line line);

    /** Writes which game it is, and under which options. */
    void identify(Node root, Game game);

    /** What to do instead of setting up pieces where they are refused. */
    String setUpAdvice();
}
