package io.turnwise.games.koshogi;

import static io.turnwise.rules.Pieces.NONE;

import io.turnwise.rules.PieceEvent;
import java.util.ArrayList;
import java.util.List;

/** Reads from the board's journal what a move does to each piece, in the order of the rules. */
final class MoveEvents {
    private MoveEvents() {}

    static List<PieceEvent> of(Placement board, long route) {
        int mover = board.cells[Route.origin(route)];
        int end = Route.end(route);
        int kept = board.changes();
        Effects.play(board, route);
        var events = new ArrayList<PieceEvent>();
        boolean arrived = false;
        // The first change lifts the mover from its origin.
        for (int change = kept + 1; change < board.changes(); change++) {
            int cell = board.changedCell(change);
            int piece = board.formerPiece(change);
            int next = board.laterPiece(change);
            if (!arrived && cell == end) {
                arrived = true;
                if (piece != NONE) {
                    events.add(new PieceEvent("taken", cell, piece, NONE));
                }
                if (next != mover) {
                    events.add(new PieceEvent("promoted", cell, mover, next));
                }
            } else if (!arrived) {
                events.add(new PieceEvent(isShotAt(route, cell) ? "shot" : "taken", cell, piece, NONE));
            } else if (next != NONE) {
                boolean up = Kind.of(piece).promotion() == Kind.of(next);
                events.add(new PieceEvent(up ? "promoted" : "demoted", cell, piece, next));
            } else {
                boolean byOrder = Kind.of(mover) == Kind.CLERK && cell != end;
                events.add(new PieceEvent(byOrder ? "removed" : "burnt", cell, piece, NONE));
            }
        }
        board.rollBack(kept);
        return events;
    }

    private static boolean isShotAt(long route, int cell) {
        for (int step = 0; step < Route.steps(route); step++) {
            if (Route.cell(route, step) == cell) {
                return Route.isShot(route, step);
            }
        }
        return false;
    }
}
