package io.turnwise.bots.army;

import static io.turnwise.bots.army.ArmyRules.BARRIER;
import static java.util.Objects.requireNonNull;

import io.turnwise.rules.Combat.Outcome;
import org.jspecify.annotations.Nullable;

/** Where each of our kinds is in danger from enemies that may beat it, before the search can see a threat. */
final class ThreatMap {
    private static final float PROBABLY = 0.7f;

    private final PieceTracker tracker;
    private final BoardGeometry geometry;
    private final PieceValues pieceValues;
    private final Weights weights;

    /** By cell and kind, the probability that the enemy there would beat that kind; null where there is no enemy. */
    private final float[] @Nullable [] lossProbabilities;

    /** By cell, the kinds that an enemy next to it would probably take. */
    private final int[] endangered;

    ThreatMap(PieceTracker tracker, Beliefs beliefs, PieceValues pieceValues, Weights weights) {
        this.tracker = tracker;
        this.pieceValues = pieceValues;
        this.weights = weights;
        geometry = tracker.rules.geometry;
        lossProbabilities = new float[geometry.size()][];
        endangered = new int[geometry.size()];
        var victims = new int[BARRIER];
        for (int attacker = 0; attacker < BARRIER; attacker++) {
            for (int kind = 0; kind < BARRIER; kind++) {
                victims[attacker] |= tracker.rules.fight(attacker, kind) == Outcome.WON ? 1 << kind : 0;
            }
        }
        for (TrackedPiece piece : tracker.enemies) {
            if (piece.cell != TrackedPiece.GONE && !geometry.headquarters[piece.cell]) {
                note(piece.cell, beliefs.at(piece.cell), victims);
            }
        }
    }

    private void note(int cell, float[] probabilities, int[] victims) {
        var byKind = new float[BARRIER];
        for (int attacker = 0; attacker < BARRIER; attacker++) {
            for (int rest = probabilities[attacker] > 0 ? victims[attacker] : 0; rest != 0; rest &= rest - 1) {
                byKind[Integer.numberOfTrailingZeros(rest)] += probabilities[attacker];
            }
        }
        lossProbabilities[cell] = byKind;
        int probable = 0;
        for (int kind = 0; kind < BARRIER; kind++) {
            probable |= byKind[kind] > PROBABLY ? 1 << kind : 0;
        }
        for (int neighbour : geometry.neighbours[cell]) {
            endangered[neighbour] |= geometry.camps[neighbour] ? 0 : probable;
        }
    }

    boolean endangers(int cell, int kind) {
        return ArmyRules.has(endangered[cell], kind);
    }

    /** The worth of a move in taking its piece away from stronger enemies. */
    float escapeValue(int from, int to) {
        TrackedPiece piece = requireNonNull(tracker.at(from));
        int kind = piece.kind();
        float hidden = weights.of(Weight.HIDDEN_FEAR);
        float known = weights.of(Weight.FEAR);
        float before = (piece.exposed ? known : hidden) * pressure(from, kind);
        float after = (piece.exposed || lossProbabilities[to] != null ? known : hidden) * pressure(to, kind);
        return pieceValues.worth(PieceValues.US, kind) * (before - after);
    }

    /** How many stronger enemies are close, the nearer counting for more, and the first for most. */
    private float pressure(int cell, int kind) {
        float pressure = 0;
        for (int radius = 1; radius <= BoardGeometry.WIDEST_ZONE && !geometry.camps[cell]; radius++) {
            for (int word = 0; word < 2; word++) {
                for (long rest = geometry.ring(cell, radius, word); rest != 0; rest &= rest - 1) {
                    float[] byKind = lossProbabilities[64 * word + Long.numberOfTrailingZeros(rest)];
                    pressure += byKind == null ? 0 : byKind[kind] * (BoardGeometry.WIDEST_ZONE + 1 - radius);
                }
            }
        }
        return pressure / (1 + pressure / 6);
    }
}
