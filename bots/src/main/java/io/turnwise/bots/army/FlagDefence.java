package io.turnwise.bots.army;

import static io.turnwise.bots.army.ArmyRules.BARRIER;
import static io.turnwise.bots.army.ArmyRules.FLAG;
import static io.turnwise.bots.army.ArmyRules.MOBILE;
import static io.turnwise.bots.army.PieceValues.THEM;
import static io.turnwise.bots.army.PieceValues.US;

import io.turnwise.rules.Combat.Outcome;

/**
 * What the two flags add to the worth of the pieces near them, and the guard assigned to the most dangerous intruder.
 */
final class FlagDefence {
    private static final int FAR = BoardGeometry.FAR;

    private final PieceTracker tracker;
    private final BoardGeometry geometry;
    private final Beliefs beliefs;
    private final Weights weights;
    private final float[] captureBonuses;
    private final int[] toFlag;
    private final FlagRace race;
    private final float raceStake;

    private int[] toIntruder;
    private int guard = TrackedPiece.GONE;
    private float urgency;

    FlagDefence(PieceTracker tracker, Beliefs beliefs, PieceValues pieceValues, Weights weights) {
        this.tracker = tracker;
        this.beliefs = beliefs;
        this.weights = weights;
        geometry = tracker.rules.geometry;
        captureBonuses = new float[2 * geometry.size()];
        int flag = tracker.ownFlag();
        toFlag = geometry.distances(flag, cell -> false);
        toIntruder = toFlag;
        int[] aroundBarriers = geometry.distances(flag, tracker::isOwnBarrier);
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
            if (tracker.isOwnBarrier(neighbour)) {
                captureBonuses[2 * neighbour] = weights.of(Weight.OWN_SHELTER) * flagWorth;
            }
        }
        if (intruder != TrackedPiece.GONE) {
            chooseGuard(intruder);
        }
        race = new FlagRace(tracker, beliefs, weights);
        raceStake = weights.of(Weight.RACE) * flagWorth;
        addRaceBonuses();
    }

    private void addRaceBonuses() {
        for (int cell = 0; cell < geometry.size(); cell++) {
            TrackedPiece piece = tracker.at(cell);
            if (piece != null && tracker.canMove(piece)) {
                float part = piece.own ? race.riskWithout(cell) : race.riskFrom(cell);
                captureBonuses[2 * cell] += weights.of(Weight.RACE_CAPTURE) * raceStake * part;
            }
        }
    }

    /** Two for each cell: what removing its piece gains beyond its worth, and the same if it is an enemy barrier. */
    float[] captureBonuses() {
        return captureBonuses;
    }

    /** The worth of a move in the race to our flag, and in bringing the guard between the intruder and it. */
    float guarding(int from, int to) {
        float blocking = from == guard ? urgency * (detour(from) - detour(to)) : 0;
        return blocking + raceStake * race.reliefByMove(from, to);
    }

    private float detour(int cell) {
        return 0.55f * toFlag[cell] + 0.45f * toIntruder[cell];
    }

    private void chooseGuard(int intruder) {
        toIntruder = geometry.distances(intruder, tracker::isOwnBarrier);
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
}
