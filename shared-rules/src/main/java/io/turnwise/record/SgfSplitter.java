package io.turnwise.record;

import io.turnwise.sgf.RecordText;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * Cuts a collection of SGF trees before each one but the first. Whatever stands between two trees stays with the earlier,
 * so that the reader still sees a tree that was closed too soon.
 */
final class SgfSplitter implements Iterator<RecordText> {
    /** More than the reader takes, so that it refuses a game that is cut short here. */
    private static final int MAX_KEPT = 2 << 20;

    private static final int END = -1;

    private final Reader file;
    private final char[] buffer = new char[8192];
    private int buffered;
    private int at;
    private boolean ended;

    private final StringBuilder text = new StringBuilder();
    private RecordText.Place start = new RecordText.Place(1, 1);
    private int line = 1;
    private int column = 1;

    /** The character that would be the second half of the line break just read. */
    private int breakTail = END;

    /** Whether the text already holds the {@code (;} of its tree. */
    private boolean opened;

    SgfSplitter(Reader file) {
        this.file = file;
    }

    /** Even an empty file has one text, for the reader to refuse. */
    @Override
    public boolean hasNext() {
        return !ended;
    }

    @Override
    public RecordText next() {
        if (ended) {
            throw new NoSuchElementException();
        }
        if (opened) {
            skipTree();
        }
        int open = END;
        RecordText.Place openPlace = start;
        for (int letter = read(); letter != END; letter = read()) {
            if (letter == '(') {
                open = text.length() - 1;
                openPlace = new RecordText.Place(line, column - 1);
            } else if (letter == ';' && open != END) {
                if (opened) {
                    return cutAt(open, openPlace);
                }
                opened = true;
                skipTree();
                open = END;
            } else if (letter > ' ' && !Character.isSpaceChar(letter)) {
                open = END;
            }
        }
        ended = true;
        return new RecordText(text.toString(), start);
    }

    private RecordText cutAt(int offset, RecordText.Place place) {
        var game = new RecordText(text.substring(0, offset), start);
        if (text.length() < MAX_KEPT) {
            text.delete(0, offset);
        } else {
            text.replace(0, text.length(), "(;");
        }
        start = place;
        return game;
    }

    private void skipTree() {
        int depth = 1;
        while (depth > 0) {
            switch (read()) {
                case '(' -> depth++;
                case ')' -> depth--;
                case '[' -> skipValue();
                case END -> depth = 0;
                default -> {}
            }
        }
    }

    private void skipValue() {
        for (int letter = read(); letter != ']' && letter != END; letter = read()) {
            if (letter == '\\') {
                read();
            }
        }
    }

    private int read() {
        if (at >= buffered && !fill()) {
            return END;
        }
        char letter = buffer[at++];
        if (text.length() < MAX_KEPT) {
            text.append(letter);
        }
        if (letter == breakTail) {
            breakTail = END;
        } else if (letter == '\n' || letter == '\r') {
            breakTail = letter == '\n' ? '\r' : '\n';
            line++;
            column = 1;
        } else {
            breakTail = END;
            column += Character.isLowSurrogate(letter) ? 0 : 1;
        }
        return letter;
    }

    private boolean fill() {
        try {
            at = 0;
            buffered = file.read(buffer);
            return buffered > 0;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
