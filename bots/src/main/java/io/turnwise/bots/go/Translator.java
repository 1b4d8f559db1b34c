package io.turnwise.bots.go;

import static io.turnwise.bots.go.Board.BLACK;
import static io.turnwise.bots.go.Board.EMPTY;
import static io.turnwise.bots.go.Board.WHITE;
import static io.turnwise.bots.go.Points.PASS;

import io.turnwise.games.go.Go;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns the referee's positions and moves into the bot's, and back. */
public final class Translator {
    private final int size;

    /** By the referee's cell. */
    private final int[] points;

    private final String[] texts = new String[Points.LIMIT];
    private final Map<String, Integer> pointsByText = new HashMap<>();

    public Translator(Game go) {
        size = ((Go) go).size();
        points = Points.all(size);
        texts[PASS] = "pass";
        for (int cell = 0; cell < points.length; cell++) {
            texts[points[cell]] = go.description().cells().get(cell).id();
            pointsByText.put(texts[points[cell]], points[cell]);
        }
    }

    /** The point of a move in canonical text. */
    public int point(String move) {
        return pointsByText.getOrDefault(move, PASS);
    }

    String text(int move) {
        return texts[move];
    }

    /** The line's position. It has no ko: what may be played next is for the referee to say. */
    public Board board(Line line) {
        var board = new Board(size);
        Position position = line.position();
        for (int cell = 0; cell < points.length; cell++) {
            // The referee's codes for the two stones are the bot's colours.
            if (position.pieceAt(cell) != EMPTY) {
                board.setUp(points[cell], position.pieceAt(cell));
            }
        }
        List<String> moves = line.moves();
        board.setTurn(position.toMove() == Seat.FIRST ? BLACK : WHITE, recent(moves, 1), recent(moves, 2));
        return board;
    }

    private int recent(List<String> moves, int age) {
        return age > moves.size() ? PASS : point(moves.get(moves.size() - age));
    }
}
