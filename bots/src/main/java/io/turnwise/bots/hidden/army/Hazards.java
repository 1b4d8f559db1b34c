package io.turnwise.bots.hidden.army;

import static io.turnwise.bots.hidden.army.Theatre.BARRIER;
import static java.util.Objects.requireNonNull;

import io.turnwise.rules.Combat.Outcome;
import org.jspecify.annotations.Nullable;

/** Where each of our kinds is in danger from enemies that may beat it, before the search can see a threat. */
final class Hazards {
    private static final float PROBABLY = 0.7f;

    private final Ledger ledger;
    private final Ground ground;
    private final Prices prices;
    private final Weights weights;

    /** By cell and kind, the chance that the enemy there would beat that kind; null where there is no enemy. */
    private final float[] @Nullable [] menace;

    /** By cell, the kinds that an enemy next to it would probably take. */
    private final int[] endangered;

    Hazards(Ledger ledger, Beliefs beliefs, Prices prices, Weights weights) {
        this.ledger = ledger;
        this.prices = prices;
        this.weights = weights;
        ground = ledger.theatre.ground;
        menace = new float[ground.size()][];
        endangered = new int[ground.size()];
        var prey = new int[BARRIER];
        for (int hunter = 0; hunter < BARRIER; hunter++) {
            for (int kind = 0; kind < BARRIER; kind++) {
                prey[hunter] |= ledger.theatre.fight(hunter, kind) == Outcome.WON ? 1 << kind : 0;
            }
        }
        for (Unit unit : ledger.enemies) {
            if (unit.cell != Unit.GONE && !ground.traps[unit.cell]) {
                note(unit.cell, beliefs.at(unit.cell), prey);
            }
        }
    }

    private void note(int cell, float[] chances, int[] prey) {
        var byKind = new float[BARRIER];
        for (int hunter = 0; hunter < BARRIER; hunter++) {
            for (int rest = chances[hunter] > 0 ? prey[hunter] : 0; rest != 0; rest &= rest - 1) {
                byKind[Integer.numberOfTrailingZeros(rest)] += chances[hunter];
            }
        }
        menace[cell] = byKind;
        int probable = 0;
        for (int kind = 0; kind < BARRIER; kind++) {
            probable |= byKind[kind] > PROBABLY ? 1 << kind : 0;
        }
        for (int neighbour : ground.neighbours[cell]) {
            endangered[neighbour] |= ground.camps[neighbour] ? 0 : probable;
        }
    }

    boolean endangers(int cell, int kind) {
        return Theatre.has(endangered[cell], kind);
    }

    /** The worth of a move in taking its piece away from stronger enemies. */
    float relief(int from, int to) {
        Unit unit = requireNonNull(ledger.at(from));
        int kind = unit.kind();
        float hidden = weights.of(Weight.HIDDEN_FEAR);
        float known = weights.of(Weight.FEAR);
        float before = (unit.exposed ? known : hidden) * pressure(from, kind);
        float after = (unit.exposed || menace[to] != null ? known : hidden) * pressure(to, kind);
        return prices.worth(Prices.US, kind) * (before - after);
    }

    /** How many stronger enemies are close, the nearer counting for more, and the first for most. */
    private float pressure(int cell, int kind) {
        float pressure = 0;
        for (int radius = 1; radius <= Ground.WIDEST_ZONE && !ground.camps[cell]; radius++) {
            for (int word = 0; word < 2; word++) {
                for (long rest = ground.ring(cell, radius, word); rest != 0; rest &= rest - 1) {
                    float[] byKind = menace[64 * word + Long.numberOfTrailingZeros(rest)];
                    pressure += byKind == null ? 0 : byKind[kind] * (Ground.WIDEST_ZONE + 1 - radius);
                }
            }
        }
        return pressure / (1 + pressure / 6);
    }
}
