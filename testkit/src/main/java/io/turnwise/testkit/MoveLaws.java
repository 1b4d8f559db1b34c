package io.turnwise.testkit;

import static io.turnwise.testkit.Law.require;
import static io.turnwise.testkit.Law.requireSame;

import io.turnwise.rules.MoveList;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;

/** The laws of move lists and move texts, through one game. */
final class MoveLaws {
    private static final Pattern MOVE_TEXT = Pattern.compile("[^\\]\\\\:\\s]+");
    private static final int TRIES = 12;

    private final RandomGenerator random;
    private final Set<String> known = new HashSet<>();
    private final List<String> onceLegal = new ArrayList<>();

    MoveLaws(RandomGenerator random) {
        this.random = random;
    }

    void check(Position position) {
        var moves = new MoveList();
        moves.add(Position.NO_MOVE);
        position.legalMoves(moves);
        long[] legal = moves.toArray();
        require(
                Arrays.stream(legal).allMatch(move -> move >= 0),
                "legalMoves must clear the list, and no move may be negative");
        require(
                moves.isEmpty() == (position.result() != null),
                "there must be a result exactly when there is no legal move, but %s has %d moves and the result %s",
                position.text(),
                legal.length,
                position.result());

        var texts = new LinkedHashSet<String>();
        for (long move : legal) {
            String text = position.moveText(move);
            require(texts.add(text), "legal moves must have distinct texts, but %s is there twice", text);
            requireSame(move, position.parseMove(text), "parseMove must read the legal move " + text);
            checkVictim(position, move);
            if (known.add(text)) {
                require(MOVE_TEXT.matcher(text).matches(), "a move text has no ] \\ : or space, unlike '%s'", text);
                onceLegal.add(text);
            }
        }
        if (!texts.isEmpty()) {
            checkRefusals(position, texts);
        }
    }

    private static void checkVictim(Position position, long move) {
        int victim = position.victim(move);
        require(
                victim == Pieces.NONE ? !position.captures(move) : Pieces.owner(victim) != position.toMove(),
                "the victim of %s must be an enemy piece, and a capture must have one",
                position.moveText(move));
    }

    /** Tries moves of other positions, and near misses of the legal ones. */
    private void checkRefusals(Position position, Set<String> legal) {
        List<String> texts = List.copyOf(legal);
        for (int i = 0; i < TRIES; i++) {
            String other = onceLegal.get(random.nextInt(onceLegal.size()));
            for (String text : List.of(other, mutate(texts.get(random.nextInt(texts.size())), other))) {
                require(
                        legal.contains(text) || position.parseMove(text) == Position.NO_MOVE,
                        "parseMove must refuse '%s', which is not legal in %s",
                        text,
                        position.text());
            }
        }
    }

    private String mutate(String text, String other) {
        int at = random.nextInt(text.length());
        String head = text.substring(0, at);
        return switch (random.nextInt(5)) {
            case 0 -> head;
            case 1 -> head + other.substring(Math.min(at, other.length()));
            case 2 -> text + other.substring(random.nextInt(other.length()));
            case 3 -> head + (char) (text.charAt(at) + random.nextInt(-2, 3)) + text.substring(at + 1);
            default -> head + (char) random.nextInt(256) + text.substring(at + 1);
        };
    }
}
