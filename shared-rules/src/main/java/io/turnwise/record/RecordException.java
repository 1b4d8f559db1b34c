package io.turnwise.record;

import io.turnwise.sgf.RecordText;

/** A text that is not the record that was wanted, in a format other than SGF. */
public final class RecordException extends RuntimeException {
    private final int line;
    private final int column;

    public RecordException(RecordText.Place place, String problem) {
        super(place + ": " + problem);
        line = place.line();
        column = place.column();
    }

    /** Counted from 1. */
    public int line() {
        return line;
    }

    /** Counted from 1, in characters. */
    public int column() {
        return column;
    }
}
