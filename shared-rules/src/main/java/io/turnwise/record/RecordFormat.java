package io.turnwise.record;

import io.turnwise.rules.Game;
import io.turnwise.sgf.GameRecord;
import io.turnwise.sgf.RecordText;
import java.io.Reader;
import java.util.Iterator;
import java.util.Optional;

/** A file format for game records. Implementations are stateless, and {@link RecordFormats} lists them. */
public interface RecordFormat {
    /** Its name in {@code ?format=}. */
    String id();

    String mediaType();

    /** Whether it can hold records of the game. */
    boolean fits(Game game);

    /** Whether a text that came without a media type is in this format, going by how it looks. */
    boolean recognizes(String text);

    /**
     * The games of a file, cut out one at a time, so that memory does not grow with the file. A damaged game is cut out
     * like any other, for {@link #read} to refuse. The iterator throws {@link java.io.UncheckedIOException} if the
     * reader fails, and does not close it.
     */
    Iterator<RecordText> split(Reader file);

    /**
     * Reads one game of a game that this format {@link #fits}, under the record's own options.
     *
     * @throws RecordException or in SGF an {@link io.turnwise.sgf.SgfException}, with the place, if it is malformed
     * @throws io.turnwise.rules.IllegalMoveException with the ply, if the main line breaks the rules
     * @throws io.turnwise.rules.InvalidPositionException if it starts from a position that no game may start from
     */
    GameRecord read(RecordText text, Game game);

    /** The record in this format; empty if the format cannot hold its game or its start. */
    Optional<String> write(GameRecord record);
}
