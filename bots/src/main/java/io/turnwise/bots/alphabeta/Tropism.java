package io.turnwise.bots.alphabeta;

import io.turnwise.rules.Cell;
import io.turnwise.rules.Game;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import java.util.List;

/** How much nearer a move brings the mover's pieces to the enemy's, in steps along ranks and files. */
final class Tropism {
    private final List<Cell> cells;

    Tropism(Game game) {
        cells = game.description().cells();
    }

    /** 1 if the move approaches the enemy, -1 if it withdraws, and else 0. */
    int of(Position position, long move) {
        Seat mover = position.toMove();
        long touched = position.touchedCells(move);
        int before = distances(position, mover, touched);
        position.make(move);
        int after = distances(position, mover, touched);
        position.unmake(move);
        return Integer.signum(before - after);
    }

    /** The sum, over the seat's pieces on touched cells, of the distance to the nearest enemy. */
    private int distances(Position position, Seat seat, long touched) {
        int total = 0;
        for (int cell = 0; cell < cells.size(); cell++) {
            if ((touched >>> cell & 1) != 0 && holds(position, cell, seat)) {
                total += nearest(position, cells.get(cell), seat.other());
            }
        }
        return total;
    }

    private int nearest(Position position, Cell from, Seat seat) {
        int nearest = cells.size();
        for (int cell = 0; cell < cells.size(); cell++) {
            if (holds(position, cell, seat)) {
                Cell to = cells.get(cell);
                nearest = Math.min(nearest, Math.abs(from.x() - to.x()) + Math.abs(from.y() - to.y()));
            }
        }
        return nearest;
    }

    private static boolean holds(Position position, int cell, Seat seat) {
        int piece = position.pieceAt(cell);
        return piece != Pieces.NONE && Pieces.owner(piece) == seat;
    }
}
