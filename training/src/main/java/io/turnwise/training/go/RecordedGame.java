package io.turnwise.training.go;

import io.turnwise.bots.go.Board;
import io.turnwise.bots.go.Points;
import io.turnwise.bots.go.Translator;
import io.turnwise.rules.Line;
import java.util.function.ObjIntConsumer;

/** A game to learn from, small enough for tens of thousands to be held. */
final class RecordedGame {
    private final Line start;
    private final int[] moves;

    RecordedGame(Line line) {
        start = line.upTo(0);
        var translator = new Translator(line.game());
        moves = line.moves().stream().mapToInt(translator::point).toArray();
    }

    /** Shows each move that a policy could have chosen, with the board before it. */
    void forEachMove(ObjIntConsumer<Board> visitor) {
        Board board = new Translator(start.game()).board(start);
        for (int move : moves) {
            if (board.isCandidate(move)) {
                visitor.accept(board, move);
            } else if (move != Points.PASS && !board.isLegal(move)) {
                return;
            }
            board.play(move);
        }
    }
}
