package io.turnwise.bots.army;

import io.turnwise.rules.Combat.Outcome;
import java.util.Arrays;

/** What a quiet enemy move suggests of its piece, given the pieces of ours that the enemy knows. */
final class BehaviourEvidence {
    private BehaviourEvidence() {}

    /** Notes the evidence of a move that has just been made. */
    static void note(PieceTracker tracker, TrackedPiece mover, int from) {
        BoardGeometry geometry = tracker.rules.geometry;
        int closeBy = tracker.rules.runners == ArmyRules.MOBILE ? 1 : 2;
        boolean evades = false;
        for (TrackedPiece ours : tracker.own) {
            if (ours.cell == TrackedPiece.GONE) {
                continue;
            }
            evades |= ours.moved && geometry.isNear(from, closeBy, ours.cell);
            if (ours.exposed && ours.kind() < ArmyRules.BARRIER && !geometry.camps[ours.cell]) {
                noteAround(tracker, ours, mover);
                if (geometry.isNear(from, 1, ours.cell)) {
                    mover.spared |= isBeside(geometry, from, ours.cell) ? ours.kinds : 0;
                } else if (geometry.isNear(mover.cell, closeBy, ours.cell)
                        && !geometry.isNear(from, closeBy, ours.cell)) {
                    mover.closedInOn |= ours.kinds;
                }
            }
        }
        mover.evasions += evades ? 1 : 0;
    }

    private static void noteAround(PieceTracker tracker, TrackedPiece ours, TrackedPiece mover) {
        BoardGeometry geometry = tracker.rules.geometry;
        for (int cell : geometry.neighbours[ours.cell]) {
            TrackedPiece other = tracker.at(cell);
            if (other == null || other.own) {
                continue;
            }
            if (cell != mover.cell) {
                other.spared |= ours.kinds;
            } else if (!geometry.camps[cell]) {
                other.approached |= ours.kinds;
            }
            if (isVictim(tracker.rules, ours, other) && !geometry.camps[cell]) {
                for (int beside : geometry.neighbours[cell]) {
                    TrackedPiece cover = tracker.at(beside);
                    if (cover != null && !cover.own) {
                        cover.coveredAgainst |= ours.kinds;
                    }
                }
            }
        }
    }

    private static boolean isVictim(ArmyRules rules, TrackedPiece ours, TrackedPiece other) {
        return other.isKnown()
                && other.kind() < ArmyRules.BARRIER
                && rules.fight(ours.kind(), other.kind()) == Outcome.WON;
    }

    private static boolean isBeside(BoardGeometry geometry, int cell, int other) {
        return Arrays.stream(geometry.neighbours[cell]).anyMatch(neighbour -> neighbour == other);
    }
}
