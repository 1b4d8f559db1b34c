package io.turnwise.games.go;

import io.turnwise.rules.Notation;
import io.turnwise.rules.Position;
import java.util.Locale;

/** Moves as Go's players and GTP write them: {@code Q16}, or {@code pass}. Any case is read. */
final class Coordinates implements Notation {
    @Override
    public String id() {
        return "gtp";
    }

    @Override
    public String write(Position position, long move) {
        String text = position.moveText(move);
        return text.equals("pass") ? text : text.toUpperCase(Locale.ROOT);
    }

    @Override
    public long[] read(Position position, String text) {
        long move = position.parseMove(text.toLowerCase(Locale.ROOT));
        return move == Position.NO_MOVE ? new long[0] : new long[] {move};
    }
}
