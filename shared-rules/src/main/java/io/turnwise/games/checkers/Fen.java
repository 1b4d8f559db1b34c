package io.turnwise.games.checkers;

import static io.turnwise.games.checkers.Squares.BLACK;
import static io.turnwise.games.checkers.Squares.WHITE;
import static io.turnwise.games.checkers.Squares.bit;
import static io.turnwise.games.checkers.Squares.has;

import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.TypedText;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** PDN's FEN, as in {@code B:W21,K22:B1-4}: the side to move, then each side's squares, with K before a king's. */
final class Fen {
    /** By side. */
    private static final String LETTERS = "BW";

    private static final Pattern SHAPE = Pattern.compile("([BW]):([BW])([^:.]*):(?!\\2)[BW]([^:.]*)\\.?");
    private static final Pattern RANGE = Pattern.compile("(K?)([0-9]{1,9})(?:-\\1?([0-9]{1,9}))?");
    private static final int MAX_PIECES = 12;

    private final long[] pieces = new long[2];
    private long kings;

    private Fen() {}

    static String write(CheckersPosition position) {
        return LETTERS.charAt(position.side()) + ":W" + list(position, WHITE) + ":B" + list(position, BLACK);
    }

    private static String list(CheckersPosition position, int side) {
        long pieces = side == position.side() ? position.friends() : position.enemies();
        var list = new StringJoiner(",");
        for (int number = 1; number <= Squares.COUNT; number++) {
            int square = Squares.ofNumber(number);
            if (has(pieces, square)) {
                list.add((has(position.kings(), square) ? "K" : "") + number);
            }
        }
        return list.toString();
    }

    static CheckersPosition read(String text) {
        Matcher shape = SHAPE.matcher(text.replace(" ", "").toUpperCase(Locale.ROOT));
        if (!shape.matches()) {
            throw new InvalidPositionException("a position is B or W for the side to move, :W with White's squares and"
                    + " :B with Black's, as in B:W21,K22:B1-4");
        }
        var fen = new Fen();
        int listedFirst = LETTERS.indexOf(shape.group(2));
        fen.placeAll(listedFirst, shape.group(3));
        fen.placeAll(listedFirst ^ 1, shape.group(4));
        if ((fen.pieces[BLACK] | fen.pieces[WHITE]) == 0) {
            throw new InvalidPositionException("the board is empty");
        }
        int side = LETTERS.indexOf(shape.group(1));
        return new CheckersPosition(fen.pieces[side], fen.pieces[side ^ 1], fen.kings, side);
    }

    private void placeAll(int side, String list) {
        for (String entry : list.split(",", -1)) {
            if (!entry.isEmpty()) {
                placeRange(side, entry);
            }
        }
        if (Long.bitCount(pieces[side]) > MAX_PIECES) {
            throw new InvalidPositionException(Checkers.sideName(side) + " has more than " + MAX_PIECES + " pieces");
        }
    }

    private void placeRange(int side, String entry) {
        Matcher range = RANGE.matcher(entry);
        if (!range.matches()) {
            throw new InvalidPositionException(TypedText.quote(entry) + " is no square, such as 9, K9 or 9-12");
        }
        int first = Integer.parseInt(range.group(2));
        int last = range.group(3) == null ? first : Integer.parseInt(range.group(3));
        if (last < first) {
            throw new InvalidPositionException("the range " + entry + " must rise");
        }
        for (int number = first; number <= last; number++) {
            place(side, number, !range.group(1).isEmpty());
        }
    }

    private void place(int side, int number, boolean isKing) {
        if (number < 1 || number > Squares.COUNT) {
            throw new InvalidPositionException("squares run from 1 to 32, so there is no " + number);
        }
        int square = Squares.ofNumber(number);
        if (has(pieces[BLACK] | pieces[WHITE], square)) {
            throw new InvalidPositionException("square " + number + " is used twice");
        }
        if (!isKing && has(Squares.kingRow(side), square)) {
            throw new InvalidPositionException(
                    Checkers.sideName(side) + "'s man on " + number + " is on its far rank, where it would be a king");
        }
        pieces[side] |= bit(square);
        kings |= isKing ? bit(square) : 0;
    }
}
