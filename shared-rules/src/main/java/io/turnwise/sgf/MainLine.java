package io.turnwise.sgf;

import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.Line;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.TypedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Referees the main line of a tree that has been read. */
final class MainLine {
    private static final Set<String> SETUP_PROPERTIES = Set.of("AB", "AW", "AE", "PL", Header.START_POSITION);

    /** Our own mark on a move after which play was resumed. */
    static final String RESUMED = "XM";

    /** Each costs a copy of the line, and a match has only two. */
    private static final int MAX_RESUMPTIONS = 50;

    private final RecordText text;
    private final Style style;
    private final Line start;
    private final List<Node> nodes = new ArrayList<>();
    private final List<String> moves = new ArrayList<>();

    private MainLine(RecordText text, Line start) {
        this.text = text;
        this.start = start;
        style = Style.of(start.game());
    }

    /** Plays the moves from the start, and respells each in the tree canonically. */
    static Line replay(RecordText text, Node root, Line start, @Nullable Result declared) {
        var mainLine = new MainLine(text, start);
        if (mainLine.style instanceof OwnStyle) {
            root.set(Header.START_POSITION, null);
        }
        mainLine.collect(root);
        Line line = mainLine.play(declared);
        mainLine.respell(line);
        mainLine.style.writeStart(root, start);
        return line;
    }

    /** Why this node may not stand on a main line below the root, or null. */
    static @Nullable String fault(Node node, Style style) {
        if (node.values("W").size() + node.values("B").size() > 1) {
            return "this node holds more than one move";
        }
        for (Node.Property property : node.properties()) {
            if (SETUP_PROPERTIES.contains(property.name())
                    && !String.join("", property.values()).isBlank()) {
                return property.name() + " is not supported here: " + style.setUpAdvice();
            }
        }
        return null;
    }

    private void collect(Node root) {
        Seat due = start.toMove().isEmpty()
                ? start.position().toMove()
                : start.toMove().get(0);
        for (Node node = root; node != null; node = node.next()) {
            if (style.tag(due).equals(node.text("PL"))) {
                node.set("PL", null);
            }
            String fault = fault(node, style);
            if (fault != null) {
                throw SgfException.at(
                        text, node.offset(), "at ply " + play(null).ply() + ", " + fault);
            }
            String move = node.move();
            if (move != null) {
                moves.add(translate(node, move, due));
                nodes.add(node);
                due = due.other();
            }
        }
    }

    private String translate(Node node, String move, Seat due) {
        try {
            if (!node.has(style.tag(due))) {
                throw new IllegalMoveException(TypedText.quote(move) + " is marked as " + style.tag(due.other())
                        + "'s, but " + style.tag(due) + " is to move");
            }
            // Mail and editors wrap long lines wherever they like, and Dagaz writes a game as one line.
            return start.game() instanceof DagazGame dagaz
                    ? dagaz.fromDagaz(move.replace("\n", "").strip())
                    : style.read(move);
        } catch (IllegalMoveException refusal) {
            // Playing first lets any earlier fault be the one reported.
            throw placed(refusal, node, play(null).ply());
        }
    }

    private Line play(@Nullable Result declared) {
        try {
            Line line = start;
            int marks = 0;
            for (int ply = 1; ply <= nodes.size(); ply++) {
                if (style instanceof GoStyle && nodes.get(ply - 1).has(RESUMED)) {
                    line = line.playRecord(moves.subList(line.ply(), ply), null);
                    line = line.isStopped() ? line.resume() : line;
                    if (++marks > MAX_RESUMPTIONS) {
                        throw SgfException.at(
                                text,
                                nodes.get(ply - 1).offset(),
                                "a record may resume play at most " + MAX_RESUMPTIONS + " times");
                    }
                }
            }
            return line.playRecord(moves.subList(line.ply(), moves.size()), declared);
        } catch (IllegalMoveException refusal) {
            int ply = refusal.ply().orElseThrow();
            throw placed(refusal, nodes.get(ply), ply);
        }
    }

    private IllegalMoveException placed(IllegalMoveException refusal, Node node, int ply) {
        String cause = String.valueOf(refusal.getMessage()).replaceFirst("^at ply \\d+, ", "");
        return new IllegalMoveException(cause + " (" + text.placeOf(node.offset()) + ")").atPly(ply);
    }

    private void respell(Line line) {
        List<String> canonical = line.moves();
        for (int ply = 0; ply < nodes.size(); ply++) {
            String value = style.spell(canonical.get(ply));
            if (!value.equals(nodes.get(ply).move())) {
                nodes.get(ply).set(style.tag(line.mover(ply)), value);
            }
        }
    }
}
