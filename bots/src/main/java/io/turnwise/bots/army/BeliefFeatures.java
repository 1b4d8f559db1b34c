package io.turnwise.bots.army;

import static io.turnwise.bots.army.ArmyRules.BARRIER;
import static io.turnwise.bots.army.ArmyRules.KINDS;
import static io.turnwise.bots.army.ArmyRules.MARSHAL;
import static io.turnwise.bots.army.TrackedPiece.GONE;

import io.turnwise.rules.Grid;
import java.util.ArrayList;
import java.util.Arrays;

/**
 * What hints at the kind of a Stratego piece: where it began and beside what, how it has moved, and how it has met our
 * pieces. Stored models depend on the numbering.
 */
final class BeliefFeatures {
    private static final int RANKS = 4;
    private static final int STATES = KINDS + 2;
    private static final int LEADERS = TrackedPiece.LEADERS;

    /** Steps to the right and forward: to either side, ahead, behind, diagonally, and two away. */
    private static final int[][] AROUND = {
        {-1, 0, 0},
        {1, 0, 0},
        {0, 1, 1},
        {0, -1, 2},
        {-1, 1, 3},
        {1, 1, 3},
        {-1, -1, 4},
        {1, -1, 4},
        {-2, 0, 5},
        {2, 0, 5}
    };

    // Where each family begins, and what tells its features apart.
    private static final int HOME = 0; // rank, files from the edge
    private static final int NEIGHBOUR = HOME + RANKS * 5; // on the back rank, direction, its kind or having moved
    private static final int SEALED = NEIGHBOUR + 2 * 6 * STATES; // rank, open sides, known Bombs
    private static final int LEADER_GAP = SEALED + RANKS * 3 * 3; // leader, files between the homes
    private static final int IDLE = LEADER_GAP + LEADERS * 10; // rank, plies
    private static final int STEPS = IDLE + RANKS * 10; // how many
    private static final int FIRST_MOVE = STEPS + 8; // rank, ply
    private static final int REST = FIRST_MOVE + RANKS * 10; // plies since it moved
    private static final int ADVANCE = REST + 10; // present rank
    private static final int ESCORT = ADVANCE + 10; // kind of a known friend, distance
    private static final int MET = ESCORT + KINDS * 2; // manner, our known kind
    private static final int MET_HIDDEN = MET + 6 * BARRIER; // manner, how often
    private static final int DRIFT = MET_HIDDEN + 4 * 5; // our leader, net steps towards it
    static final int COUNT = DRIFT + LEADERS * 9;

    private final PieceTracker tracker;
    private final BoardGeometry geometry;
    private final int[] features = new int[COUNT];
    private final ArrayList<TrackedPiece> knownLeaders = new ArrayList<>();
    private int size;

    private BeliefFeatures(PieceTracker tracker) {
        this.tracker = tracker;
        geometry = tracker.rules.geometry;
        for (TrackedPiece piece : tracker.enemies) {
            if (piece.isKnown() && piece.kind() < MARSHAL + LEADERS && piece.home != GONE) {
                knownLeaders.add(piece);
            }
        }
    }

    /** The evidence on {@link PieceTracker#unknown()}, in that order. */
    static Evidence of(PieceTracker tracker) {
        var finder = new BeliefFeatures(tracker);
        return new Evidence(tracker.unknown().stream().map(finder::describe).toList(), tracker.unknownCounts());
    }

    private Evidence.Unknown describe(TrackedPiece piece) {
        size = 0;
        if (piece.cell != GONE) {
            int rank = homeRank(piece);
            addHome(piece, rank);
            addMeetings(piece);
            if (piece.moved) {
                addMovement(piece, rank);
            } else {
                add(IDLE + 10 * rank + magnitude(tracker.idlePlies(piece.cell), 10));
                addSeal(piece, rank);
            }
        }
        return new Evidence.Unknown(piece.home, piece.kinds, Arrays.copyOf(features, size));
    }

    /** From 0 at the back to 3 at the front, also where the zone has three ranks. */
    private int homeRank(TrackedPiece piece) {
        int depth = geometry.depth(tracker.seat.other(), piece.home);
        return depth >= geometry.grid.ranks() / 2 - 2 ? RANKS - 1 : depth;
    }

    private void addHome(TrackedPiece piece, int rank) {
        int file = piece.home % 10;
        add(HOME + 5 * rank + Math.min(file, 9 - file));
        int forward = tracker.seat.ordinal() == 0 ? -1 : 1;
        for (int[] step : AROUND) {
            int cell = geometry.grid.step(piece.home, step[0], forward * step[1]);
            TrackedPiece other = cell == Grid.NO_SQUARE ? null : tracker.startedAt(cell);
            if (other != null && !other.own) {
                int state = other.isKnown() ? other.kind() : other.moved ? KINDS : KINDS + 1;
                add(NEIGHBOUR + STATES * (2 * step[2] + (rank == 0 ? 1 : 0)) + state);
            }
        }
        for (TrackedPiece leader : knownLeaders) {
            add(LEADER_GAP + 10 * leader.kind() + Math.abs(file - leader.home % 10));
        }
    }

    private void addSeal(TrackedPiece piece, int rank) {
        int open = 0;
        int bombs = 0;
        for (int cell : geometry.neighbours[piece.home]) {
            TrackedPiece guard = tracker.startedAt(cell);
            if (guard == null || !ArmyRules.has(guard.kinds, BARRIER)) {
                open++;
            } else if (guard.isKnown()) {
                bombs++;
            }
        }
        add(SEALED + 9 * rank + 3 * Math.min(open, 2) + Math.min(bombs, 2));
    }

    private void addMovement(TrackedPiece piece, int rank) {
        add(STEPS + magnitude(piece.steps, 8));
        add(FIRST_MOVE + 10 * rank + magnitude(piece.firstMovedAt, 10));
        add(REST + magnitude(tracker.plies() - piece.lastMovedAt, 10));
        add(ADVANCE + geometry.depth(tracker.seat.other(), piece.cell) * 10 / geometry.grid.ranks());
        for (TrackedPiece friend : tracker.enemies) {
            if (friend.cell != GONE && friend.isKnown() && geometry.isNear(piece.cell, 2, friend.cell)) {
                add(ESCORT + 2 * friend.kind() + (geometry.isNear(piece.cell, 1, friend.cell) ? 0 : 1));
            }
        }
        for (int leader = 0; leader < LEADERS; leader++) {
            int drift = piece.drifts[leader];
            if (drift != 0) {
                add(DRIFT + 9 * leader + 4 + Integer.signum(drift) * magnitude(Math.abs(drift), 5));
            }
        }
    }

    private void addMeetings(TrackedPiece piece) {
        int[] known = {piece.approached, piece.closedInOn, piece.coveredAgainst, piece.spared, piece.fled, piece.avoided
        };
        for (int manner = 0; manner < known.length; manner++) {
            for (int kinds = known[manner]; kinds != 0; kinds &= kinds - 1) {
                add(MET + BARRIER * manner + Integer.numberOfTrailingZeros(kinds));
            }
        }
        int[] hidden = {piece.approachedHidden, piece.approachedUnmoved, piece.sparedHidden, piece.fledHidden};
        for (int manner = 0; manner < hidden.length; manner++) {
            if (hidden[manner] > 0) {
                add(MET_HIDDEN + 5 * manner + magnitude(hidden[manner], 5));
            }
        }
    }

    /** How many bits a count has, kept below a limit. */
    private static int magnitude(int count, int limit) {
        return Math.min(Integer.SIZE - Integer.numberOfLeadingZeros(count), limit - 1);
    }

    private void add(int feature) {
        features[size++] = feature;
    }
}
