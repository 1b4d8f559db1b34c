package io.turnwise.cli.gtp;

import io.turnwise.rules.Seat;
import io.turnwise.rules.TypedText;
import java.util.List;
import java.util.Locale;

/** The words after a command's name. One that is missing or malformed is a syntax error. */
record Arguments(List<String> words) {
    String word(int index) {
        if (index >= words.size()) {
            throw new GtpFailure("syntax error", "argument " + (index + 1) + " is missing");
        }
        return words.get(index);
    }

    String lowerCase(int index) {
        return word(index).toLowerCase(Locale.ROOT);
    }

    int integer(int index) {
        return Integer.parseInt(matching(index, "[0-9]{1,9}", "a whole number"));
    }

    double number(int index) {
        return Double.parseDouble(matching(index, "[+-]?([0-9]+\\.?[0-9]*|\\.[0-9]+)", "a number"));
    }

    Seat colour(int index) {
        return matching(index, "b|w|black|white", "a colour").startsWith("b") ? Seat.FIRST : Seat.SECOND;
    }

    String matching(int index, String pattern, String meaning) {
        if (!lowerCase(index).matches(pattern)) {
            throw new GtpFailure("syntax error", TypedText.quote(word(index)) + " is not " + meaning);
        }
        return lowerCase(index);
    }
}
