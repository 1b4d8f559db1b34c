package io.turnwise.games.morris;

import io.turnwise.rules.Cell;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The position text: 24 points in reading order, the side to move, and both hands. */
final class MorrisText {
    private static final int TOKENS = 9;
    private static final Pattern SHAPE = Pattern.compile("(\\S+) ([wb]) ([0-9]) ([0-9])");

    /** By piece code. */
    private static final String LETTERS = ".WB";

    private static final int[] READING_ORDER = IntStream.range(0, Points.COUNT)
            .boxed()
            .sorted(Comparator.comparing(
                    Points.CELLS::get,
                    Comparator.comparingInt(Cell::y).reversed().thenComparingInt(Cell::x)))
            .mapToInt(Integer::intValue)
            .toArray();

    private MorrisText() {}

    static MorrisPosition parse(Variant variant, String text) {
        Matcher fields = SHAPE.matcher(text);
        if (!fields.matches()) {
            throw new InvalidPositionException("a position is 24 points, w or b for the side to move, and a digit for"
                    + " each hand, separated by spaces");
        }
        int[] tokens = parsePoints(fields.group(1));
        int side = fields.group(2).equals("w") ? 0 : 1;
        int[] hands = {Integer.parseInt(fields.group(3)), Integer.parseInt(fields.group(4))};
        checkCounts(tokens, hands, side);
        return new MorrisPosition(variant, side, tokens[side], tokens[side ^ 1], hands[0] + hands[1]);
    }

    private static int[] parsePoints(String points) {
        if (points.length() != Points.COUNT) {
            throw new InvalidPositionException("the board needs 24 points, not " + points.length());
        }
        var tokens = new int[2];
        for (int i = 0; i < Points.COUNT; i++) {
            int piece = LETTERS.indexOf(points.charAt(i));
            if (piece < 0) {
                throw new InvalidPositionException(Points.name(READING_ORDER[i]) + " holds '"
                        + Character.toString(points.codePointAt(i)) + "', which is none of W, B and a dot");
            }
            if (piece != Pieces.NONE) {
                tokens[Pieces.owner(piece).ordinal()] |= Points.bit(READING_ORDER[i]);
            }
        }
        return tokens;
    }

    private static void checkCounts(int[] tokens, int[] hands, int side) {
        if (hands[1] != hands[0] + side && hands[0] + hands[1] != 0) {
            throw new InvalidPositionException(
                    side == 0
                            ? "with White to move, the hands must be equal"
                            : "with Black to move, Black's hand must hold one more than White's, or both be empty");
        }
        for (int owner = 0; owner < 2; owner++) {
            int total = Integer.bitCount(tokens[owner]) + hands[owner];
            int fewest = owner == side ? 2 : 3;
            if (total < fewest || total > TOKENS) {
                throw new InvalidPositionException((owner == 0 ? "White" : "Black") + " needs from " + fewest + " to "
                        + TOKENS + " tokens on the board and in hand, not " + total);
            }
        }
    }

    static String format(Position position) {
        var text = new StringBuilder();
        for (int point : READING_ORDER) {
            text.append(LETTERS.charAt(position.pieceAt(point)));
        }
        text.append(position.toMove() == Seat.FIRST ? " w" : " b");
        for (Seat seat : Seat.values()) {
            text.append(' ').append(position.inHand(Pieces.code(seat, 0)));
        }
        return text.toString();
    }
}
