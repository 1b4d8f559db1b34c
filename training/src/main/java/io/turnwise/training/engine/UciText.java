package io.turnwise.training.engine;

import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Notation;
import io.turnwise.rules.Position;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Lines of chess and times, as the Universal Chess Interface writes them. */
public final class UciText {
    private UciText() {}

    /** Canonical moves, played on from a position, with spaces between them. The position is left as it was. */
    public static String moves(Game game, Position from, List<String> moves) {
        Notation uci = notation(game);
        Position position = from.copy();
        var text = new StringJoiner(" ");
        for (String canonical : moves) {
            long move = position.parseMove(canonical);
            text.add(uci.write(position, move));
            position.make(move);
        }
        return text.toString();
    }

    static String position(Line line) {
        String start = line.startPosition() == null ? "position startpos" : "position fen " + line.startPosition();
        return line.ply() == 0
                ? start
                : start + " moves " + moves(line.game(), line.upTo(0).position(), line.moves());
    }

    /** Engines take a time of 0 for none at all, so every time is at least 1. */
    static String go(ThinkingTime time) {
        if (time instanceof ThinkingTime.Clocks clocks) {
            return String.format(
                    Locale.ROOT,
                    "go wtime %d btime %d winc %3$d binc %3$d",
                    Math.max(1, clocks.first()),
                    Math.max(1, clocks.second()),
                    clocks.increment());
        }
        return "go movetime " + Math.max(1, ((ThinkingTime.PerMove) time).millis());
    }

    static Notation notation(Game game) {
        return game.notations().stream()
                .filter(notation -> notation.id().equals("uci"))
                .findFirst()
                .orElseThrow();
    }

    static boolean isChess960(Game game) {
        return game.settings().changed().containsKey("chess960");
    }
}
