package io.turnwise.games.chess;

import java.util.List;

/** The kinds of chessmen, as indexes into the game's list of pieces. */
final class Kinds {
    static final int KING = 0;
    static final int QUEEN = 1;
    static final int ROOK = 2;
    static final int BISHOP = 3;
    static final int KNIGHT = 4;
    static final int PAWN = 5;

    static final List<String> NAMES = List.of("king", "queen", "rook", "bishop", "knight", "pawn");

    /** SAN's letter for each kind. */
    static final String LETTERS = "KQRBNP";

    private Kinds() {}

    static char lowerCaseLetter(int kind) {
        return Character.toLowerCase(LETTERS.charAt(kind));
    }

    /** The kind with this letter in either case, or -1. */
    static int ofLetter(char letter) {
        return LETTERS.indexOf(Character.toUpperCase(letter));
    }
}
