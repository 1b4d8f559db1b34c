package io.turnwise.games.koshogi;

import io.turnwise.games.Conformance;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import java.util.List;
import java.util.Locale;

/** Positions for the tests. */
final class Boards {
    static final Game GAME = new KoShogi();

    private Boards() {}

    /** First to move, with the generals on a1 and s19 and pieces such as {@code WRj10 pak10}. */
    static Line with(String pieces) {
        var board = new Placement();
        for (String piece : ("GEa1 ges19 " + pieces).split(" ", -1)) {
            String code = piece.substring(0, 2);
            Kind kind = Kind.withCode(code.toUpperCase(Locale.ROOT));
            board.put(Geometry.GRID.square(piece.substring(2)), kind.piece(code.equals(kind.code()) ? 0 : 1));
        }
        return Line.from(GAME, PositionText.format(board, 0));
    }

    /** The reference file's starting positions: each special rule has some. */
    static List<Line> reference() {
        return Conformance.lines(Conformance.ROOT.resolve("conformance/ko-shogi.jsonl")).stream()
                .map(line -> Line.from(GAME, line.get("position").asText()))
                .filter(line -> line.result() == null)
                .toList();
    }
}
