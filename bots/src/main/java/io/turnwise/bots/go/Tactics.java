package io.turnwise.bots.go;

import static io.turnwise.bots.go.Board.EMPTY;
import static io.turnwise.bots.go.Board.opponent;
import static io.turnwise.bots.go.Points.ADJACENT;
import static io.turnwise.bots.go.Points.PASS;
import static io.turnwise.bots.go.Points.step;

/** What can be told about a move or a chain without playing. It is not thread-safe. */
final class Tactics {
    /** Liberties are counted up to this many. */
    static final int MANY = 3;

    /** No shape of more points than this fails to make two eyes. */
    static final int LARGEST_NAKADE = 6;

    /** The {@link #selfAtari} of a move that gives away a chain for nothing, as in a seki. */
    static final int WASTEFUL = LARGEST_NAKADE + 1;

    private final PointSet found = new PointSet();
    private final PointSet neighbours = new PointSet();

    /**
     * How many liberties a stone's chain would have, up to {@link #MANY}. Of what it captures, only the stones beside
     * it count.
     *
     * @param filled a point to take as occupied, or {@link Points#PASS}
     */
    static int libertiesAfter(Board board, int point, int color, int filled) {
        int seen = 0;
        for (int direction = 0; direction < ADJACENT; direction++) {
            int neighbour = point + step(direction);
            long liberties = board.liberties(board.chain(neighbour));
            int count = Liberties.count(liberties);
            if (board.color(neighbour) != color) {
                seen = board.color(neighbour) == EMPTY || count == 1 ? with(seen, neighbour, filled) : seen;
            } else if (count > MANY) {
                return MANY;
            } else if (count == 2) {
                seen = with(seen, Liberties.sum(liberties) - point, filled);
            } else if (count == 3) {
                int higher = Liberties.higher(liberties - Liberties.of(point));
                seen = with(with(seen, higher, filled), Liberties.sum(liberties) - point - higher, filled);
            }
            if (seen >>> (2 * Points.BITS) != 0) {
                return MANY;
            }
        }
        return seen == 0 ? 0 : seen >>> Points.BITS == 0 ? 1 : 2;
    }

    /** Adds to a row of points packed in a number. Only its last two are compared, since a third ends the count. */
    private static int with(int seen, int point, int filled) {
        boolean known =
                point == filled || point == (seen & Points.MASK) || point == (seen >>> Points.BITS & Points.MASK);
        return known ? seen : seen << Points.BITS | point;
    }

    /** How many stones the move puts in atari, if they are a sacrifice that may kill; else 0 or {@link #WASTEFUL}. */
    int selfAtari(Board board, int point) {
        int mover = board.toMove();
        int shape = board.shape(point);
        if (Shape.countAdjacent(shape, EMPTY) > 1
                || Shape.captures(shape, mover)
                || libertiesAfter(board, point, mover, PASS) > 1) {
            return 0;
        }
        found.clear();
        found.add(point);
        if (!flood(board, mover)) {
            return WASTEFUL;
        }
        return found.size() < 3 || nakadeCentre() != PASS ? found.size() : WASTEFUL;
    }

    /** The point that decides whether the small space around an empty point makes two eyes for its owner, if any. */
    int vitalPoint(Board board, int start, int owner) {
        if (Shape.countAdjacent(board.shape(start), opponent(owner)) > 0) {
            return PASS;
        }
        found.clear();
        found.add(start);
        for (int i = 0; i < found.size(); i++) {
            int point = found.get(i);
            if (found.size() > LARGEST_NAKADE || Shape.countAdjacent(board.shape(point), opponent(owner)) > 0) {
                return PASS;
            }
            for (int direction = 0; direction < ADJACENT; direction++) {
                found.addIf(point + step(direction), board.color(point + step(direction)) == EMPTY);
            }
        }
        return found.size() < 3 ? PASS : nakadeCentre();
    }

    /** Grows what was found over a colour, and tells whether it stays small enough for a nakade. */
    private boolean flood(Board board, int color) {
        for (int i = 0; i < found.size() && found.size() <= LARGEST_NAKADE; i++) {
            for (int direction = 0; direction < ADJACENT; direction++) {
                found.addIf(found.get(i) + step(direction), board.color(found.get(i) + step(direction)) == color);
            }
        }
        return found.size() <= LARGEST_NAKADE;
    }

    /** A nakade has a point that touches all the others, or all but the far corner of a square. */
    private int nakadeCentre() {
        int centre = PASS;
        int mostLinks = 0;
        int ends = 0;
        for (int i = 0; i < found.size(); i++) {
            int links = 0;
            for (int direction = 0; direction < ADJACENT; direction++) {
                links += found.contains(found.get(i) + step(direction)) ? 1 : 0;
            }
            ends += links;
            if (links > mostLinks) {
                mostLinks = links;
                centre = found.get(i);
            }
        }
        boolean hasSquare = ends == 2 * found.size();
        return mostLinks == found.size() - (hasSquare ? 2 : 1) ? centre : PASS;
    }

    /** The enemy chains beside a chain that have at most so many liberties. The set holds until the next call. */
    PointSet weakNeighbours(Board board, int chain, int maxLiberties) {
        neighbours.clear();
        int enemy = opponent(board.color(chain));
        int stone = chain;
        do {
            for (int direction = 0; direction < ADJACENT; direction++) {
                int other = board.chain(stone + step(direction));
                if (board.libertyCount(other) <= maxLiberties && board.color(stone + step(direction)) == enemy) {
                    neighbours.add(other);
                }
            }
            stone = board.nextStone(stone);
        } while (stone != chain);
        return neighbours;
    }

    /** Any one liberty of a chain. */
    static int anyLiberty(Board board, int chain) {
        for (int stone = chain; ; stone = board.nextStone(stone)) {
            for (int direction = 0; direction < ADJACENT; direction++) {
                if (board.color(stone + step(direction)) == EMPTY) {
                    return stone + step(direction);
                }
            }
        }
    }
}
