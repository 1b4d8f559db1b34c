package io.turnwise.bots.go;

import static io.turnwise.bots.go.Board.EDGE;
import static io.turnwise.bots.go.Board.EMPTY;
import static io.turnwise.bots.go.Board.opponent;

/**
 * The 3x3 surroundings of an empty point, packed in an {@code int}: two bits for the colour in each direction of {@link
 * Points#AROUND}, then a bit for each adjacent stone that is in atari.
 */
final class Shape {
    static final int COLOR_BITS = 16;
    static final int COLORS = (1 << COLOR_BITS) - 1;
    static final int LIMIT = 1 << (COLOR_BITS + 4);

    private static final int ADJACENT_LOW_BITS = 0b01010101;

    private Shape() {}

    static int color(int shape, int direction) {
        return (shape >> (2 * direction)) & 3;
    }

    static boolean isInAtari(int shape, int direction) {
        return (shape & atariBit(direction)) != 0;
    }

    static int atariBit(int direction) {
        return 1 << (COLOR_BITS + direction);
    }

    static int countAdjacent(int shape, int color) {
        int differences = shape ^ (color * ADJACENT_LOW_BITS);
        return Integer.bitCount(~(differences | differences >> 1) & ADJACENT_LOW_BITS);
    }

    static boolean captures(int shape, int mover) {
        for (int direction = 0; direction < 4; direction++) {
            if (isInAtari(shape, direction) && color(shape, direction) != mover) {
                return true;
            }
        }
        return false;
    }

    static boolean isSuicide(int shape, int mover) {
        for (int direction = 0; direction < 4; direction++) {
            int color = color(shape, direction);
            if (color == EMPTY || color == (isInAtari(shape, direction) ? opponent(mover) : mover)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the point is an eye that the opponent has not made false, and that no chain needs filled to connect. */
    static boolean isEye(int shape, int owner) {
        int edges = countAdjacent(shape, EDGE);
        int enemyDiagonals = countAdjacent(shape >> 8, opponent(owner));
        return shape <= COLORS && countAdjacent(shape, owner) + edges == 4 && enemyDiagonals < (edges == 0 ? 2 : 1);
    }

    /** The shape with Black and White exchanged. */
    static int inverted(int shape) {
        int stones = (shape ^ shape >> 1) & 0x5555;
        return shape ^ (stones * 3);
    }
}
