package io.turnwise.bots.army;

import static io.turnwise.bots.army.ArmyRules.BARRIER;
import static io.turnwise.bots.army.ArmyRules.KINDS;
import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * What a move is worth beyond the search's horizon. Each enemy piece is a source of potential for each of ours: what
 * attacking it would gain, decaying along the path to it. A move earns the rise in its piece's potential. So strong
 * pieces go for weaker ones, cheap pieces for unknown ones and sappers for shelters, without a rule for any of them.
 */
final class PotentialField {
    private final PieceTracker tracker;
    private final BoardGeometry geometry;
    private final ThreatMap threats;
    private final SearchBoard board;
    private final AttackEvaluator attackEvaluator;
    private final Weights weights;
    private final AttackOutcomes outcomes = new AttackOutcomes();
    private final float attackBonus;

    /** By {@code 2 * kind + exposed}, the potential at each cell. */
    private final float[] @Nullable [] potentials = new float[2 * KINDS][];

    /** By cell, what a friend would gain if the piece there stood aside. */
    private final float[] unblockingGains;

    private final int[] queue = new int[128];
    private final boolean[] queued;

    PotentialField(
            PieceTracker tracker,
            SearchBoard board,
            AttackEvaluator attackEvaluator,
            ThreatMap threats,
            Weights weights,
            float attackBonus) {
        this.tracker = tracker;
        this.threats = threats;
        this.board = board;
        this.attackEvaluator = attackEvaluator;
        this.weights = weights;
        this.attackBonus = attackBonus;
        geometry = tracker.rules.geometry;
        unblockingGains = new float[geometry.size()];
        queued = new boolean[geometry.size()];
        for (TrackedPiece piece : tracker.own) {
            if (piece.cell != TrackedPiece.GONE && piece.kind() < BARRIER && !geometry.headquarters[piece.cell]) {
                markBlockers(piece.cell);
            }
        }
    }

    float value(int from, int to) {
        TrackedPiece piece = requireNonNull(tracker.at(from));
        float[] potential = potential(board.at(from));
        float value = weights.of(Weight.PLAN)
                * (potential[to] - potential[from] + weights.of(Weight.MAKING_WAY) * unblockingGains[from]);
        value += weights.of(Weight.CAMP) * ((geometry.camps[to] ? 1 : 0) - (geometry.camps[from] ? 1 : 0));
        if (board.at(to) != PackedPiece.NONE) {
            return Math.max(0, value) + attackBonus;
        }
        if (!piece.exposed) {
            value -= piece.moved
                    ? 0
                    : weights.of(Weight.FIRST_MOVE)
                            + weights.of(Weight.FIRST_MOVE_SHARE) * attackEvaluator.worth(piece.kind());
            value -= geometry.isNear(from, 1, to) ? 0 : weights.of(Weight.FIRST_RUN);
        }
        return value - weights.of(Weight.RETREADING) * tracker.visits(piece.kind(), to);
    }

    /** Marks the friends that stand next on a piece's best path. */
    private void markBlockers(int cell) {
        float[] potential = potential(board.at(cell));
        int here = cell;
        float gain = potential[cell] * weights.of(Weight.DISTANCE);
        while (true) {
            int next = here;
            for (int neighbour : geometry.neighbours[here]) {
                next = potential[neighbour] > potential[next] ? neighbour : next;
            }
            if (next == here
                    || board.at(next) == PackedPiece.NONE
                    || PackedPiece.is(board.at(next), PackedPiece.ENEMY)) {
                return;
            }
            unblockingGains[next] = Math.max(unblockingGains[next], gain);
            here = next;
        }
    }

    private float[] potential(int packed) {
        int index = 2 * PackedPiece.kind(packed) + (PackedPiece.is(packed, PackedPiece.EXPOSED) ? 1 : 0);
        float[] potential = potentials[index];
        if (potential == null) {
            potential = new float[geometry.size()];
            for (TrackedPiece target : tracker.enemies) {
                if (target.cell != TrackedPiece.GONE && !geometry.camps[target.cell]) {
                    potential[target.cell] = Math.max(0, attraction(packed, target));
                }
            }
            propagate(potential, PackedPiece.kind(packed));
            potentials[index] = potential;
        }
        return potential;
    }

    private float attraction(int packed, TrackedPiece target) {
        attackEvaluator.ours(packed, board.at(target.cell), target.cell, outcomes);
        float attraction = outcomes.expectedGain() + attackBonus;
        if (target.moved) {
            attraction *=
                    weights.decay(Weight.QUARRY) / (1 + weights.of(Weight.EVASION) * target.evasions * target.evasions);
        }
        return attraction;
    }

    /** Gives each cell the highest potential that reaches it: Bellman-Ford relaxation with a circular queue. */
    private void propagate(float[] potential, int kind) {
        boolean runs = tracker.rules.allRun();
        float perMove = weights.decay(Weight.DISTANCE);
        float perFriend = weights.decay(Weight.BLOCKING);
        float perDanger = weights.decay(Weight.DANGER);
        int head = 0;
        int tail = 0;
        for (int cell = 0; cell < potential.length; cell++) {
            if (potential[cell] > 0) {
                queue[tail++] = cell;
            }
        }
        while (head != tail) {
            int cell = queue[head++ & 127];
            queued[cell] = false;
            float passed = potential[cell] * perMove;
            if (!PackedPiece.is(board.at(cell), PackedPiece.ENEMY)) {
                passed *= (board.at(cell) == PackedPiece.NONE ? 1 : perFriend)
                        * (threats.endangers(cell, kind) ? perDanger : 1);
            }
            for (int[] line : geometry.lines[cell]) {
                for (int i = 0;
                        i < line.length && (i == 0 || (runs && board.at(line[i - 1]) == PackedPiece.NONE));
                        i++) {
                    int next = line[i];
                    if (passed > potential[next] && isPassable(next)) {
                        potential[next] = passed;
                        if (!queued[next]) {
                            queued[next] = true;
                            queue[tail++ & 127] = next;
                        }
                    }
                }
            }
        }
    }

    private boolean isPassable(int cell) {
        int packed = board.at(cell);
        return !geometry.headquarters[cell]
                && (packed == PackedPiece.NONE
                        || (packed & (PackedPiece.ENEMY | PackedPiece.WALKS)) == PackedPiece.WALKS);
    }
}
