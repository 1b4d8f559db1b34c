package io.turnwise.games.stratego;

import io.turnwise.rules.Combat.Outcome;
import java.util.List;

/** Stratego's kinds of piece, strongest first, and how they fight. */
public final class Kinds {
    static final int MARSHAL = 0;
    public static final int MINER = 7;
    public static final int SCOUT = 8;
    static final int SPY = 9;
    static final int BOMB = 10;
    static final int FLAG = 11;
    static final int COUNT = 12;

    public static final String LETTERS = "MGCJPLENSYBF";
    static final List<String> NAMES = List.of(
            "marshal",
            "general",
            "colonel",
            "major",
            "captain",
            "lieutenant",
            "sergeant",
            "miner",
            "scout",
            "spy",
            "bomb",
            "flag");

    private Kinds() {}

    static boolean moves(int kind) {
        return kind < BOMB;
    }

    public static Outcome fight(int attacker, int defender) {
        if (defender == FLAG || (attacker == SPY && defender == MARSHAL)) {
            return Outcome.WON;
        }
        if (defender == BOMB) {
            return attacker == MINER ? Outcome.WON : Outcome.LOST;
        }
        if (attacker == defender) {
            return Outcome.TIED;
        }
        return attacker < defender ? Outcome.WON : Outcome.LOST;
    }
}
