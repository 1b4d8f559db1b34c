package io.turnwise.games.stratego;

/** A board and an army: all in which the Stratego games differ. */
public enum Variant {
    CLASSIC(10, "MGCCJJJPPPPLLLLEEEENNNNNSSSSSSSSYBBBBBBF"),
    COMPACT(8, "MGCCJJJPPLLEENNNNNSSSSYBBBBBBF"),
    BARRAGE(10, "MGNSSYBF");

    static final int FILES = 10;

    final int ranks;

    /** A letter for each piece of one side. */
    final String army;

    Variant(int ranks, String army) {
        this.ranks = ranks;
        this.army = army;
    }

    public Field field() {
        return ranks == 8 ? Field.SHORT : Field.FULL;
    }

    /** How many ranks a side sets up on. */
    public int zoneRanks() {
        return ranks / 2 - 1;
    }

    public int count(int kind) {
        return (int) army.chars().filter(c -> c == Kinds.LETTERS.charAt(kind)).count();
    }
}
