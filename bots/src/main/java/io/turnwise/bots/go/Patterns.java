package io.turnwise.bots.go;

import static io.turnwise.bots.go.Board.BLACK;
import static io.turnwise.bots.go.Board.EDGE;
import static io.turnwise.bots.go.Board.EMPTY;
import static io.turnwise.bots.go.Board.WHITE;
import static io.turnwise.bots.go.PatternHash.REACH;
import static io.turnwise.bots.go.Points.ADJACENT;
import static io.turnwise.bots.go.Points.PASS;
import static io.turnwise.bots.go.Points.step;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Names the nested, nearly round patterns of stones around a move, from 8 points to 88. One that holds the last move
 * is named a second time with that move marked. It is not thread-safe.
 */
final class Patterns {
    /** By {@link Points#distance}. */
    private static final int[] RADII = {3, 4, 5, 6, 7, 9, 11};

    private static final int STRIDE = Points.MAX_SIZE + 2 * REACH;
    private static final Ring[] RINGS = new Ring[RADII.length];

    /** What a pattern adds to the next smaller: steps in {@link #colors}, and for each a key by colour. */
    private static final class Ring {
        final int[] steps;
        final long[] keys;

        Ring(int inner, int outer) {
            List<int[]> offsets = new ArrayList<>();
            for (int rows = -REACH; rows <= REACH; rows++) {
                for (int columns = -REACH; columns <= REACH; columns++) {
                    int distance = Points.distance(columns, rows);
                    if (distance > inner && distance <= outer) {
                        offsets.add(new int[] {columns, rows});
                    }
                }
            }
            steps = offsets.stream().mapToInt(at -> at[1] * STRIDE + at[0]).toArray();
            keys = new long[4 * steps.length];
            Arrays.setAll(keys, i -> PatternHash.key(offsets.get(i / 4)[0], offsets.get(i / 4)[1], i % 4));
        }
    }

    static {
        Arrays.setAll(RINGS, i -> new Ring(i == 0 ? 0 : RADII[i - 1], RADII[i]));
    }

    /** The board with a wide border, and the mover's stones as Black. */
    private final byte[] colors = new byte[STRIDE * STRIDE];

    void prepare(Board board) {
        Arrays.fill(colors, (byte) EDGE);
        for (int point : board.points()) {
            int color = board.color(point);
            colors[index(point)] = (byte) (color == EMPTY ? EMPTY : color == board.toMove() ? BLACK : WHITE);
        }
    }

    void describe(Board board, int point, MoveFeatures.Sink sink) {
        int last = board.lastMove();
        int columns = Points.column(last) - Points.column(point);
        int rows = Points.row(last) - Points.row(point);
        int markedFrom = last == PASS ? Integer.MAX_VALUE : Points.distance(columns, rows);
        int centre = index(point);
        long hash = shortagesOfLiberties(board, point);
        for (int size = 0; size < RINGS.length; size++) {
            Ring ring = RINGS[size];
            for (int i = 0; i < ring.steps.length; i++) {
                hash ^= ring.keys[4 * i + colors[centre + ring.steps[i]]];
            }
            if (!sink.add(key(hash, size))) {
                sink.add(Feature.RARE_PATTERN.key(size));
                return;
            }
            if (RADII[size] >= markedFrom
                    && !sink.add(key(hash ^ PatternHash.key(columns, rows, PatternHash.LAST_MOVE), size))) {
                markedFrom = Integer.MAX_VALUE;
            }
        }
    }

    private static long shortagesOfLiberties(Board board, int point) {
        long hash = 0;
        for (int direction = 0; direction < ADJACENT; direction++) {
            int liberties = board.libertyCount(board.chain(point + step(direction)));
            if (liberties == 1 || liberties == 2) {
                hash ^= PatternHash.key(direction, liberties == 1 ? PatternHash.IN_ATARI : PatternHash.TWO_LIBERTIES);
            }
        }
        return hash;
    }

    private static int key(long hash, int size) {
        return Feature.PATTERN.key(PatternHash.canonical(hash) + size);
    }

    private static int index(int point) {
        return (Points.row(point) + REACH) * STRIDE + Points.column(point) + REACH;
    }
}
