package io.turnwise.sgf;

/** A text that is not the SGF record that was wanted. */
public final class SgfException extends RuntimeException {
    private final int line;
    private final int column;

    private SgfException(String problem, int line, int column) {
        super("line " + line + ", column " + column + ": " + problem);
        this.line = line;
        this.column = column;
    }

    static SgfException at(String text, int offset, String problem) {
        int line = 1;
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
        return new SgfException(problem, line, text.codePointCount(lineStart, offset) + 1);
    }

    /** Says where an offset is, for a refusal of another kind. */
    static String place(String text, int offset) {
        SgfException located = at(text, offset, "");
        return "line " + located.line + ", column " + located.column;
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
