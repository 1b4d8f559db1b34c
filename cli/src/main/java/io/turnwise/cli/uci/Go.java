package io.turnwise.cli.uci;

import io.turnwise.rules.Seat;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** A {@code go} command. A word that means nothing, or lacks its number, is passed over, as the protocol asks. */
record Go(List<String> words) {
    private static final Pattern NUMBER = Pattern.compile("[+-]?[0-9]{1,18}");
    private static final Pattern MOVE = Pattern.compile("[a-h][1-8][a-h][1-8][qrbn]?");

    /** How many more moves a game is taken to last, where the clock does not say. */
    private static final int MOVES_TO_GO = 25;

    /** A year: more than any clock holds, and little enough to count in nanoseconds. */
    static final long MAX_MILLIS = 365L * 24 * 60 * 60 * 1000;

    /** Whether the move must be held back until {@code stop}. */
    boolean isInfinite() {
        return words.contains("infinite");
    }

    /** Whether the clock starts only at {@code ponderhit}. */
    boolean ponders() {
        return words.contains("ponder");
    }

    /** The only moves to search, or none for all. */
    List<String> searchMoves() {
        return words.stream()
                .dropWhile(word -> !word.equals("searchmoves"))
                .skip(1)
                .takeWhile(MOVE.asMatchPredicate())
                .toList();
    }

    OptionalLong number(String name) {
        int at = words.indexOf(name) + 1;
        return at > 0 && at < words.size() && NUMBER.matcher(words.get(at)).matches()
                ? OptionalLong.of(Long.parseLong(words.get(at)))
                : OptionalLong.empty();
    }

    /** The milliseconds to spend on the move, if any time is given. */
    OptionalLong millis(Seat mover, int overhead) {
        String side = mover == Seat.FIRST ? "w" : "b";
        long increment = number(side + "inc").orElse(0);
        return LongStream.concat(
                        number("movetime").stream(),
                        number(side + "time").stream().map(left -> share(left - overhead, increment)))
                .map(millis -> Math.max(1, Math.min(MAX_MILLIS, millis)))
                .min();
    }

    /** An even share of the clock and most of the increment, but never so much that a hiccup loses the game. */
    private long share(long left, long increment) {
        long movesToGo = number("movestogo").orElse(0);
        long moves = movesToGo > 0 ? Math.min(movesToGo, MOVES_TO_GO) : MOVES_TO_GO;
        return Math.min(left / moves + 3 * increment / 4, 2 * left / 3);
    }
}
