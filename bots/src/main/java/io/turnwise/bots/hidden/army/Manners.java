package io.turnwise.bots.hidden.army;

import io.turnwise.rules.Combat.Outcome;
import java.util.Arrays;

/** What a quiet enemy move hints at, given the pieces of ours that the enemy knows. */
final class Manners {
    private Manners() {}

    /** Notes the hints of a move that has just been made. */
    static void note(Ledger ledger, Unit mover, int from) {
        Ground ground = ledger.theatre.ground;
        int closeBy = ledger.theatre.runners == Theatre.MOBILE ? 1 : 2;
        boolean evades = false;
        for (Unit ours : ledger.own) {
            if (ours.cell == Unit.GONE) {
                continue;
            }
            evades |= ours.moved && ground.isNear(from, closeBy, ours.cell);
            if (ours.exposed && ours.kind() < Theatre.BARRIER && !ground.camps[ours.cell]) {
                noteAround(ledger, ours, mover);
                if (ground.isNear(from, 1, ours.cell)) {
                    mover.spared |= isBeside(ground, from, ours.cell) ? ours.kinds : 0;
                } else if (ground.isNear(mover.cell, closeBy, ours.cell) && !ground.isNear(from, closeBy, ours.cell)) {
                    mover.stalked |= ours.kinds;
                }
            }
        }
        mover.evasions += evades ? 1 : 0;
    }

    private static void noteAround(Ledger ledger, Unit ours, Unit mover) {
        Ground ground = ledger.theatre.ground;
        for (int cell : ground.neighbours[ours.cell]) {
            Unit other = ledger.at(cell);
            if (other == null || other.own) {
                continue;
            }
            if (cell != mover.cell) {
                other.spared |= ours.kinds;
            } else if (!ground.camps[cell]) {
                other.approached |= ours.kinds;
            }
            if (isPrey(ledger.theatre, ours, other) && !ground.camps[cell]) {
                for (int beside : ground.neighbours[cell]) {
                    Unit cover = ledger.at(beside);
                    if (cover != null && !cover.own) {
                        cover.deterred |= ours.kinds;
                    }
                }
            }
        }
    }

    private static boolean isPrey(Theatre theatre, Unit ours, Unit other) {
        return other.isKnown()
                && other.kind() < Theatre.BARRIER
                && theatre.fight(ours.kind(), other.kind()) == Outcome.WON;
    }

    private static boolean isBeside(Ground ground, int cell, int other) {
        return Arrays.stream(ground.neighbours[cell]).anyMatch(neighbour -> neighbour == other);
    }
}
