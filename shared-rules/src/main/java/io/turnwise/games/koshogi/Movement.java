package io.turnwise.games.koshogi;

import io.turnwise.rules.Pieces;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a piece moves, read from its line in the table of {@link Kind}s.
 *
 * <p>A line lists choices, each some directions and then a reach. The directions are {@code f} forward, {@code b} back,
 * {@code s} sideways, {@code F} and {@code B} the forward and back diagonals, {@code O} for {@code fbs}, {@code D} for
 * {@code FB} and {@code A} for all. The reach is {@code 1}, up to {@code 5} or any number ({@code *}) of cells, or a
 * jump ({@code j}) of exactly two. {@code N} is a knight's leap. A word names a {@link Power} or a {@link Shot}.
 */
final class Movement {
    /** The ways to move that are more than a plain leg. */
    enum Power {
        NONE,
        /** One leg or two, each any of the choices in brackets. */
        TWICE,
        /** One knight's leap or two: the second goes straight back, or keeps the heading of the first. */
        CHARGE,
        /** Up to five cells along a rank or file, taking every enemy on the way. */
        SWEEP,
        /** Exactly five steps along ranks and files, never onto a cell already visited. */
        WANDER
    }

    /** A plain leg: up to {@code range} times a direction of {@link Geometry}, over empty cells. */
    record Reach(int direction, int range) {}

    static final int SWEEP_RANGE = 5;
    static final int WANDER_LEGS = 5;

    private static final Movement[] BY_PIECE =
            IntStream.range(1, Kind.PIECE_CODES).mapToObj(Movement::new).toArray(Movement[]::new);

    final Kind kind;

    /** The legs that are a whole move. */
    final Reach[] plain;

    /** The legs that the power is made of. */
    final Reach[] powerLegs;

    final Power power;
    final @Nullable Shot shot;
    final int maxLegs;

    /** No leg or shot reaches a cell that is more files or ranks than this from the origin. */
    final int radius;

    private Movement(int piece) {
        kind = Kind.of(piece);
        int side = Pieces.owner(piece).ordinal();
        var plainLegs = new ArrayList<Reach>();
        Power named = Power.NONE;
        String bracketed = "";
        Shot shoots = null;
        for (String word : kind.move().split(" (?![^(]*\\))", -1)) {
            String[] parts = word.split("[()]", -1);
            switch (parts[0]) {
                case "twice", "charge", "sweep", "wander" -> {
                    named = Power.valueOf(parts[0].toUpperCase(Locale.ROOT));
                    bracketed = parts.length > 1 ? parts[1] : named == Power.CHARGE ? "N" : "O1";
                }
                case "spell", "arrow", "bolt", "shell", "volley" ->
                    shoots = Shot.valueOf(word.toUpperCase(Locale.ROOT));
                default -> plainLegs.addAll(reaches(word, side));
            }
        }
        plain = plainLegs.toArray(Reach[]::new);
        powerLegs = reaches(bracketed, side).toArray(Reach[]::new);
        power = named;
        shot = shoots;
        maxLegs = switch (power) {
            case NONE, SWEEP -> 1;
            case TWICE, CHARGE -> 2;
            case WANDER -> WANDER_LEGS;
        };
        int legs = Math.max(span(plain), span(powerLegs) * (power == Power.SWEEP ? SWEEP_RANGE : maxLegs));
        radius = legs + (shoots == null ? 0 : shoots.range());
    }

    /** The movement of a {@link Pieces} code. */
    static Movement of(int piece) {
        return BY_PIECE[piece - 1];
    }

    /** How many files or ranks the farthest of these legs covers. */
    private static int span(Reach[] legs) {
        return Arrays.stream(legs)
                .mapToInt(reach -> reach.direction() < Geometry.COMPASS ? reach.range() : 2)
                .max()
                .orElse(0);
    }

    private static List<Reach> reaches(String choices, int side) {
        var reaches = new ArrayList<Reach>();
        for (String choice : choices.split(" ", -1)) {
            char reach = choice.isEmpty() ? ' ' : choice.charAt(choice.length() - 1);
            String letters = reach == 'N' ? "A" : choice;
            int first = reach == 'N' ? Geometry.FIRST_KNIGHT_LEAP : reach == 'j' ? Geometry.COMPASS : 0;
            int range = reach == '*' ? Geometry.SIZE : reach == '5' ? 5 : 1;
            for (int direction = 0; direction < Geometry.COMPASS; direction++) {
                if (includes(letters, side == 0 ? direction : Geometry.opposite(direction))) {
                    reaches.add(new Reach(first + direction, range));
                }
            }
        }
        return reaches;
    }

    /** Whether a choice names a step, counted clockwise from forward. */
    private static boolean includes(String choice, int direction) {
        return choice.indexOf("fFsBbBsF".charAt(direction)) >= 0
                || choice.indexOf(direction % 2 == 0 ? 'O' : 'D') >= 0
                || choice.indexOf('A') >= 0;
    }
}
