package io.turnwise.games.stratego;

import static io.turnwise.games.stratego.Armies.CODE;
import static io.turnwise.games.stratego.Armies.MOVED;
import static io.turnwise.games.stratego.Armies.REVEALED;

import io.turnwise.rules.Board;
import io.turnwise.rules.Grid;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Viewer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A Stratego board as the referee writes it and as a viewer sees it. */
final class Diagrams {
    private static final char LAKE = '*';

    /** By piece code. */
    private static final String LETTERS = ".MmGgCcJjPpLlEeNnSsYyBbFf";

    /** By a token's two mark bits. */
    private static final List<Map<String, Boolean>> MARKS =
            List.of(marks(false, false), marks(true, false), marks(false, true), marks(true, true));

    // A bot is shown every board of its match, so the pieces are shared. Racing threads write equal, immutable records.
    private static final Board.@Nullable Piece[] SEEN = new Board.Piece[100 * 256];

    private Diagrams() {}

    static StrategoPosition parse(Variant variant, String text) {
        Field field = variant.field();
        Grid.Diagram diagram = field.grid.parse(text, LETTERS.substring(1) + LAKE);
        String squares = diagram.squares();
        var armies = new Armies(field);
        for (int square = 0; square < squares.length(); square++) {
            if ((squares.charAt(square) == LAKE) != field.isLake(square)) {
                throw new InvalidPositionException(
                        field.grid.name(square) + (field.isLake(square) ? " must be a lake, *" : " is not a lake"));
            }
            if (!field.isLake(square)) {
                armies.put(square, LETTERS.indexOf(squares.charAt(square)));
            }
        }
        if (!holdsOnce(squares, 'F') || !holdsOnce(squares, 'f')) {
            throw new InvalidPositionException("each side needs exactly one Flag");
        }
        return new StrategoPosition(variant, armies, diagram.toMove());
    }

    static String text(Field field, Armies armies, Seat toMove) {
        return field.grid.format(
                square -> field.isLake(square) ? LAKE : LETTERS.charAt(armies.at(square) & CODE), toMove);
    }

    /** While the sides are setting up, not even the squares of another's army are shown. */
    static Board board(Field field, Armies armies, Viewer viewer, boolean settingUp) {
        var pieces = new ArrayList<Board.Piece>(80);
        for (int square = 0; square < field.grid.size(); square++) {
            int token = armies.at(square);
            if (token == 0) {
                continue;
            }
            boolean own = viewer.knows(Seat.of(Armies.side(token)));
            if (own || !settingUp) {
                pieces.add(seen(square, token, own || (token & REVEALED) != 0));
            }
        }
        return new Board(pieces, null);
    }

    private static Board.Piece seen(int square, int token, boolean known) {
        int index = square << 8 | (known ? token : 128 | (token & MOVED) | Armies.side(token));
        Board.Piece piece = SEEN[index];
        if (piece == null) {
            int kind = known ? Armies.kind(token) : Board.UNKNOWN;
            piece = new Board.Piece(square, Seat.of(Armies.side(token)), kind, MARKS.get(token / MOVED));
            SEEN[index] = piece;
        }
        return piece;
    }

    private static Map<String, Boolean> marks(boolean moved, boolean revealed) {
        return Collections.unmodifiableMap(new TreeMap<>(Map.of("moved", moved, "revealed", revealed)));
    }

    private static boolean holdsOnce(String squares, char letter) {
        return squares.indexOf(letter) >= 0 && squares.indexOf(letter) == squares.lastIndexOf(letter);
    }
}
