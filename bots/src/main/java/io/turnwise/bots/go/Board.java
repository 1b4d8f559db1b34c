package io.turnwise.bots.go;

import static io.turnwise.bots.go.Points.ADJACENT;
import static io.turnwise.bots.go.Points.AROUND;
import static io.turnwise.bots.go.Points.LIMIT;
import static io.turnwise.bots.go.Points.PASS;
import static io.turnwise.bots.go.Points.step;

import java.util.Arrays;

/**
 * The board that games are played out on. Unlike the referee's, it keeps every chain's liberties and every point's
 * {@link Shape} up to date, knows only the simple ko, and is copied where the referee's takes a move back.
 *
 * <p>A chain is named by one of its stones.
 */
public final class Board {
    public static final int EMPTY = 0;
    public static final int BLACK = 1;
    public static final int WHITE = 2;
    static final int EDGE = 3;

    private final int size;
    private final int[] points;
    private final byte[] colors = new byte[LIMIT];
    private final int[] shapes = new int[LIMIT];

    /** By point; 0 where there is no stone. */
    private final short[] chains = new short[LIMIT];

    /** Links the stones of each chain in a ring. */
    private final short[] nextStones = new short[LIMIT];

    private final short[] stoneCounts = new short[LIMIT];
    private final long[] liberties = new long[LIMIT];

    /** Has room for every point to be captured, and to change all its neighbours. */
    private final short[] changed = new short[LIMIT * (AROUND + 2)];

    private int changes;

    private int toMove = BLACK;
    private int ko = PASS;
    private int lastMove = PASS;
    private int moveBeforeLast = PASS;

    public Board(int size) {
        this.size = size;
        points = Points.all(size);
        Arrays.fill(colors, (byte) EDGE);
        for (int point : points) {
            colors[point] = EMPTY;
        }
        for (int point : points) {
            for (int direction = 0; direction < AROUND; direction++) {
                shapes[point] |= colors[point + step(direction)] << (2 * direction);
            }
        }
    }

    Board(Board other) {
        size = other.size;
        points = other.points;
        copyFrom(other);
    }

    public static int opponent(int color) {
        return BLACK + WHITE - color;
    }

    /** Takes the position of a board of the same size. */
    void copyFrom(Board other) {
        int limit = Points.limit(size);
        System.arraycopy(other.colors, 0, colors, 0, limit);
        System.arraycopy(other.shapes, 0, shapes, 0, limit);
        System.arraycopy(other.chains, 0, chains, 0, limit);
        System.arraycopy(other.nextStones, 0, nextStones, 0, limit);
        System.arraycopy(other.stoneCounts, 0, stoneCounts, 0, limit);
        System.arraycopy(other.liberties, 0, liberties, 0, limit);
        toMove = other.toMove;
        ko = other.ko;
        lastMove = other.lastMove;
        moveBeforeLast = other.moveBeforeLast;
    }

    int size() {
        return size;
    }

    /** Every point of the board. The array is shared. */
    public int[] points() {
        return points;
    }

    public int toMove() {
        return toMove;
    }

    public int lastMove() {
        return lastMove;
    }

    int moveBeforeLast() {
        return moveBeforeLast;
    }

    /** The point that the mover may not take back at once, if any. */
    int ko() {
        return ko;
    }

    public int color(int point) {
        return colors[point];
    }

    int shape(int emptyPoint) {
        return shapes[emptyPoint];
    }

    int chain(int stone) {
        return chains[stone];
    }

    int nextStone(int stone) {
        return nextStones[stone];
    }

    int stoneCount(int chain) {
        return stoneCounts[chain];
    }

    /** The chain's {@link Liberties}. */
    long liberties(int chain) {
        return liberties[chain];
    }

    int libertyCount(int chain) {
        return Liberties.count(liberties[chain]);
    }

    int changes() {
        return changes;
    }

    /** The points whose colour or shape the last move changed, some of them more than once. */
    int changed(int index) {
        return changed[index];
    }

    public boolean isLegal(int point) {
        return colors[point] == EMPTY && point != ko && !Shape.isSuicide(shapes[point], toMove);
    }

    /** Whether the move is legal and fills no eye of the mover's. */
    public boolean isCandidate(int point) {
        return isLegal(point) && !Shape.isEye(shapes[point], toMove);
    }

    /** Adds a stone of a starting position. */
    void setUp(int point, int color) {
        toMove = color;
        play(point);
    }

    /** Says whose turn it is, and which moves led here. */
    void setTurn(int color, int last, int beforeLast) {
        toMove = color;
        ko = PASS;
        lastMove = last;
        moveBeforeLast = beforeLast;
    }

    /** Makes a legal move, or passes. */
    public void play(int move) {
        changes = 0;
        ko = PASS;
        if (move != PASS) {
            place(move);
        }
        toMove = opponent(toMove);
        moveBeforeLast = lastMove;
        lastMove = move;
    }

    private void place(int point) {
        addStone(point);
        int captured = 0;
        for (int direction = 0; direction < ADJACENT; direction++) {
            int neighbour = point + step(direction);
            if (colors[neighbour] == toMove) {
                merge(chains[point], chains[neighbour]);
            } else if (colors[neighbour] == opponent(toMove) && liberties[chains[neighbour]] == 0) {
                captured += remove(chains[neighbour]);
            }
        }
        for (int direction = 0; direction < ADJACENT; direction++) {
            markIfInAtari(chains[point + step(direction)]);
        }
        int chain = chains[point];
        markIfInAtari(chain);
        if (captured > 0) {
            for (int i = 0; i < changes; i++) {
                markAtaris(changed[i]);
            }
            if (captured == 1 && stoneCounts[chain] == 1 && libertyCount(chain) == 1) {
                ko = Liberties.sum(liberties[chain]);
            }
        }
    }

    /** Adds the mover's stone as a chain of its own. */
    private void addStone(int point) {
        setColor(point, toMove);
        chains[point] = (short) point;
        nextStones[point] = (short) point;
        stoneCounts[point] = 1;
        liberties[point] = 0;
        for (int direction = 0; direction < ADJACENT; direction++) {
            int neighbour = point + step(direction);
            if (colors[neighbour] == EMPTY) {
                liberties[point] += Liberties.of(neighbour);
            } else if (isNewChain(point, direction)) {
                liberties[chains[neighbour]] -= Liberties.of(point);
            }
        }
    }

    private void merge(int one, int other) {
        if (one == other) {
            return;
        }
        int large = stoneCounts[one] > stoneCounts[other] ? one : other;
        int small = one + other - large;
        int stone = small;
        do {
            for (int direction = 0; direction < ADJACENT; direction++) {
                if (colors[stone + step(direction)] == EMPTY && !touches(stone + step(direction), large)) {
                    liberties[large] += Liberties.of(stone + step(direction));
                }
            }
            chains[stone] = (short) large;
            stone = nextStones[stone];
        } while (stone != small);
        stoneCounts[large] += stoneCounts[small];
        short next = nextStones[large];
        nextStones[large] = nextStones[small];
        nextStones[small] = next;
    }

    private int remove(int chain) {
        int stone = chain;
        do {
            setColor(stone, EMPTY);
            chains[stone] = 0;
            for (int direction = 0; direction < ADJACENT; direction++) {
                int neighbour = stone + step(direction);
                if (colors[neighbour] == toMove && isNewChain(stone, direction)) {
                    addLiberty(chains[neighbour], stone);
                }
            }
            stone = nextStones[stone];
        } while (stone != chain);
        return stoneCounts[chain];
    }

    private void addLiberty(int chain, int point) {
        if (libertyCount(chain) == 1) {
            changed[changes++] = (short) Liberties.sum(liberties[chain]);
        }
        liberties[chain] += Liberties.of(point);
    }

    private void setColor(int point, int color) {
        int difference = color - colors[point];
        colors[point] = (byte) color;
        int count = changes;
        changed[count++] = (short) point;
        for (int direction = 0; direction < AROUND; direction++) {
            int neighbour = point - step(direction);
            shapes[neighbour] += difference << (2 * direction);
            // Counts only an empty neighbour, without a branch that could not be predicted.
            changed[count] = (short) neighbour;
            count += (colors[neighbour] - 1) >>> 31;
        }
        changes = count;
    }

    private void markIfInAtari(int chain) {
        if (libertyCount(chain) == 1) {
            int liberty = Liberties.sum(liberties[chain]);
            markAtaris(liberty);
            changed[changes++] = (short) liberty;
        }
    }

    private void markAtaris(int point) {
        int shape = shapes[point] & Shape.COLORS;
        for (int direction = 0; direction < ADJACENT; direction++) {
            shape |= libertyCount(chains[point + step(direction)]) == 1 ? Shape.atariBit(direction) : 0;
        }
        shapes[point] = shape;
    }

    /** Whether a chain lies in this direction from the point, and in no earlier one. */
    boolean isNewChain(int point, int direction) {
        int chain = chains[point + step(direction)];
        for (int earlier = 0; earlier < direction; earlier++) {
            if (chains[point + step(earlier)] == chain) {
                return false;
            }
        }
        return chain != 0;
    }

    private boolean touches(int point, int chain) {
        return chains[point + 1] == chain
                || chains[point - 1] == chain
                || chains[point + Points.STRIDE] == chain
                || chains[point - Points.STRIDE] == chain;
    }

    /** Whose the point is once a game has been played out: a stone's colour, the one around an eye, or else empty. */
    int owner(int point) {
        if (colors[point] != EMPTY) {
            return colors[point];
        }
        boolean black = Shape.countAdjacent(shapes[point], BLACK) > 0;
        boolean white = Shape.countAdjacent(shapes[point], WHITE) > 0;
        return black == white ? EMPTY : black ? BLACK : WHITE;
    }
}
