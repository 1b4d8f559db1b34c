package io.turnwise.bots.hidden.army;

import io.turnwise.rules.Combat.Outcome;
import io.turnwise.rules.Game;
import io.turnwise.rules.Seat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;

/**
 * What the bot needs to know of one game: its ground, its kinds and its customs. The referee's positions cannot serve
 * the search, since they have no place for a piece of unknown kind.
 *
 * <p>In every such game kind 0 is the marshal, and the last three are its assassin (Spy or bomb), the barrier (Bomb or
 * mine) and the flag. A set of kinds is a bit mask.
 */
abstract class Theatre {
    static final int KINDS = 12;
    static final int MARSHAL = 0;
    static final int ASSASSIN = 9;
    static final int BARRIER = 10;
    static final int FLAG = 11;
    static final int ANY = (1 << KINDS) - 1;
    static final int MOBILE = (1 << BARRIER) - 1;

    private static final Map<String, Theatre> BY_GAME = new ConcurrentHashMap<>();

    final Ground ground;

    /** How many of each kind a side starts with. */
    final int[] army;

    /** The kind that removes barriers. */
    final int sapper;

    /** The kinds that go any distance along a line. */
    final int runners;

    private final Map<Integer, float[]> customs = new ConcurrentHashMap<>();

    Theatre(Ground ground, int[] army, int sapper, int runners) {
        this.ground = ground;
        this.army = army;
        this.sapper = sapper;
        this.runners = runners;
    }

    static boolean suits(Game game) {
        return StrategoTheatre.ARMIES.containsKey(game.id()) || game.id().equals("luzhanqi");
    }

    static Theatre of(Game game) {
        return BY_GAME.computeIfAbsent(
                game.id(), id -> id.equals("luzhanqi") ? new LuzhanqiTheatre() : new StrategoTheatre(id));
    }

    static boolean has(int kinds, int kind) {
        return (kinds >> kind & 1) != 0;
    }

    abstract Outcome fight(int attacker, int defender);

    /** Whether this is Stratego's way: a combat shows both kinds, and the two-squares rule holds. */
    abstract boolean showsCombat();

    /** How often people set a kind up on a cell, relative to its other cells; 0 where the rules forbid it. */
    abstract double custom(Seat owner, int cell, int kind);

    /** {@link #custom} for every kind. */
    final float[] customs(Seat owner, int cell) {
        return customs.computeIfAbsent(2 * cell + owner.ordinal(), key -> {
            var byKind = new float[KINDS];
            for (int kind = 0; kind < KINDS; kind++) {
                byKind[kind] = (float) custom(owner, cell, kind);
            }
            return byKind;
        });
    }

    /** A sound set-up. */
    abstract String setUp(RandomGenerator random);
}
