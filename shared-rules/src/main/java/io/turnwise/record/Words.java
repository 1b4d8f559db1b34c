package io.turnwise.record;

import io.turnwise.rules.TypedText;
import java.util.regex.Pattern;

/** The words of movetext, as people type and paste them. */
final class Words {
    private static final String FIGURINES = "♔♕♖♗♘♙♚♛♜♝♞♟";
    private static final String PIECE_LETTERS = "KQRBNP";

    private static final Pattern WITHOUT_DIGITS = Pattern.compile("(?i)(o-?o(-?o)?|--)[+#!?]*");

    private Words() {}

    /** The word without spaces, and with ASCII for figurines, fractions and other look-alikes. */
    static String plain(String word) {
        if (isPlain(word)) {
            return word;
        }
        var plain = new StringBuilder();
        for (char letter : TypedText.tidy(word).toCharArray()) {
            int figurine = FIGURINES.indexOf(letter);
            if (figurine >= 0) {
                plain.append(PIECE_LETTERS.charAt(figurine % PIECE_LETTERS.length()));
            } else if (letter != ' ') {
                plain.append(letter == '×' ? 'x' : letter == '⁄' ? '/' : letter);
            }
        }
        return plain.toString();
    }

    private static boolean isPlain(String word) {
        for (int i = 0; i < word.length(); i++) {
            if (word.charAt(i) <= ' ' || word.charAt(i) > '~') {
                return false;
            }
        }
        return true;
    }

    /** Whether a plain word is meant as a move, legal or not: it names a square, castles or passes. */
    static boolean isMove(String word) {
        if (!isPlain(word)) {
            return false;
        }
        for (int i = 1; i < word.length(); i++) {
            if (isDigit(word.charAt(i))) {
                return true;
            }
        }
        return WITHOUT_DIGITS.matcher(word).matches();
    }

    /** A short cut for most of chess: a plain word that starts with a letter and ends on a square can only be a move. */
    static boolean isUsualMove(String word) {
        return word.charAt(0) >= 'A' && isDigit(word.charAt(word.length() - 1)) && isPlain(word);
    }

    static boolean endsWord(char letter) {
        return switch (letter) {
            case '{', '}', '(', ')', '[', ']', ';', ',', '$', '*' -> true;
            default -> isSpace(letter) || Glyphs.isSign(letter);
        };
    }

    static boolean isDigit(char letter) {
        return letter >= '0' && letter <= '9';
    }

    /** Files that were joined end to end hold byte-order marks in the middle. */
    static boolean isSpace(char letter) {
        return letter <= ' '
                || (letter > '~' && (Character.isSpaceChar(letter) || letter == '\uFEFF' || letter == '\u200B'));
    }

    static boolean isLineBreak(char letter) {
        return letter == '\n' || letter == '\r';
    }
}
