package io.turnwise.bots.army;

import io.turnwise.rules.Combat.Outcome;
import java.util.Arrays;

/** What a quiet enemy move suggests of its piece, and of those that stayed, given what the enemy knows of ours. */
final class BehaviourEvidence {
    private BehaviourEvidence() {}

    /** Notes the evidence of a move that has just been made. */
    static void note(PieceTracker tracker, TrackedPiece mover, int from) {
        BoardGeometry geometry = tracker.rules.geometry;
        int closeBy = tracker.rules.allRun() ? 1 : 2;
        boolean evades = false;
        for (TrackedPiece ours : tracker.own) {
            if (ours.cell == TrackedPiece.GONE) {
                continue;
            }
            evades |= ours.moved && geometry.isNear(from, closeBy, ours.cell);
            if (!ours.exposed) {
                noteHidden(tracker, ours, mover, from);
            } else if (ours.kind() < ArmyRules.BARRIER && !geometry.camps[ours.cell]) {
                noteAround(tracker, ours, mover);
                noteCourse(geometry, ours, mover, from, closeBy);
            }
        }
        mover.evasions += evades ? 1 : 0;
    }

    private static void noteHidden(PieceTracker tracker, TrackedPiece ours, TrackedPiece mover, int from) {
        BoardGeometry geometry = tracker.rules.geometry;
        if (geometry.isNear(mover.cell, 1, ours.cell)) {
            mover.approachedHidden += ours.moved ? 1 : 0;
            mover.approachedUnmoved += ours.moved ? 0 : 1;
        }
        if (!ours.moved) {
            return;
        }
        mover.fledHidden += geometry.isNear(from, 1, ours.cell) ? 1 : 0;
        for (int cell : geometry.neighbours[ours.cell]) {
            TrackedPiece other = tracker.at(cell);
            if (other != null && !other.own && cell != mover.cell) {
                other.sparedHidden++;
            }
        }
    }

    private static void noteCourse(
            BoardGeometry geometry, TrackedPiece ours, TrackedPiece mover, int from, int closeBy) {
        boolean wasClose = geometry.isNear(from, closeBy, ours.cell);
        boolean isClose = geometry.isNear(mover.cell, closeBy, ours.cell);
        if (geometry.isNear(from, 1, ours.cell)) {
            int kinds = isBeside(geometry, from, ours.cell) ? ours.kinds : 0;
            mover.spared |= kinds;
            mover.fled |= kinds;
        } else if (isClose && !wasClose) {
            mover.closedInOn |= ours.kinds;
        } else if (wasClose && !isClose) {
            mover.avoided |= ours.kinds;
        }
        if (ours.kind() < TrackedPiece.LEADERS) {
            mover.drifts[ours.kind()] += geometry.distance(from, ours.cell) - geometry.distance(mover.cell, ours.cell);
        }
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
