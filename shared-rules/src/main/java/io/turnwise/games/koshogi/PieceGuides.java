package io.turnwise.games.koshogi;

import io.turnwise.games.koshogi.Movement.Reach;
import io.turnwise.rules.PieceGuide;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Puts the table of kinds into words, for a player who has never seen the game. */
final class PieceGuides {
    /** Sets of directions, as bits clockwise from forward, with the wider names first. */
    private static final List<Map.Entry<Integer, String>> DIRECTIONS = List.of(
            Map.entry(0xFF, "in any direction"),
            Map.entry(0x55, "along a rank or file"),
            Map.entry(0x01, "forward"),
            Map.entry(0x10, "back"),
            Map.entry(0x44, "sideways"),
            Map.entry(0xAA, "diagonally"),
            Map.entry(0x82, "diagonally forward"),
            Map.entry(0x28, "diagonally back"));

    private PieceGuides() {}

    static PieceGuide of(Kind kind) {
        Kind promotion = kind.promotion();
        return new PieceGuide(capitalised(kind.noun()), text(kind), promotion == null ? null : promotion.id());
    }

    private static String text(Kind kind) {
        Movement movement = Movement.of(kind.piece(0));
        var sentences = new ArrayList<String>();
        sentences.add(capitalised(legs(movement)));
        String limit = limit(kind);
        if (limit != null) {
            sentences.add("It " + limit);
        }
        if (movement.shot != null) {
            sentences.add((movement.maxLegs > 1 ? "After each leg" : "After moving") + " it may shoot "
                    + shots(movement.shot));
        }
        String role = role(kind);
        if (role != null) {
            sentences.add(role);
        }
        return String.join(". ", sentences) + ".";
    }

    /** The legs of a piece, as a clause without its subject. */
    static String legs(Movement piece) {
        Movement movement = Movement.of(piece.kind.piece(0));
        String plain = choices(movement.plain);
        return switch (movement.power) {
            case NONE -> plain;
            case TWICE ->
                (plain.isEmpty() ? "" : plain + ", or instead ") + choices(movement.powerLegs)
                        + ", once or twice, and may take each time and come back";
            case CHARGE ->
                "leaps as a knight, once or twice: the second leap goes straight back or keeps the heading of the first";
            case SWEEP ->
                "moves up to " + Movement.SWEEP_RANGE + " cells along a rank or file, and takes every enemy on the way";
            case WANDER ->
                "makes exactly five steps along ranks and files, never onto the same cell twice, and may take with each";
        };
    }

    /** What a kind may not take by a leg, as a clause without its subject. */
    static @Nullable String limit(Kind kind) {
        if (kind.isIn(LegLimits.BOWS_AND_GUNS)) {
            return "lands only on empty cells";
        }
        if (kind.isIn(LegLimits.HOLY)) {
            return "takes by a leg only a priest, fog, monk or light";
        }
        return kind.isIn(LegLimits.CHARIOTS) ? "cannot take an imperial base" : null;
    }

    private static String capitalised(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    private static String choices(Reach[] reaches) {
        // Slides come first, the longest leading, then steps, jumps and leaps.
        var byManner = new TreeMap<Integer, Integer>();
        for (Reach reach : reaches) {
            int manner = reach.direction() < Geometry.COMPASS ? -reach.range() : reach.direction() / Geometry.COMPASS;
            byManner.merge(manner, 1 << (reach.direction() % Geometry.COMPASS), (a, b) -> a | b);
        }
        var choices = new ArrayList<String>();
        byManner.forEach((manner, directions) -> choices.add(
                switch (manner) {
                    case -Geometry.SIZE -> "slides any distance " + directions(directions);
                    case -1 -> "steps one cell " + directions(directions);
                    case 1 -> "jumps exactly two cells " + directions(directions);
                    case 2 -> "leaps as a knight";
                    default -> "slides up to " + -manner + " cells " + directions(directions);
                }));
        return String.join(", or ", choices);
    }

    private static String directions(int bits) {
        var names = new ArrayList<String>();
        for (Map.Entry<Integer, String> set : DIRECTIONS) {
            if ((bits & set.getKey()) == set.getKey()) {
                names.add(set.getValue());
                bits &= ~set.getKey();
            }
        }
        return either(names);
    }

    private static String shots(Shot shot) {
        if (shot.range() == 1) {
            return "an adjacent enemy";
        }
        List<String> immune = Arrays.stream(Kind.values())
                .filter(kind -> !shot.harms(kind, shot.range()))
                .map(Kind::noun)
                .toList();
        return (shot.count() == 1 ? "an enemy" : "one or two enemies") + " up to " + shot.range()
                + " cells away in any direction, " + (shot.fliesOverPieces() ? "over anything" : "along a clear line")
                + ", but no " + either(immune)
                + (shot.range() > Shot.FOG_COVER ? ", nor a twelve-mile fog within " + Shot.FOG_COVER + " cells" : "");
    }

    private static @Nullable String role(Kind kind) {
        return switch (kind) {
            case GENERAL, GOVERNOR -> "While it stands, its side has command";
            case MIDDLE_TROOP -> "Together with the banner it keeps command when the general is lost";
            case BANNER, ROAMING_ASSAULT -> "Together with the middle troop it keeps command when the general is lost";
            case DRUM, THUNDERCLAP -> "Without it, its side's pawns cannot step forward";
            case PAWN -> "It steps forward only while its side has a drum or a thunderclap";
            case CLERK ->
                "It promotes in the zone only while a vengeance of its side stands there. When it promotes, so do its side's advance and rear guards, and enemy flames are removed";
            case POISON_FLAME -> "It burns every enemy beside it when it moves, and any that ends a move beside it";
            case TAOIST_PRIEST -> "Without it, its side's banner and drum never stay promoted";
            case TWELVE_MILE_FOG ->
                "It becomes a priest again if it moves into sight of an immaculate light, within five cells";
            case IMMACULATE_LIGHT -> "After it moves, every fog in its sight within five cells becomes a priest again";
            default -> null;
        };
    }

    private static String either(List<String> words) {
        int last = words.size() - 1;
        return (last == 0 ? "" : String.join(", ", words.subList(0, last)) + " or ") + words.get(last);
    }
}
