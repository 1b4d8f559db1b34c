package io.turnwise.bots.hidden.army;

import static io.turnwise.bots.hidden.army.Theatre.BARRIER;
import static io.turnwise.bots.hidden.army.Theatre.FLAG;
import static io.turnwise.bots.hidden.army.Theatre.KINDS;
import static io.turnwise.bots.hidden.army.Theatre.has;

import io.turnwise.rules.Combat.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The chance of each kind for each enemy piece. Customs and hints give every piece its odds, which are then scaled,
 * by kind and by piece in turn, until they fit the army's counts (Sinkhorn's method). Only facts make a chance zero.
 */
final class Beliefs {
    private static final int ROUNDS = 5;
    private static final int TELLING_STEPS = 8;
    private static final int TELLING_PLIES = 400;

    private final Ledger ledger;
    private final Theatre theatre;
    private final Weights weights;
    private final float[][] byCell;
    private final List<float[]> unsettled = new ArrayList<>();
    private final float[] unaccounted = new float[KINDS];

    Beliefs(Ledger ledger, Weights weights) {
        this.ledger = ledger;
        this.weights = weights;
        theatre = ledger.theatre;
        byCell = new float[theatre.ground.size()][];
        for (int kind = 0; kind < KINDS; kind++) {
            unaccounted[kind] = theatre.army[kind];
        }
        for (Unit unit : ledger.enemies) {
            var chances = new float[KINDS];
            if (unit.isKnown()) {
                chances[unit.kind()] = 1;
                unaccounted[unit.kind()]--;
            } else {
                weigh(unit, chances);
                unsettled.add(chances);
            }
            if (unit.cell != Unit.GONE) {
                byCell[unit.cell] = chances;
            }
        }
        balance();
        for (Unit unit : ledger.enemies) {
            if (unit.cell != Unit.GONE && !unit.moved && !unit.isKnown()) {
                byCell[unit.cell][BARRIER] *= 1 + weights.of(Weight.BESIDE_FLAG) * flagBeside(unit.cell);
            }
        }
        balance();
    }

    /** By kind, the chances for the enemy on a cell. */
    float[] at(int cell) {
        return byCell[cell];
    }

    float chance(int cell, int kinds) {
        float chance = 0;
        for (int rest = kinds; rest != 0; rest &= rest - 1) {
            chance += byCell[cell][Integer.numberOfTrailingZeros(rest)];
        }
        return chance;
    }

    /** The chance that the enemy flag is next to a cell. */
    float flagBeside(int cell) {
        float chance = 0;
        for (int neighbour : theatre.ground.neighbours[cell]) {
            chance += byCell[neighbour] == null ? 0 : byCell[neighbour][FLAG];
        }
        return chance;
    }

    private void weigh(Unit unit, float[] odds) {
        float[] customs = unit.home == Unit.GONE ? null : theatre.customs(ledger.seat.other(), unit.home);
        for (int kind = 0; kind < KINDS; kind++) {
            if (has(unit.kinds, kind)) {
                odds[kind] = customs == null ? 1 : customs[kind];
                if (kind < BARRIER && (unit.approached | unit.stalked | unit.deterred | unit.spared) != 0) {
                    odds[kind] *= hint(unit, kind);
                }
            }
        }
        if (odds[Theatre.ASSASSIN] == 0 && has(unit.kinds, Theatre.ASSASSIN)) {
            // A position text may put a Luzhanqi bomb where a set-up could not.
            odds[Theatre.ASSASSIN] = 1e-3f;
        }
        if (!unit.moved && unit.cell != Unit.GONE) {
            float idling = 1 + weights.of(Weight.IDLING) * Math.min(ledger.idlePlies(unit.cell), TELLING_PLIES) / 100;
            odds[BARRIER] *= idling;
            odds[FLAG] *= idling;
        }
        if (odds[FLAG] > 0) {
            odds[FLAG] *= shelter(unit.home);
        }
        if (theatre.showsCombat()) {
            for (int step = 0; step < Math.min(unit.steps, TELLING_STEPS); step++) {
                odds[StrategoTheatre.SCOUT] *= weights.fade(Weight.PLODDING);
            }
        }
    }

    /** Each sort of hint counts once, however often it is repeated, since people bluff. */
    private float hint(Unit unit, int kind) {
        float odds = (kind != Theatre.ASSASSIN && matches(kind, unit.approached) ? weights.of(Weight.APPROACH) : 1)
                * (matches(kind, unit.stalked) ? weights.of(Weight.STALKING) : 1)
                * (matches(kind, unit.deterred) ? weights.of(Weight.COVERING) : 1);
        for (int rest = unit.spared; rest != 0; rest &= rest - 1) {
            if (theatre.fight(kind, Integer.numberOfTrailingZeros(rest)) == Outcome.WON) {
                return odds * weights.fade(Weight.SPARING);
            }
        }
        return odds;
    }

    /** Whether a kind could take down the strongest of some others. */
    private boolean matches(int kind, int others) {
        return others != 0 && theatre.fight(kind, Integer.numberOfTrailingZeros(others)) != Outcome.LOST;
    }

    private float shelter(int home) {
        float odds = 1;
        boolean maybeSealed = true;
        for (int neighbour : theatre.ground.neighbours[home]) {
            Unit guard = ledger.startedAt(neighbour);
            if (guard == null || guard.own || !has(guard.kinds, BARRIER)) {
                maybeSealed = false;
            } else if (guard.isKnown()) {
                odds *= weights.of(Weight.BESIDE_BARRIER);
            }
        }
        return maybeSealed ? odds * weights.of(Weight.SEALED) : odds;
    }

    private void balance() {
        var scales = new float[KINDS];
        for (int round = 0; round < ROUNDS; round++) {
            Arrays.fill(scales, 0);
            for (float[] chances : unsettled) {
                for (int kind = 0; kind < KINDS; kind++) {
                    scales[kind] += chances[kind];
                }
            }
            for (int kind = 0; kind < KINDS; kind++) {
                scales[kind] = unaccounted[kind] <= 0 ? 0 : unaccounted[kind] / Math.max(scales[kind], 1e-12f);
            }
            unsettled.forEach(chances -> rescale(chances, scales));
        }
    }

    /** A piece that no kind is left for, as a position text allows, keeps its own odds. */
    private static void rescale(float[] chances, float[] scales) {
        float before = 0;
        float after = 0;
        for (int kind = 0; kind < KINDS; kind++) {
            before += chances[kind];
            after += chances[kind] * scales[kind];
        }
        float share = 1 / (after > 0 ? after : before);
        for (int kind = 0; kind < KINDS; kind++) {
            chances[kind] *= after > 0 ? scales[kind] * share : share;
        }
    }
}
