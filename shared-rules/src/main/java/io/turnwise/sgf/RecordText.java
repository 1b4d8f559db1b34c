package io.turnwise.sgf;

/**
 * One game's text, and where it begins in its file, so that a fault is placed in the file.
 *
 * @param start the place of the text's first character
 */
public record RecordText(String text, Place start) {
    /** A place in a file. Lines and columns are counted from 1, columns in characters. */
    public record Place(int line, int column) {
        @Override
        public String toString() {
            return "line " + line + ", column " + column;
        }
    }

    /** A text that is a whole file. */
    public RecordText(String text) {
        this(text, new Place(1, 1));
    }

    /** The place of an offset into the text, which may be its length. */
    public Place placeOf(int offset) {
        int line = start.line();
        int lineStart = 0;
        int index = 0;
        while (index < offset) {
            int length = SgfReader.lineBreakLength(text, index);
            index += Math.max(1, length);
            if (length > 0) {
                line++;
                lineStart = Math.min(index, offset);
            }
        }
        return new Place(line, text.codePointCount(lineStart, offset) + (line == start.line() ? start.column() : 1));
    }
}
