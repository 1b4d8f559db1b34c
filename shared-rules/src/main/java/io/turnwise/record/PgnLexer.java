package io.turnwise.record;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Gives the tokens of one game, up to where the next begins. It refuses nothing, so that the splitter finds the end of a
 * damaged game as the reader would. Prose before the game and after its result is passed over.
 */
final class PgnLexer {
    enum Token {
        TAG,
        COMMENT,
        /** A move number, or another mark that says nothing new. */
        NUMBER,
        MOVE,
        GLYPH,
        /** A word that is nothing else. */
        WORD,
        OPEN,
        CLOSE,
        RESULT,
        /** Its value is what is wrong. */
        FAULT,
        /** It starts where the next game does, or at the end of the text. */
        END
    }

    private enum Section {
        BEFORE,
        TAGS,
        MOVES,
        AFTER
    }

    /** What tells a game without tags from prose: a move number, or a move. */
    private static final Pattern MOVETEXT = Pattern.compile("\\d{1,3} ?[.…]|(\\d{1,3} +)?"
            + "([KQRBN]?[a-h]?[1-8]?[-x]?[a-h][1-8]|O-O|[1-9]\\d?[-x][1-9]\\d?(x\\d\\d?){0,9})(?![\\w/-])");

    private static final Pattern FIRST_NUMBER = Pattern.compile("1(?![\\d-])");

    /** Squares or scores, which may have spaces around their dashes. */
    private static final Pattern SPACED =
            Pattern.compile("0\\.5-0\\.5|\\d\\d?(/2)?( {0,3}[-–x:] {0,3}\\d\\d?(/2)?){1,12}(?![\\d.])");

    private static final Pattern BRACKETED_PROMOTION = Pattern.compile("(?<=[a-h][18])\\([QRBN]\\)");
    private static final Pattern NEXT_GAME = Pattern.compile("[\\n\\r]\\uFEFF?\\[Event\\s*\"");
    private static final Pattern BLANK_LINE = Pattern.compile("(?>\\R)\\h*+\\R");

    private final String text;
    private final Dialect dialect;
    private final Set<String> tagNames = new HashSet<>();
    private Section section = Section.BEFORE;
    private int depth;
    private int at;
    private int start;
    private int prose = -1;
    private String value = "";
    private String tagName = "";

    PgnLexer(String text, int from, Dialect dialect) {
        this.text = text;
        this.dialect = dialect;
        at = from;
    }

    /** The offset of the latest token. */
    int start() {
        return start;
    }

    /** The latest token's text, without its delimiters. */
    String value() {
        return value;
    }

    Tag tag() {
        return new Tag(tagName, value);
    }

    Token next() {
        int previousEnd = at;
        while (skipSpace()) {
            char letter = text.charAt(at);
            if (letter == '%' && (at == 0 || Words.isSpace(text.charAt(at - 1)))) {
                restOfLine();
            } else if (letter == ';') {
                at++;
                return token(Token.COMMENT, restOfLine());
            } else if (letter == '{') {
                return comment();
            } else if (letter == '[' && (section != Section.AFTER || Tag.opensAt(text, at))) {
                return tagPair(previousEnd);
            } else if (section == Section.TAGS || section == Section.MOVES || opensMovetext()) {
                return section == Section.AFTER ? Token.END : movetext(letter);
            } else {
                prose = prose < 0 ? at : prose;
                restOfLine();
            }
        }
        return Token.END;
    }

    private boolean skipSpace() {
        while (at < text.length() && (Words.isSpace(text.charAt(at)) || text.charAt(at) == ',')) {
            at++;
        }
        start = at;
        return at < text.length();
    }

    private String restOfLine() {
        int from = at;
        while (at < text.length() && !Words.isLineBreak(text.charAt(at))) {
            at++;
        }
        return text.substring(from, at);
    }

    private boolean opensMovetext() {
        return isAt(MOVETEXT) || (section == Section.BEFORE && prose < 0 && Outcomes.marker(rest(), dialect) != null);
    }

    private String rest() {
        return text.substring(at, Math.min(text.length(), at + 16)).strip();
    }

    /** A comment that was left open would swallow the games after it, as far as the end of one of theirs. */
    private Token comment() {
        int close = text.indexOf('}', at);
        String inside = text.substring(at + 1, close < 0 ? text.length() : close);
        if (close >= 0 && !reachesAnotherGamesComment(inside)) {
            at = close + 1;
            return token(Token.COMMENT, inside);
        }
        Matcher nextGame = NEXT_GAME.matcher(text).region(at, text.length());
        at = nextGame.find() ? nextGame.start() : text.length();
        section = Section.AFTER;
        return token(Token.FAULT, "this comment has no '}'");
    }

    private static boolean reachesAnotherGamesComment(String inside) {
        return inside.indexOf('{') >= 0
                && NEXT_GAME.matcher(inside).region(0, inside.lastIndexOf('{')).find();
    }

    private Token tagPair(int previousEnd) {
        if (section == Section.MOVES || section == Section.AFTER) {
            return Tag.opensAt(text, at) ? Token.END : stray();
        }
        section = Section.TAGS;
        Tag.Found found = Tag.readAt(text, at);
        if (found == null) {
            restOfLine();
            return token(Token.FAULT, "a tag is written [Name \"value\"], on one line");
        }
        boolean repeated = !tagNames.add(found.tag().name());
        if (repeated && BLANK_LINE.matcher(text).region(previousEnd, at).find()) {
            return Token.END;
        }
        at = found.end();
        tagName = found.tag().name();
        return token(Token.TAG, found.tag().value());
    }

    private Token movetext(char letter) {
        boolean afterProse = section == Section.BEFORE && prose >= 0;
        section = Section.MOVES;
        if (afterProse && !isAt(FIRST_NUMBER)) {
            // What was passed over may have been the first moves, mistyped.
            start = prose;
            return token(Token.FAULT, "this is neither a tag nor a move");
        }
        return switch (letter) {
            case '(' -> bracket(Token.OPEN, 1);
            case ')' -> depth > 0 ? bracket(Token.CLOSE, -1) : stray();
            case '}', ']' -> stray();
            case '*' -> {
                at++;
                yield result(Outcomes.UNKNOWN);
            }
            case '$' -> numericGlyph();
            default -> moveNumber() ? Token.NUMBER : word();
        };
    }

    private Token bracket(Token bracket, int step) {
        at++;
        depth += step;
        return bracket;
    }

    private Token stray() {
        return token(Token.FAULT, "'" + text.charAt(at++) + "' cannot stand here");
    }

    private Token result(String marker) {
        section = depth == 0 ? Section.AFTER : section;
        return token(Token.RESULT, marker);
    }

    private Token numericGlyph() {
        at = afterDigits(at + 1);
        String number = text.substring(start + 1, at);
        return Glyphs.isNumber(number)
                ? token(Token.GLYPH, number)
                : token(Token.FAULT, "'$' takes a number of up to three digits");
    }

    private boolean moveNumber() {
        int digitsEnd = afterDigits(at);
        int end = digitsEnd;
        while (end < text.length() && (text.charAt(end) == '.' || text.charAt(end) == '…')) {
            end++;
        }
        if (end == digitsEnd || text.startsWith("0.5-", at)) {
            return false;
        }
        at = end;
        return true;
    }

    private int afterDigits(int from) {
        int end = from;
        while (end < text.length() && Words.isDigit(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private Token word() {
        if (Words.isDigit(text.charAt(at))) {
            skip(SPACED);
        }
        if (Glyphs.isSign(text.charAt(start))) {
            return classify(text.substring(start, ++at));
        }
        skipLetters();
        String typed = text.substring(start, at);
        if (at < text.length() && text.charAt(at) == '(' && skip(BRACKETED_PROMOTION)) {
            typed += "=" + text.charAt(at - 2);
            int marks = at;
            skipLetters();
            typed += text.substring(marks, at);
        }
        return classify(typed);
    }

    private void skipLetters() {
        while (at < text.length() && !Words.endsWord(text.charAt(at))) {
            at++;
        }
    }

    private Token classify(String typed) {
        if (Words.isUsualMove(typed)) {
            return token(Token.MOVE, typed);
        }
        String glyph = Glyphs.number(typed);
        if (glyph != null) {
            return token(Token.GLYPH, glyph);
        }
        String word = Words.plain(typed);
        String marker = Outcomes.marker(word, dialect);
        if (marker != null) {
            return result(marker);
        }
        if (word.chars().allMatch(letter -> Words.isDigit((char) letter)) || Glyphs.isRedundant(word)) {
            return Token.NUMBER;
        }
        return Words.isMove(word) ? token(Token.MOVE, word) : token(Token.WORD, typed);
    }

    private boolean isAt(Pattern pattern) {
        return pattern.matcher(text).region(at, text.length()).lookingAt();
    }

    private boolean skip(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(at, text.length()).useTransparentBounds(true);
        boolean found = matcher.lookingAt();
        at = found ? matcher.end() : at;
        return found;
    }

    private Token token(Token token, String content) {
        value = content;
        return token;
    }
}
