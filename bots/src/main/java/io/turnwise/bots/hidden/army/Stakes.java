package io.turnwise.bots.hidden.army;

import static io.turnwise.bots.hidden.army.Prices.THEM;
import static io.turnwise.bots.hidden.army.Prices.US;
import static io.turnwise.bots.hidden.army.Theatre.BARRIER;
import static io.turnwise.bots.hidden.army.Theatre.FLAG;
import static io.turnwise.bots.hidden.army.Theatre.KINDS;
import static io.turnwise.bots.hidden.army.Theatre.MOBILE;

import io.turnwise.rules.Combat.Outcome;

/**
 * Judges attacks, each side by what it knows. We attack at the odds of our beliefs. The enemy knows its own piece, so
 * it attacks only as a kind that gains by it; and it dares a hidden piece of ours only as often as the public counts
 * make that look good.
 */
final class Stakes {
    /** The share of its worth that a piece forfeits by entering a cell that it cannot leave. */
    static final float TRAPPED = 0.8f;

    private final Ground ground;
    private final Beliefs beliefs;
    private final Prices prices;
    private final float wariness;

    // By attacker * KINDS + defender; the exchanges also by attacking side.
    private final int[] endings = new int[KINDS * KINDS];
    private final float[][] exchanges = new float[2][KINDS * KINDS];

    /** By enemy kind, the chance that it dares a hidden piece that has not moved, and one that has. */
    private final float[][] daring = new float[2][KINDS];

    private float flagDaring;

    /** By cell at the root, what removing that piece gains beyond its worth. */
    private final float[] bounties;

    Stakes(Ledger ledger, Beliefs beliefs, Prices prices, Weights weights, float[] bounties) {
        this.beliefs = beliefs;
        this.prices = prices;
        this.bounties = bounties;
        ground = ledger.theatre.ground;
        wariness = weights.of(Weight.WARINESS);
        for (int attacker = 0; attacker < BARRIER; attacker++) {
            for (int defender = 0; defender < KINDS; defender++) {
                Outcome outcome = ledger.theatre.fight(attacker, defender);
                int pair = attacker * KINDS + defender;
                endings[pair] = defender == FLAG ? Clash.DECIDED : outcome.ordinal();
                for (int side = US; side <= THEM; side++) {
                    exchanges[side][pair] =
                            prices.exchange(side, attacker, defender, defender == FLAG ? Outcome.WON : outcome);
                }
                if (outcome == Outcome.LOST) {
                    exchanges[US][pair] *= weights.of(defender == BARRIER ? Weight.BARRIER_CAUTION : Weight.CAUTION);
                }
            }
        }
        judgeDaring(ledger, weights);
    }

    private void judgeDaring(Ledger ledger, Weights weights) {
        var hidden = new float[KINDS];
        float movable = 1e-3f;
        float moved = 0;
        float unmoved = 1e-3f;
        for (Unit unit : ledger.own) {
            if (unit.cell != Unit.GONE && !unit.exposed) {
                hidden[unit.kind()]++;
                movable += unit.kind() < BARRIER ? 1 : 0;
                moved += unit.moved ? 1 : 0;
                unmoved += unit.moved ? 0 : 1;
            }
        }
        for (int attacker = 0; attacker < BARRIER; attacker++) {
            float fromMovable = 0;
            float fromBarriers = 0;
            for (int kind = 0; kind < FLAG; kind++) {
                float gain = hidden[kind] * (exchanges[THEM][attacker * KINDS + kind] + prices.secrecy(US, kind));
                fromMovable += kind < BARRIER ? gain : 0;
                fromBarriers += kind < BARRIER ? 0 : gain;
            }
            daring[0][attacker] = dare((fromBarriers + fromMovable * (1 - moved / movable)) / unmoved, weights);
            daring[1][attacker] = dare(fromMovable / movable, weights);
        }
        flagDaring = ledger.theatre.showsCombat() ? Math.min(1, 0.4f + 1.5f / unmoved) : 1;
    }

    private static float dare(float hope, Weights weights) {
        double odds = weights.of(Weight.BOLDNESS) * StrictMath.exp(Math.min(20, weights.of(Weight.GREED) * hope));
        return (float) (0.1 + 0.9 * odds / (1 + odds));
    }

    float worth(int ownKind) {
        return prices.worth(US, ownKind);
    }

    /** Fills in our attack. Its chances add up to 1. */
    void ours(int attacker, int defender, int cell, Clash clash) {
        clash.clear();
        int kind = Token.kind(attacker);
        int origin = Token.origin(defender);
        float[] chances = beliefs.at(origin);
        float scale = 1 / beliefs.chance(origin, Token.kinds(defender));
        float shown = Token.is(attacker, Token.EXPOSED) ? 0 : prices.secrecy(US, kind);
        boolean learns = !Token.is(defender, Token.EXPOSED);
        for (int rest = Token.kinds(defender); rest != 0; rest &= rest - 1) {
            int other = Integer.numberOfTrailingZeros(rest);
            int ending = endings[kind * KINDS + other];
            float gain = exchanges[US][kind * KINDS + other] - shown + (learns ? prices.secrecy(THEM, other) : 0);
            if (ending != Clash.LOST) {
                gain += bounties[2 * origin + (other == BARRIER ? 1 : 0)];
            }
            if (ending == Clash.WON && ground.traps[cell]) {
                gain -= TRAPPED * prices.worth(US, kind);
            }
            clash.add(ending, other, chances[other] * scale, gain);
        }
    }

    /**
     * Fills in an enemy attack. Its chances are those that the enemy is able and willing to make it.
     *
     * @param able the kinds that could make the move
     */
    void theirs(int attacker, int defender, int able, Clash clash) {
        clash.clear();
        int kind = Token.kind(defender);
        int origin = Token.origin(attacker);
        float[] chances = beliefs.at(origin);
        float scale = 1 / beliefs.chance(origin, Token.kinds(attacker));
        boolean blind = !Token.is(defender, Token.EXPOSED);
        float[] dares = daring[Token.is(defender, Token.MOVED) ? 1 : 0];
        boolean shows = !Token.is(attacker, Token.EXPOSED);
        for (int rest = Token.kinds(attacker) & able & MOBILE; rest != 0; rest &= rest - 1) {
            int other = Integer.numberOfTrailingZeros(rest);
            int ending = endings[other * KINDS + kind];
            float gain = exchanges[THEM][other * KINDS + kind]
                    + (blind ? prices.secrecy(US, kind) : 0)
                    - (shows ? prices.secrecy(THEM, other) : 0)
                    + (ending == Clash.LOST ? 0 : bounties[2 * Token.origin(defender)]);
            if (gain > 0 || ending != Clash.LOST) {
                float willing = kind == FLAG ? flagDaring : blind ? dares[other] : 1;
                clash.add(ending, other, chances[other] * scale * willing, gain);
            }
        }
        float winning = clash.chances[Clash.WON];
        if (!blind && winning > 0) {
            float factor = wariness / (winning * wariness + 1 - winning);
            clash.chances[Clash.WON] *= factor;
            clash.stakes[Clash.WON] *= factor;
        }
    }
}
