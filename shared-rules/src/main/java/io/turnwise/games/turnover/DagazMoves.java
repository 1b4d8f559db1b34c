package io.turnwise.games.turnover;

import static io.turnwise.games.turnover.Reach.GRID;
import static io.turnwise.games.turnover.Rings.BISHOP;
import static io.turnwise.games.turnover.Rings.KNIGHT;
import static io.turnwise.games.turnover.Rings.PAWN;
import static io.turnwise.games.turnover.Rings.ROOK;

import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.TypedText;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Moves as Dagaz writes them: each ring has a place of its own, and a move is a list of actions on those places. */
final class DagazMoves {
    /** By ring. */
    private static final String PLACES = "bst";

    private static final Pattern SQUARES = Pattern.compile("([a-h][1-8])([a-h][1-8])");
    private static final Pattern ACTION = Pattern.compile("([a-h][1-8])[bst](?:([a-h][1-8])[bst])?");

    private DagazMoves() {}

    static String write(Position position, long move) {
        String from = GRID.name(RingPosition.from(move));
        String to = GRID.name(RingPosition.to(move));
        int ring = Rings.outermost(RingPosition.mover(move));
        int victim = position.victim(move);
        boolean promotes = RingPosition.promotes(move);
        boolean merges = victim == Pieces.NONE && RingPosition.occupant(move) != Pieces.NONE;
        boolean takesKnight = victim != Pieces.NONE && Pieces.kind(victim) == KNIGHT;

        // Dagaz shows a promoting outer ring arriving as a middle ring, beside a core that is new or won.
        if (promotes && ring == PAWN && !merges && !takesKnight) {
            String core = place(to, ROOK);
            return place(from, PAWN) + place(to, BISHOP) + "-" + core + (holds(victim, ROOK) ? core : "");
        }
        var text = new StringBuilder(place(from, ring) + place(to, ring));
        if (!position.captures(move)) {
            for (int won : new int[] {BISHOP, ROOK, PAWN}) {
                if (holds(victim, won) && !(promotes && won == PAWN)) {
                    text.append('-').append(place(to, won).repeat(2));
                }
            }
        }
        return text.toString();
    }

    /** The first action decides the move. The others only repeat what the rules imply. */
    static String read(String text) {
        Matcher squares = SQUARES.matcher(text);
        if (squares.matches()) {
            return squares.group(1) + "-" + squares.group(2);
        }
        String[] actions = text.split("-", -1);
        Matcher first = ACTION.matcher(actions[0]);
        if (!first.matches() || first.group(2) == null) {
            return text;
        }
        for (int i = 1; i < actions.length; i++) {
            Matcher later = ACTION.matcher(actions[i]);
            if (!later.matches()) {
                return text;
            }
            if (later.group(2) != null && !later.group(2).equals(later.group(1))) {
                throw new IllegalMoveException(TypedText.quote(text)
                        + " moves a whole Castle, as only later editions of Turnover allow; we play that of 2019");
            }
        }
        return first.group(1) + "-" + first.group(2);
    }

    private static boolean holds(int piece, int ring) {
        return (Rings.of(piece) >>> ring & 1) != 0;
    }

    private static String place(String square, int ring) {
        return square + PLACES.charAt(ring);
    }
}
