package io.turnwise.record;

import io.turnwise.sgf.RecordText;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** Cuts a PGN or PDN file before each game but the first, looking through a window that holds the longest game. */
final class PgnSplitter implements Iterator<RecordText> {
    private static final int LOOKAHEAD = PgnReader.MAX_LENGTH + 1024;
    private static final String NEXT_GAME = "[Event ";

    private final Reader file;
    private final Dialect dialect;
    private boolean exhausted;
    private boolean begun;
    private String window = "";
    private int at;
    private RecordText.Place place = new RecordText.Place(1, 1);

    PgnSplitter(Reader file, Dialect dialect) {
        this.file = file;
        this.dialect = dialect;
    }

    /** Even an empty file has one text, for the reader to refuse. */
    @Override
    public boolean hasNext() {
        return !begun || at < window.length();
    }

    @Override
    public RecordText next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        begun = true;
        fill();
        var lexer = new PgnLexer(window, at, dialect);
        while (lexer.next() != PgnLexer.Token.END) {}
        RecordText game = cutAt(lexer.start());
        if (at == window.length() && !exhausted) {
            skipRestOfGame();
        }
        return game;
    }

    /** The reader refuses a game that outgrows the window, so the rest of it is not needed. */
    private void skipRestOfGame() {
        int next = -1;
        while (next < 0) {
            fill();
            next = window.indexOf(NEXT_GAME, at);
            if (next < 0 && exhausted) {
                next = window.length();
            }
            cutAt(next >= 0 ? next : window.length() - NEXT_GAME.length());
        }
    }

    private RecordText cutAt(int end) {
        var game = new RecordText(window.substring(at, end), place);
        place = game.placeOf(end - at);
        at = end;
        return game;
    }

    private void fill() {
        if (exhausted || window.length() - at >= LOOKAHEAD) {
            return;
        }
        var text = new StringBuilder().append(window.substring(at));
        char[] chunk = new char[8192];
        try {
            while (!exhausted && text.length() < 2 * LOOKAHEAD) {
                int count = file.read(chunk);
                exhausted = count < 0;
                // A string is copied in bulk, and an array letter by letter.
                text.append(new String(chunk, 0, Math.max(0, count)));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        window = text.toString();
        at = 0;
    }
}
