package io.turnwise.rules;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Finds the move that a text means: as a canonical text, else in the game's notations, else spelled loosely. */
final class TypedMove {
    private static final int MAX_LISTED = 6;

    /** No move is this long, so a game is not asked to explain such a text. */
    private static final int MAX_EXPLAINED_LENGTH = 200;

    private TypedMove() {}

    /** @throws IllegalMoveException unless it means exactly one legal move */
    static long read(Game game, Position position, String typed, boolean recorded) {
        long exact = recorded ? position.parseRecordedMove(typed) : position.parseMove(typed);
        if (exact != Position.NO_MOVE) {
            return exact;
        }
        String text =
                isPlain(typed) ? typed : TypedText.tidy(typed).replace(" ", "").replace('×', 'x');
        long[] meant = meanings(game, position, text);
        if (meant.length == 1) {
            return meant[0];
        }
        String seat = position.toMove().id();
        if (meant.length > 1) {
            throw new IllegalMoveException(
                    TypedText.quote(typed) + " could mean several moves of " + seat + ": " + list(position, meant));
        }
        String rule = text.length() > MAX_EXPLAINED_LENGTH ? null : position.refusal(text, cellsIn(game, text));
        throw new IllegalMoveException(
                TypedText.quote(typed) + " is not a legal move for " + seat + (rule == null ? "" : ": " + rule));
    }

    private static boolean isPlain(String typed) {
        for (int i = 0; i < typed.length(); i++) {
            if (typed.charAt(i) <= ' ' || typed.charAt(i) > '~') {
                return false;
            }
        }
        return true;
    }

    private static long[] meanings(Game game, Position position, String text) {
        for (Notation notation : game.notations()) {
            long[] meant = notation.read(position, text);
            if (meant.length > 0) {
                return meant;
            }
        }
        String wanted = text.toLowerCase(Locale.ROOT);
        var moves = new MoveList();
        position.legalMoves(moves);
        return Arrays.stream(moves.toArray())
                .filter(move -> spells(position, move, wanted))
                .toArray();
    }

    private static boolean spells(Position position, long move, String wanted) {
        String text = position.moveText(move).toLowerCase(Locale.ROOT);
        String undashed = text.replace("-", "");
        return wanted.equals(text)
                || wanted.equals(undashed)
                || wanted.equals(undashed.replace("x", ""))
                || (position.victim(move) != Pieces.NONE && wanted.equals(text.replace('-', 'x')));
    }

    private static List<Integer> cellsIn(Game game, String text) {
        List<Cell> lowerCase = game.description().cells().stream()
                .map(cell -> new Cell(cell.id().toLowerCase(Locale.ROOT), cell.x(), cell.y()))
                .toList();
        return new MoveScanner(lowerCase)
                .scan(text.toLowerCase(Locale.ROOT), cell -> false).steps().stream()
                        .map(Step::cell)
                        .toList();
    }

    private static String list(Position position, long[] moves) {
        return Arrays.stream(moves)
                .mapToObj(position::moveText)
                .sorted()
                .limit(MAX_LISTED)
                .collect(Collectors.joining(", ", "", moves.length > MAX_LISTED ? ", ..." : ""));
    }
}
