package io.turnwise.bots.army;

import static io.turnwise.bots.army.ArmyRules.BARRIER;
import static io.turnwise.bots.army.ArmyRules.FLAG;
import static io.turnwise.bots.army.ArmyRules.MOBILE;
import static io.turnwise.bots.army.PieceValues.THEM;
import static io.turnwise.bots.army.PieceValues.US;

import io.turnwise.rules.Combat.Outcome;
import java.util.Arrays;

/**
 * What the two flags add to the worth of the pieces near them, and the guard assigned to the most dangerous intruder.
 */
final class FlagDefence {
    private static final int FAR = 40;

    private final PieceTracker tracker;
    private final BoardGeometry geometry;
    private final Beliefs beliefs;
    private final Weights weights;
    private final float[] captureBonuses;
    private final int[] toFlag;

    private int[] toIntruder;
    private int guard = TrackedPiece.GONE;
    private float urgency;

    FlagDefence(PieceTracker tracker, Beliefs beliefs, PieceValues pieceValues, Weights weights) {
        this.tracker = tracker;
        this.beliefs = beliefs;
        this.weights = weights;
        geometry = tracker.rules.geometry;
        captureBonuses = new float[2 * geometry.size()];
        int flag = tracker.own.stream()
                .filter(piece -> piece.kind() == FLAG)
                .findFirst()
                .orElseThrow()
                .home;
        toFlag = distances(flag, true);
        toIntruder = toFlag;
        int[] aroundBarriers = distances(flag, false);
        float flagWorth = pieceValues.worth(US, FLAG);
        int intruder = TrackedPiece.GONE;
        for (TrackedPiece piece : tracker.enemies) {
            int cell = piece.cell;
            if (cell == TrackedPiece.GONE || geometry.headquarters[cell]) {
                continue;
            }
            float reach = Math.max(
                    beliefs.probability(cell, MOBILE) * nearness(aroundBarriers[cell]),
                    beliefs.at(cell)[tracker.rules.sapper] * nearness(toFlag[cell] - 1));
            captureBonuses[2 * cell] = weights.of(Weight.INTRUDER) * flagWorth * reach;
            captureBonuses[2 * cell + 1] =
                    weights.of(Weight.SHELTER) * pieceValues.worth(THEM, FLAG) * beliefs.flagBeside(cell);
            intruder = (intruder == TrackedPiece.GONE || captureBonuses[2 * cell] > captureBonuses[2 * intruder])
                    ? cell
                    : intruder;
        }
        for (int neighbour : geometry.neighbours[flag]) {
            if (isOwnBarrier(neighbour)) {
                captureBonuses[2 * neighbour] = weights.of(Weight.OWN_SHELTER) * flagWorth;
            }
        }
        if (intruder != TrackedPiece.GONE) {
            chooseGuard(intruder);
        }
    }

    /** Two for each cell: what removing its piece gains beyond its worth, and the same if it is an enemy barrier. */
    float[] captureBonuses() {
        return captureBonuses;
    }

    /** The worth of a move in bringing the guard between the intruder and the flag. */
    float guarding(int from, int to) {
        return from == guard ? urgency * (detour(from) - detour(to)) : 0;
    }

    private float detour(int cell) {
        return 0.55f * toFlag[cell] + 0.45f * toIntruder[cell];
    }

    private void chooseGuard(int intruder) {
        toIntruder = distances(intruder, false);
        float best = 0;
        for (TrackedPiece piece : tracker.own) {
            if (piece.cell == TrackedPiece.GONE || piece.kind() >= BARRIER || geometry.headquarters[piece.cell]) {
                continue;
            }
            float stops = 0;
            for (int kind = 0; kind < BARRIER; kind++) {
                boolean holds = tracker.rules.fight(piece.kind(), kind) != Outcome.LOST;
                stops += holds ? beliefs.at(intruder)[kind] : 0;
            }
            float fitness = stops * stops / (2 + detour(piece.cell));
            if (fitness > best && toIntruder[piece.cell] < FAR) {
                best = fitness;
                guard = piece.cell;
                urgency = weights.of(Weight.GUARD) * captureBonuses[2 * intruder] * stops;
            }
        }
    }

    private float nearness(int distance) {
        float nearness = distance >= FAR - 1 ? 0 : 1;
        for (int step = 1; step < distance && nearness > 0; step++) {
            nearness *= weights.decay(Weight.INTRUDER_DISTANCE);
        }
        return nearness;
    }

    /** Steps from a cell, as though nothing but our barriers stood in the way, or not even they. */
    private int[] distances(int origin, boolean throughBarriers) {
        var distances = new int[geometry.size()];
        Arrays.fill(distances, FAR);
        var queue = new int[geometry.size()];
        int end = 0;
        queue[end++] = origin;
        distances[origin] = 0;
        for (int next = 0; next < end; next++) {
            for (int neighbour : geometry.neighbours[queue[next]]) {
                int distance = distances[queue[next]] + 1;
                if (distance < distances[neighbour] && (throughBarriers || !isOwnBarrier(neighbour))) {
                    distances[neighbour] = distance;
                    queue[end++] = neighbour;
                }
            }
        }
        return distances;
    }

    private boolean isOwnBarrier(int cell) {
        TrackedPiece piece = tracker.at(cell);
        return piece != null && piece.own && piece.kind() == BARRIER;
    }
}
