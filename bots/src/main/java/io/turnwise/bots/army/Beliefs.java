package io.turnwise.bots.army;

import static io.turnwise.bots.army.ArmyRules.FLAG;
import static io.turnwise.bots.army.ArmyRules.KINDS;

import java.util.List;

/** The probability of each kind for each enemy piece on the board. Only facts make one zero. */
final class Beliefs {
    private final BoardGeometry geometry;
    private final float[][] byCell;

    Beliefs(PieceTracker tracker, Weights weights) {
        geometry = tracker.rules.geometry;
        byCell = new float[geometry.size()][];
        for (TrackedPiece piece : tracker.enemies) {
            if (piece.cell != TrackedPiece.GONE && piece.isKnown()) {
                byCell[piece.cell] = certain(piece.kind());
            }
        }
        List<TrackedPiece> unknown = tracker.unknown();
        float[][] probabilities = tracker.rules.guessKinds(tracker, weights);
        for (int i = 0; i < probabilities.length; i++) {
            if (unknown.get(i).cell != TrackedPiece.GONE) {
                byCell[unknown.get(i).cell] = probabilities[i];
            }
        }
    }

    /** The probabilities for a piece of a known kind. */
    static float[] certain(int kind) {
        var probabilities = new float[KINDS];
        probabilities[kind] = 1;
        return probabilities;
    }

    /** By kind, the probabilities for the enemy on a cell. */
    float[] at(int cell) {
        return byCell[cell];
    }

    float probability(int cell, int kinds) {
        float probability = 0;
        for (int rest = kinds; rest != 0; rest &= rest - 1) {
            probability += byCell[cell][Integer.numberOfTrailingZeros(rest)];
        }
        return probability;
    }

    /** The probability that the enemy flag is next to a cell. */
    float flagBeside(int cell) {
        float probability = 0;
        for (int neighbour : geometry.neighbours[cell]) {
            probability += byCell[neighbour] == null ? 0 : byCell[neighbour][FLAG];
        }
        return probability;
    }
}
