package io.turnwise.sgf;

import static java.util.Objects.requireNonNullElse;

import io.turnwise.rules.Count;
import io.turnwise.rules.Line;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import io.turnwise.rules.Result.Reason;
import io.turnwise.rules.Seat;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The end of a game of Go: the margin in {@code RE}, and the territory in {@code TB} and {@code TW}, whose
 * marks on enemy stones show the dead. {@code RE} is kept as recorded, since servers count in ways of their own.
 */
final class GoEnding {
    /** Lists the dead stones where the territory does not show them all, as when one lies between the sides. */
    private static final String DEAD = "XD";

    private static final List<String> MARKS = List.of("TB", "TW", DEAD);
    private static final Pattern MARGIN = Pattern.compile("[wb] ?\\+ ?([0-9]{0,6}[.,]?[0-9]{1,9})(?![0-9]).*");
    private static final Pattern BARE_RESULT = Pattern.compile("[wb] ?\\+?|0|draw");

    private final Node root;
    private final Style style;

    GoEnding(Node root, Style style) {
        this.root = root;
        this.style = style;
    }

    /** The line of a record's moves, ended as the record says. */
    Line read(Line played) {
        String text = Header.hoist(root, ResultProperty.RESULT);
        Result declared = declared(played, text);
        if (declared != null && declared.reason() != Reason.SCORE) {
            return played.playRecord(List.of(), declared);
        }
        if (played.result() == null ? declared == null : !played.isStopped()) {
            return played;
        }
        boolean marked = MARKS.stream().anyMatch(name -> !values(name).isEmpty());
        Line counted = marked ? played.withDead(dead(played)) : played;
        if (declared == null) {
            return counted;
        }
        double margin = margin(text);
        if (margin == 0 && declared.winner() != null) {
            return marked && declared.equals(counted.result()) ? counted : played.playRecord(List.of(), declared);
        }
        double score = declared.winner() == Seat.SECOND ? -margin : margin;
        return counted.score().equals(OptionalDouble.of(score)) ? counted : counted.withScore(score);
    }

    /** What the record's {@code RE} declares, if anything. */
    @Nullable
    Result declared(Line played) {
        return declared(played, Header.hoist(root, ResultProperty.RESULT));
    }

    private @Nullable Result declared(Line played, String text) {
        Result plain = text.equals("jigo") ? Result.draw(Reason.SCORE) : ResultProperty.declared(root, style);
        String reason = root.text(ResultProperty.REASON);
        boolean counted =
                reason == null ? played.isStopped() && BARE_RESULT.matcher(text).matches() : reason.equals("score");
        return plain != null && (counted || MARGIN.matcher(text).matches())
                ? new Result(plain.winner(), Reason.SCORE)
                : plain;
    }

    private static double margin(String text) {
        Matcher margin = MARGIN.matcher(text);
        return margin.matches() ? Double.parseDouble(margin.group(1).replace(',', '.')) : 0;
    }

    /** Under area scoring some programs mark a side's own stones too, so only the enemy's marks kill. */
    private Set<String> dead(Line line) {
        Position position = line.position();
        var points = new GoPoints(line.game());
        var dead = new TreeSet<String>();
        for (Seat seat : Seat.values()) {
            for (String property : List.of("T" + style.tag(seat), DEAD)) {
                values(property).stream()
                        .distinct()
                        .flatMapToInt(value -> Arrays.stream(points.within(value)))
                        .filter(cell -> position.pieceAt(cell) == Pieces.code(seat.other(), 0))
                        .forEach(cell -> dead.add(points.name(cell)));
            }
        }
        return dead;
    }

    private List<String> values(String property) {
        return lastNodes().stream()
                .flatMap(node -> node.texts(property).stream())
                .toList();
    }

    /** The main line's last move, and the nodes after it. */
    private List<Node> lastNodes() {
        var nodes = new ArrayList<Node>();
        for (Node node = root; node != null; node = node.next()) {
            if (node.move() != null) {
                nodes.clear();
            }
            nodes.add(node);
        }
        return nodes;
    }

    void write(Line line) {
        Result result = line.result();
        ResultProperty.declare(root, result, style);
        lastNodes().forEach(node -> MARKS.forEach(name -> node.set(name, null)));
        double margin = Math.abs(line.score().orElse(0));
        if (margin > 0) {
            String number = BigDecimal.valueOf(margin).stripTrailingZeros().toPlainString();
            root.set(ResultProperty.RESULT, requireNonNullElse(root.text(ResultProperty.RESULT), "") + number);
        } else if (result != null && result.reason() == Reason.SCORE) {
            root.set(ResultProperty.REASON, "score");
        } else if (result != null && result.reason() == Reason.AGREEMENT) {
            root.set(ResultProperty.REASON, "agreement");
        }
        Count count = line.counted();
        if (count != null) {
            mark(line, count);
        }
    }

    private void mark(Line line, Count count) {
        Node last = lastNodes().get(0);
        for (Seat seat : Seat.values()) {
            count.territory(seat).forEach(cell -> last.addText("T" + style.tag(seat), style.spell(cell)));
        }
        if (!dead(line).containsAll(count.dead())) {
            count.dead().forEach(cell -> last.addText(DEAD, style.spell(cell)));
        }
    }
}
