package io.turnwise.games.checkers;

import io.turnwise.rules.MoveList;
import io.turnwise.rules.Notation;
import io.turnwise.rules.Position;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/**
 * Moves as PDN writes them: {@code 11-15}, {@code 26x17x10}. It also reads a multiple jump by its two ends alone, and
 * cells' names in place of numbers.
 */
final class SquareNumbers implements Notation {
    private static final Pattern NUMBERS = Pattern.compile("[0-9]{1,2}(?:[-x:][0-9]{1,2}){1,9}[!?]*");
    private static final Pattern CELLS = Pattern.compile("[a-h][1-8](?:[-x:]?[a-h][1-8]){1,9}[!?]*");
    private static final Pattern SQUARE = Pattern.compile("[a-h]?[0-9]+");

    @Override
    public String id() {
        return "pdn";
    }

    @Override
    public String write(Position position, long move) {
        var text = new StringJoiner(Moves.jumps(move) == 0 ? "-" : "x");
        for (int square : Moves.route(move)) {
            text.add(Integer.toString(Squares.number(square)));
        }
        return text.toString();
    }

    @Override
    public long[] read(Position position, String text) {
        int[] route = route(text);
        var legal = new MoveList();
        position.legalMoves(legal);
        for (long move : legal.toArray()) {
            if (Arrays.equals(Moves.route(move), route)) {
                return new long[] {move};
            }
        }
        return route.length == 2 ? byEnds(position, legal, route[0], route[1]) : new long[0];
    }

    /** Routes that take the same pieces leave the same position, so the first of them stands for all. */
    private static long[] byEnds(Position position, MoveList legal, int from, int to) {
        long[] moves = LongStream.of(legal.toArray())
                .filter(move -> Moves.fromSquare(move) == from && Moves.toSquare(move) == to)
                .boxed()
                .sorted(Comparator.comparing(position::moveText))
                .mapToLong(Long::longValue)
                .toArray();
        return LongStream.of(moves).map(Moves::taken).distinct().count() == 1 ? new long[] {moves[0]} : moves;
    }

    /** The squares that a text names, with -1 for each that is not a dark one; none if it is not shaped like a move. */
    static int[] route(String typed) {
        String text = typed.toLowerCase(Locale.ROOT);
        if (!NUMBERS.matcher(text).matches() && !CELLS.matcher(text).matches()) {
            return new int[0];
        }
        return SQUARE.matcher(text)
                .results()
                .map(MatchResult::group)
                .mapToInt(SquareNumbers::square)
                .toArray();
    }

    private static int square(String name) {
        if (Character.isLetter(name.charAt(0))) {
            int square = Checkers.GRID.square(name);
            return Squares.has(Squares.DARK, square) ? square : -1;
        }
        int number = Integer.parseInt(name);
        return number >= 1 && number <= Squares.COUNT ? Squares.ofNumber(number) : -1;
    }
}
