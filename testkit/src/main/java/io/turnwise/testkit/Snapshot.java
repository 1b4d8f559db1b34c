package io.turnwise.testkit;

import io.turnwise.rules.Description;
import io.turnwise.rules.Game;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that a position shows of itself.
 *
 * @param pieces the piece code on each cell, then the count in hand of each code
 * @param moves the legal moves' texts, sorted
 */
record Snapshot(
        String text,
        long hash,
        Seat toMove,
        List<Integer> pieces,
        List<String> moves,
        @Nullable Result result) {
    static Snapshot of(Game game, Position position) {
        Description description = game.description();
        List<Integer> pieces = IntStream.concat(
                        IntStream.range(0, description.cells().size()).map(position::pieceAt),
                        IntStream.rangeClosed(1, 2 * description.pieces().size())
                                .map(position::inHand))
                .boxed()
                .toList();
        return new Snapshot(
                position.text(), position.hash(), position.toMove(), pieces, moveTexts(position), position.result());
    }

    static List<String> moveTexts(Position position) {
        return Arrays.stream(legalMoves(position))
                .mapToObj(position::moveText)
                .sorted()
                .toList();
    }

    static long[] legalMoves(Position position) {
        var moves = new MoveList();
        position.legalMoves(moves);
        return moves.toArray();
    }
}
