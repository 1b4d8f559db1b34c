package io.turnwise.bots.go;

import io.turnwise.bots.Fixtures;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import java.util.regex.Pattern;

/** Positions of 9x9 Go, drawn with {@code x} for Black, {@code o} for White and a dot for an empty point. */
final class Diagrams {
    static final Game GO = Fixtures.game("go");
    static final Translator TRANSLATOR = new Translator(GO);

    private static final Pattern EMPTY_RUN = Pattern.compile("\\.+");

    private Diagrams() {}

    static Line blackToMove(String diagram) {
        return line(GO, diagram, "b");
    }

    static Line whiteToMove(String diagram) {
        return line(GO, diagram, "w");
    }

    static Line line(Game game, String diagram, String mover) {
        String rows = diagram.strip().replace(" ", "").replace('\n', '/');
        return Line.from(
                game,
                EMPTY_RUN
                                .matcher(rows)
                                .replaceAll(run -> String.valueOf(run.group().length())) + " " + mover);
    }

    static int at(String cell) {
        return TRANSLATOR.point(cell);
    }
}
