package io.turnwise.rules;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A rectangular board whose squares are named as in chess, with the texts that such games share. Square 0 is {@code
 * a1}, and the numbers run along each rank in turn.
 */
public final class Grid {
    /** Stands for an empty square in a {@link Diagram}. */
    public static final char EMPTY = '.';

    /** What {@link #from} and {@link #to} give for a text that is no move on this grid. */
    public static final int NO_SQUARE = -1;

    private final int files;
    private final int ranks;
    private final List<Cell> cells;
    private final String[] moveTexts;

    /**
     * A position text, taken apart.
     *
     * @param squares a character for each square: a piece's letter or {@link #EMPTY}
     */
    public record Diagram(String squares, Seat toMove) {}

    public Grid(int files, int ranks) {
        this.files = files;
        this.ranks = ranks;
        cells = IntStream.range(0, files * ranks)
                .mapToObj(i -> new Cell(Character.toString('a' + i % files) + (i / files + 1), i % files, i / files))
                .toList();
        moveTexts = new String[size() * size()];
    }

    public int files() {
        return files;
    }

    public int ranks() {
        return ranks;
    }

    public int size() {
        return files * ranks;
    }

    public List<Cell> cells() {
        return cells;
    }

    public String name(int square) {
        return cells.get(square).id();
    }

    /** The square with this name, or {@link #NO_SQUARE}. */
    public int square(String name) {
        return square(name, 0, name.length());
    }

    /** The square so many files to the right and ranks up, or {@link #NO_SQUARE} off the board. */
    public int step(int square, int right, int up) {
        int file = square % files + right;
        int rank = square / files + up;
        return file >= 0 && file < files && rank >= 0 && rank < ranks ? rank * files + file : NO_SQUARE;
    }

    /** SGF's {@code SZ} value. */
    public String sgfSize() {
        return files == ranks ? Integer.toString(files) : files + ":" + ranks;
    }

    /** The text {@code from-to}. */
    public String moveText(int from, int to) {
        // Threads may race to fill an entry; strings are immutable and they all write the same one.
        int index = from * size() + to;
        String text = moveTexts[index];
        if (text == null) {
            text = name(from) + "-" + name(to);
            moveTexts[index] = text;
        }
        return text;
    }

    /** The first square of a canonical {@code from-to} text, or {@link #NO_SQUARE}. */
    public int from(String move) {
        return square(move, 0, move.indexOf('-'));
    }

    /** The second square of a canonical {@code from-to} text, or {@link #NO_SQUARE}. */
    public int to(String move) {
        int dash = move.indexOf('-');
        return dash < 0 ? NO_SQUARE : square(move, dash + 1, move.length());
    }

    private int square(String text, int start, int end) {
        if (end - start < 2 || end - start > 3 || text.charAt(start + 1) == '0') {
            return NO_SQUARE;
        }
        int rank = 0;
        for (int i = start + 1; i < end; i++) {
            if (!isDigit(text.charAt(i))) {
                return NO_SQUARE;
            }
            rank = 10 * rank + text.charAt(i) - '0';
        }
        int file = text.charAt(start) - 'a';
        return file >= 0 && file < files && rank <= ranks ? (rank - 1) * files + file : NO_SQUARE;
    }

    /**
     * Reads the ranks from the top down, separated by {@code /} and with numbers for empty runs, then a space and {@code
     * w} or {@code b}.
     *
     * @param letters every character that may stand on a square
     * @throws InvalidPositionException if the text has another shape
     */
    public Diagram parse(String text, String letters) {
        String[] fields = text.split(" ", -1);
        if (fields.length != 2 || !(fields[1].equals("w") || fields[1].equals("b"))) {
            throw new InvalidPositionException("a position is the board, a space, and w or b for the side to move");
        }
        String[] rows = fields[0].split("/", -1);
        if (rows.length != ranks) {
            throw new InvalidPositionException("the board needs " + ranks + " ranks, not " + rows.length);
        }
        var squares = new StringBuilder(size());
        for (int rank = 1; rank <= ranks; rank++) {
            squares.append(parseRank(rows[ranks - rank], rank, letters));
        }
        return new Diagram(squares.toString(), fields[1].equals("w") ? Seat.FIRST : Seat.SECOND);
    }

    /**
     * Reads one rank into a character for each square.
     *
     * @param rank its number, for the error message
     * @throws InvalidPositionException if it has a foreign letter or the wrong length
     */
    public String parseRank(String row, int rank, String letters) {
        var squares = new StringBuilder(files);
        for (int i = 0; i < row.length() && squares.length() <= files; i++) {
            char letter = row.charAt(i);
            if (isDigit(letter) && letter != '0') {
                int run = letter - '0';
                while (run <= files && i + 1 < row.length() && isDigit(row.charAt(i + 1))) {
                    run = 10 * run + row.charAt(++i) - '0';
                }
                squares.append(String.valueOf(EMPTY).repeat(run));
            } else if (letters.indexOf(letter) >= 0) {
                squares.append(letter);
            } else {
                throw new InvalidPositionException("rank " + rank + " holds '" + Character.toString(row.codePointAt(i))
                        + "', which is none of " + letters);
            }
        }
        if (squares.length() != files) {
            throw new InvalidPositionException("rank " + rank + " must have exactly " + files + " squares");
        }
        return squares.toString();
    }

    /** Writes what {@link #parse} reads, given each square's letter or {@link #EMPTY}. */
    public String format(IntUnaryOperator letterAt, Seat toMove) {
        var rows = new StringJoiner("/", "", toMove == Seat.FIRST ? " w" : " b");
        for (int rank = ranks; rank >= 1; rank--) {
            rows.add(formatRank(letterAt, rank));
        }
        return rows.toString();
    }

    /** Writes what {@link #parseRank} reads. */
    public String formatRank(IntUnaryOperator letterAt, int rank) {
        var row = new StringBuilder();
        int run = 0;
        for (int square = (rank - 1) * files; square < rank * files; square++) {
            int letter = letterAt.applyAsInt(square);
            if (letter == EMPTY) {
                run++;
                continue;
            }
            if (run > 0) {
                row.append(run);
                run = 0;
            }
            row.append((char) letter);
        }
        return (run > 0 ? row.append(run) : row).toString();
    }

    private static boolean isDigit(char letter) {
        return letter >= '0' && letter <= '9';
    }
}
