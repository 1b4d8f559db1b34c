package io.turnwise.games.chess;

import io.turnwise.rules.Notation;
import io.turnwise.rules.Position;

/** Moves as the Universal Chess Interface writes them: {@code e2e4}, {@code e7e8q}. */
final class Uci implements Notation {
    @Override
    public String id() {
        return "uci";
    }

    @Override
    public String write(Position position, long move) {
        return position.moveText(move).replace("-", "").replace("=", "");
    }

    @Override
    public long[] read(Position position, String text) {
        return WrittenMove.parse(text) instanceof WrittenMove.Ordinary written && written.namesOrigin()
                ? written.legalMoves((ChessPosition) position)
                : new long[0];
    }
}
