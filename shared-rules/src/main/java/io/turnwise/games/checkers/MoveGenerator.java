package io.turnwise.games.checkers;

import static io.turnwise.games.checkers.Squares.BLACK;
import static io.turnwise.games.checkers.Squares.WHITE;
import static io.turnwise.games.checkers.Squares.bit;
import static io.turnwise.games.checkers.Squares.has;
import static io.turnwise.games.checkers.Squares.shift;

import io.turnwise.rules.MoveList;

/** Lists legal moves. Steps, and the pieces that can jump, are found for the whole side at once. */
final class MoveGenerator {
    private MoveGenerator() {}

    /** Adds every complete jump, or if there is none, the steps onto the wanted squares. */
    static void addMoves(CheckersPosition position, long wanted, MoveList moves) {
        long jumpers = jumpers(position);
        if (jumpers == 0) {
            addSteps(position, position.empty() & wanted, moves);
        }
        for (; jumpers != 0; jumpers &= jumpers - 1) {
            int from = Long.numberOfTrailingZeros(jumpers);
            // The starting square is empty during the move, so a king may come back to it.
            addJumps(position, Moves.standing(from), position.enemies(), position.empty() | bit(from), moves);
        }
    }

    /** The mover's pieces that can jump. */
    static long jumpers(CheckersPosition position) {
        long enemies = position.enemies();
        long empty = position.empty();
        long upwards = ((empty >>> 7 & enemies) >>> 7) | ((empty >>> 9 & enemies) >>> 9);
        long downwards = ((empty << 7 & enemies) << 7) | ((empty << 9 & enemies) << 9);
        return (upwards & goingLike(position, BLACK)) | (downwards & goingLike(position, WHITE));
    }

    static boolean canMove(CheckersPosition position) {
        long up = goingLike(position, BLACK);
        long down = goingLike(position, WHITE);
        return ((up << 7 | up << 9 | down >>> 7 | down >>> 9) & position.empty()) != 0 || jumpers(position) != 0;
    }

    /** The mover's pieces that may go the way of a side's men: all of them forward, and only kings back. */
    private static long goingLike(CheckersPosition position, int side) {
        return position.side() == side ? position.friends() : position.friends() & position.kings();
    }

    private static void addSteps(CheckersPosition position, long targets, MoveList moves) {
        long up = goingLike(position, BLACK);
        long down = goingLike(position, WHITE);
        if (up != 0) {
            addArrivals(position, up << 7 & targets, 7, moves);
            addArrivals(position, up << 9 & targets, 9, moves);
        }
        if (down != 0) {
            addArrivals(position, down >>> 7 & targets, -7, moves);
            addArrivals(position, down >>> 9 & targets, -9, moves);
        }
    }

    private static void addArrivals(CheckersPosition position, long targets, int stride, MoveList moves) {
        long crownings = targets & Squares.kingRow(position.side()) & ~shift(position.kings(), stride);
        Moves.addSteps(stride, targets ^ crownings, false, moves);
        if (crownings != 0) {
            Moves.addSteps(stride, crownings, true, moves);
        }
    }

    /** Adds each way to finish a move. A man on the far rank has no jump forward, so crowning ends its move. */
    private static void addJumps(CheckersPosition position, long move, long enemies, long empty, MoveList moves) {
        int square = Moves.toSquare(move);
        int allowed = has(position.kings(), Moves.fromSquare(move)) ? 0b1111 : 0b11 << (2 * position.side());
        int directions = openDirections(square, enemies, empty) & allowed;
        if (directions == 0) {
            moves.add(finished(position, move));
        }
        for (; directions != 0; directions &= directions - 1) {
            int direction = Integer.numberOfTrailingZeros(directions);
            int victim = square + Squares.stride(direction);
            long longer = Moves.withJump(move, direction, has(position.kings(), victim));
            addJumps(position, longer, enemies ^ bit(victim), empty, moves);
        }
    }

    /** A bit for each direction in which an enemy stands beside the square, with an empty square behind it. */
    private static int openDirections(int square, long enemies, long empty) {
        return (int) (((enemies >>> 7 & empty >>> 14) >>> square & 1)
                | ((enemies >>> 9 & empty >>> 18) >>> square & 1) << 1
                | ((enemies << 7 & empty << 14) >>> square & 1) << 2
                | ((enemies << 9 & empty << 18) >>> square & 1) << 3);
    }

    private static long finished(CheckersPosition position, long move) {
        boolean crowns = has(Squares.kingRow(position.side()), Moves.toSquare(move))
                && !has(position.kings(), Moves.fromSquare(move));
        return crowns ? Moves.crowning(move) : move;
    }
}
