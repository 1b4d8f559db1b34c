package io.turnwise.bots.army;

import io.turnwise.games.luzhanqi.Luzhanqi;
import io.turnwise.games.stratego.StrategoGame;
import io.turnwise.rules.Combat.Outcome;
import io.turnwise.rules.Game;
import io.turnwise.rules.Seat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * What the bot needs to know of one game: the board, army and combat table, which are the game's own, and the bot's
 * set-up priors. The referee's positions cannot serve
 * the search, since they have no place for a piece of unknown kind.
 *
 * <p>In every such game kind 0 is the marshal, and the last three are its assassin (Spy or bomb), the barrier (Bomb or
 * mine) and the flag. A set of kinds is a bit mask.
 */
public abstract class ArmyRules {
    static final int KINDS = 12;
    static final int MARSHAL = 0;
    static final int ASSASSIN = 9;
    static final int BARRIER = 10;
    static final int FLAG = 11;
    static final int ANY = (1 << KINDS) - 1;
    static final int MOBILE = (1 << BARRIER) - 1;

    /** By id: no option changes what is held here. */
    private static final Map<String, ArmyRules> BY_GAME = new ConcurrentHashMap<>();

    final BoardGeometry geometry;

    /** How many of each kind a side starts with. */
    final int[] army;

    /** The kind that removes barriers. */
    final int sapper;

    /** The kinds that go any distance along a line. */
    final int runners;

    private final Map<Integer, float[]> setupPriors = new ConcurrentHashMap<>();

    ArmyRules(BoardGeometry geometry, IntUnaryOperator count, int sapper, int runners) {
        this.geometry = geometry;
        army = IntStream.range(0, KINDS).map(count).toArray();
        this.sapper = sapper;
        this.runners = runners;
    }

    /** Whether the bot was written for these rules. Another version may move or fight in ways that it does not know. */
    static boolean suits(Game game) {
        return (game instanceof StrategoGame || game instanceof Luzhanqi) && game.rulesVersion() == 1;
    }

    /**
     * The rules of a game, made once.
     *
     * @throws IllegalArgumentException if the bot does not play it
     */
    public static ArmyRules of(Game game) {
        if (!suits(game)) {
            throw new IllegalArgumentException(
                    "the army bot does not play version " + game.rulesVersion() + " of " + game.id());
        }
        return BY_GAME.computeIfAbsent(
                game.id(),
                id -> game instanceof StrategoGame stratego ? new StrategoRules(stratego) : new LuzhanqiRules());
    }

    static boolean has(int kinds, int kind) {
        return (kinds >> kind & 1) != 0;
    }

    /** Whether every movable piece goes any distance along a line, as in Luzhanqi. */
    final boolean allRun() {
        return runners == MOBILE;
    }

    abstract Outcome fight(int attacker, int defender);

    /** Whether this is Stratego's way: a combat shows both kinds, and the two-squares rule holds. */
    abstract boolean showsCombat();

    /** The probability of each kind for each of {@link PieceTracker#unknown()}. */
    abstract float[][] guessKinds(PieceTracker tracker, Weights weights);

    /** How often people set a kind up on a cell, relative to its other cells; 0 where the rules forbid it. */
    abstract double setupPrior(Seat owner, int cell, int kind);

    /** {@link #setupPrior} for every kind. */
    final float[] setupPriors(Seat owner, int cell) {
        return setupPriors.computeIfAbsent(2 * cell + owner.ordinal(), key -> {
            var byKind = new float[KINDS];
            for (int kind = 0; kind < KINDS; kind++) {
                byKind[kind] = (float) setupPrior(owner, cell, kind);
            }
            return byKind;
        });
    }

    /** A sound set-up. */
    public abstract String setUp(RandomGenerator random);
}
