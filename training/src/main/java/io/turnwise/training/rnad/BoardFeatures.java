package io.turnwise.training.rnad;

import static java.util.Objects.requireNonNull;

import io.turnwise.bots.barrage.Decision;
import io.turnwise.rules.Board;
import io.turnwise.rules.Cell;
import io.turnwise.rules.Combat;
import io.turnwise.rules.Description;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Turn;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * Describes any game's view by hashed features. A move is described by how it changes its piece's distance from the
 * pieces that the mover sees, wherever on the board that happens, so that little play teaches much.
 */
final class BoardFeatures {
    static final int COUNT = 1 << 13;

    private static final int NEAREST_ENEMIES = 8;
    private static final int FAR = 4;
    private static final int NOTHING = -2;

    // The families of features.
    private static final int PIECE = 1;
    private static final int ARMY = 2;
    private static final int FALLEN = 3;
    private static final int CONTACT = 4;
    private static final int TARGET = 5;
    private static final int HEADING = 6;
    private static final int ARRIVAL = 7;
    private static final int BEARING = 8;
    private static final int NEAREST = 9;

    private final List<Cell> cells;
    private final int top;
    private final Map<String, int[]> endsOfMoves = new ConcurrentHashMap<>();

    BoardFeatures(Description description) {
        cells = description.cells();
        top = cells.stream().mapToInt(Cell::y).max().orElse(0);
    }

    /** @param fights the attacks that the seat has witnessed */
    Decision of(Seat seat, Board board, List<Turn> fights, List<String> legalMoves) {
        var appearances = new int[cells.size()];
        var kinds = new int[cells.size()];
        Arrays.fill(appearances, NOTHING);
        Arrays.fill(kinds, Board.UNKNOWN);
        for (Board.Piece piece : board.pieces()) {
            appearances[piece.cell()] = appearance(seat, piece);
            kinds[piece.cell()] = piece.kind();
        }
        int[] enemies = board.pieces().stream()
                .filter(piece -> piece.seat() != seat)
                .mapToInt(Board.Piece::cell)
                .toArray();
        var nearest = new int[cells.size()][];
        IntStream.Builder situation = IntStream.builder().add(feature(ARMY, 0, enemies.length));
        for (Board.Piece piece : board.pieces()) {
            int cell = piece.cell();
            situation.add(feature(PIECE, appearances[cell], 0));
            if (piece.seat() == seat) {
                nearest[cell] = nearest(cell, enemies);
                int gap = enemies.length == 0 ? FAR : Math.min(FAR, distance(cell, nearest[cell][0]));
                situation.add(feature(CONTACT, piece.kind(), gap));
            }
        }
        fights.forEach(turn -> addFallen(seat, turn, situation));

        var moves = new int[legalMoves.size()][];
        var heads = new int[legalMoves.size()];
        for (int i = 0; i < moves.length; i++) {
            int[] ends = endsOfMoves.computeIfAbsent(legalMoves.get(i), this::ends);
            int[] nearby = nearest[ends[0]] == null ? new int[0] : nearest[ends[0]];
            moves[i] = move(seat, ends[0], ends[1], kinds[ends[0]], appearances, nearby);
            heads[i] = kinds[ends[0]] + 1;
        }
        return new Decision(situation.build().toArray(), moves, heads);
    }

    private int[] move(Seat seat, int from, int to, int kind, int[] appearances, int[] enemies) {
        int advance = Integer.signum(rank(seat, to) - rank(seat, from));
        var features = new int[5 + enemies.length];
        features[0] = feature(TARGET, kind, appearances[to]);
        features[1] = feature(TARGET, NOTHING, appearances[to]);
        features[2] = feature(HEADING, appearances[from], 3 * Math.min(2, distance(from, to)) + advance);
        features[3] = feature(ARRIVAL, advance, rank(seat, to));
        features[4] = feature(NEAREST, kind, enemies.length == 0 ? NOTHING : bearing(from, to, enemies[0]));
        for (int i = 0; i < enemies.length; i++) {
            features[5 + i] = feature(BEARING, 32 * appearances[enemies[i]] + kind, bearing(from, to, enemies[i]));
        }
        return features;
    }

    /** How far from an enemy a move ends, and whether that is closer than before. */
    private int bearing(int from, int to, int enemy) {
        int after = distance(to, enemy);
        return 2 * Math.min(FAR, after) + (after < distance(from, enemy) ? 1 : 0);
    }

    private static void addFallen(Seat seat, Turn turn, IntStream.Builder situation) {
        Combat combat = requireNonNull(turn.combat());
        int attackers = turn.seat() == seat ? 0 : 1;
        if (combat.outcome() != Combat.Outcome.WON) {
            situation.add(feature(FALLEN, attackers, combat.attacker()));
        }
        if (combat.outcome() != Combat.Outcome.LOST) {
            situation.add(feature(FALLEN, 1 - attackers, combat.defender()));
        }
    }

    /** A number for all that can be seen of a piece. */
    private static int appearance(Seat seat, Board.Piece piece) {
        int appearance = 2 * (piece.kind() + 1) + (piece.seat() == seat ? 0 : 1);
        for (Map.Entry<String, Boolean> mark : piece.marks().entrySet()) {
            appearance += mark.getValue() ? mark.getKey().hashCode() << 8 : 0;
        }
        return appearance;
    }

    private int[] nearest(int cell, int[] enemies) {
        var sorted = new int[enemies.length];
        Arrays.setAll(sorted, i -> distance(cell, enemies[i]) << 16 | enemies[i]);
        Arrays.sort(sorted);
        var nearest = new int[Math.min(NEAREST_ENEMIES, sorted.length)];
        Arrays.setAll(nearest, i -> sorted[i] & 0xFFFF);
        return nearest;
    }

    /** The first and the last cell that a move's text names. */
    private int[] ends(String move) {
        var ends = new int[2];
        int named = 0;
        for (int at = 0; at < move.length(); ) {
            int length = 0;
            for (int cell = 0; cell < cells.size(); cell++) {
                String id = cells.get(cell).id();
                if (id.length() > length && move.startsWith(id, at)) {
                    length = id.length();
                    ends[1] = cell;
                }
            }
            if (length > 0 && named++ == 0) {
                ends[0] = ends[1];
            }
            at += Math.max(1, length);
        }
        return ends;
    }

    private int rank(Seat seat, int cell) {
        return seat == Seat.FIRST ? cells.get(cell).y() : top - cells.get(cell).y();
    }

    private int distance(int first, int second) {
        Cell one = cells.get(first);
        Cell other = cells.get(second);
        return Math.abs(one.x() - other.x()) + Math.abs(one.y() - other.y());
    }

    private static int feature(int family, int first, int second) {
        long mixed = ((family * 0x9E3779B97F4A7C15L + first) * 0xBF58476D1CE4E5B9L + second) * 0x94D049BB133111EBL;
        return (int) (mixed >>> 40) & (COUNT - 1);
    }
}
