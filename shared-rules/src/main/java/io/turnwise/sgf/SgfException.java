package io.turnwise.sgf;

/** A text that is not the SGF record that was wanted. */
public final class SgfException extends RuntimeException {
    private final int line;
    private final int column;

    private SgfException(RecordText.Place place, String problem) {
        super(place + ": " + problem);
        line = place.line();
        column = place.column();
    }

    static SgfException at(RecordText text, int offset, String problem) {
        return new SgfException(text.placeOf(offset), problem);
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
