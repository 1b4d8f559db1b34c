package io.turnwise.bots.army;

import java.util.ArrayList;
import java.util.List;

/** A seat's Stratego moves where no referee lists them. The chase rule is unknown. */
final class UnrefereedMoves {
    private UnrefereedMoves() {}

    /** The two-squares rule is kept until the enemy breaks it or nothing else is left. */
    static List<String> of(PieceTracker tracker) {
        var free = new ArrayList<String>();
        var banned = new ArrayList<String>();
        for (TrackedPiece piece : tracker.own) {
            if (!tracker.canMove(piece)) {
                continue;
            }
            for (int[] line : tracker.rules.geometry.lines[piece.cell]) {
                for (int to : line) {
                    TrackedPiece occupant = tracker.at(to);
                    if (occupant == null || !occupant.own) {
                        boolean bans = tracker.keepsTwoSquares()
                                && TwoSquaresRule.bans(tracker.repetition(true), piece.cell, to);
                        (bans ? banned : free).add(tracker.rules.geometry.grid.moveText(piece.cell, to));
                    }
                    if (occupant != null || !ArmyRules.has(tracker.rules.runners, piece.kind())) {
                        break;
                    }
                }
            }
        }
        return free.isEmpty() ? banned : free;
    }
}
