package io.turnwise.games.luzhanqi;

import io.turnwise.rules.Combat.Outcome;
import java.util.List;

/** Luzhanqi's kinds of piece, strongest first, and how they fight. */
public final class Kinds {
    static final int MARSHAL = 0;
    public static final int ENGINEER = 8;
    static final int BOMB = 9;
    static final int MINE = 10;
    static final int FLAG = 11;
    static final int COUNT = 12;

    public static final String LETTERS = "MGDRCJPLEBXF";

    /** A letter for each piece of one side. */
    static final String ARMY = "MGDDRRCCJJPPPLLLEEEBBXXXF";

    static final List<String> NAMES = List.of(
            "marshal",
            "general",
            "division-commander",
            "brigadier",
            "colonel",
            "major",
            "captain",
            "lieutenant",
            "engineer",
            "bomb",
            "mine",
            "flag");

    private Kinds() {}

    public static int count(int kind) {
        return ARMY.lastIndexOf(LETTERS.charAt(kind)) - ARMY.indexOf(LETTERS.charAt(kind)) + 1;
    }

    public static Outcome fight(int attacker, int defender) {
        if (attacker == BOMB || defender == BOMB || attacker == defender) {
            return Outcome.TIED;
        }
        if (defender == MINE) {
            return attacker == ENGINEER ? Outcome.WON : Outcome.LOST;
        }
        return attacker < defender ? Outcome.WON : Outcome.LOST;
    }
}
