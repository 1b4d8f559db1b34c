package io.turnwise.record;

import io.turnwise.rules.Seat;
import java.util.regex.Pattern;

/** Lays out movetext in lines of under 80 columns. A comment is never broken, so that it reads back the same. */
final class Movetext {
    private static final int COLUMNS = 79;
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}&&[^\\n\\r]]");

    /** At the start of a line, other programs take these for a tag or an escape even inside a comment. */
    private static final Pattern MISLEADING = Pattern.compile("\\n(?=\\uFEFF?[\\[%])");

    private final StringBuilder text = new StringBuilder();
    private final StringBuilder comment = new StringBuilder();
    private int lineStart;
    private boolean afterMove;
    private int depth;

    /** A bracket that waits for the word that it must stay with. */
    private String opening = "";

    /** The second seat's move has a number only where it does not follow the first's directly. */
    void move(long number, Seat mover, String move) {
        flushComment();
        append(mover == Seat.FIRST ? number + ". " + move : afterMove ? move : number + "... " + move);
        afterMove = true;
    }

    void glyph(String glyph) {
        append(glyph);
    }

    /** Comments in a row become one, as they do when they are read. */
    void comment(String more) {
        Comments.join(comment, CONTROL.matcher(more).replaceAll(" "));
    }

    void open() {
        flushComment();
        opening = "(";
        afterMove = false;
        depth++;
    }

    boolean isInVariation() {
        return depth > 0;
    }

    void close() {
        flushComment();
        if (text.length() - lineStart >= COLUMNS) {
            breakLine();
        }
        text.append(')');
        depth--;
        afterMove = false;
    }

    void word(String word) {
        flushComment();
        append(word);
        afterMove = false;
    }

    String text() {
        flushComment();
        return text.toString();
    }

    /** A closing brace has no escape, and not every program reads comments after ';', so it becomes its wide twin. */
    private void flushComment() {
        if (comment.isEmpty()) {
            return;
        }
        String safe = comment.toString().replace('}', '｝');
        append("{" + MISLEADING.matcher(safe).replaceAll("\n ") + "}");
        comment.setLength(0);
        afterMove = false;
    }

    private void append(String word) {
        String token = opening + word;
        opening = "";
        int firstBreak = token.indexOf('\n');
        int column = text.length() - lineStart;
        if (column > 0 && column + 1 + (firstBreak < 0 ? token.length() : firstBreak) > COLUMNS) {
            breakLine();
        } else if (column > 0) {
            text.append(' ');
        }
        text.append(token);
        if (firstBreak >= 0) {
            lineStart = text.lastIndexOf("\n") + 1;
        }
    }

    private void breakLine() {
        text.append('\n');
        lineStart = text.length();
    }
}
