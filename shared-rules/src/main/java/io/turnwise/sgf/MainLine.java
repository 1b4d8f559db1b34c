package io.turnwise.sgf;

import io.turnwise.rules.Game;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.InvalidPositionException;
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

    private final RecordText text;
    private final Line start;
    private final List<Node> nodes = new ArrayList<>();
    private final List<String> moves = new ArrayList<>();

    private MainLine(RecordText text, Line start) {
        this.text = text;
        this.start = start;
    }

    /** Plays the moves from the start, and respells each in the tree canonically. */
    static Line replay(RecordText text, Node root, Line start, @Nullable Result declared) {
        root.set(Header.START_POSITION, null);
        var mainLine = new MainLine(text, start);
        mainLine.collect(root);
        Line line = mainLine.play(declared);
        mainLine.respell(line);
        root.set(Header.START_POSITION, start.startPosition());
        return line;
    }

    /** Why this node may not stand on a main line below the root, or null. */
    static @Nullable String fault(Node node) {
        if (node.values("W").size() + node.values("B").size() > 1) {
            return "this node holds more than one move";
        }
        for (Node.Property property : node.properties()) {
            if (SETUP_PROPERTIES.contains(property.name())
                    && !String.join("", property.values()).isBlank()) {
                return property.name() + " is not supported here: give a position's text as XP, in the root";
            }
        }
        return null;
    }

    /** The empty line at the position that the root gives. */
    static Line start(RecordText text, Node root, Game game) {
        String position = root.text(Header.START_POSITION);
        try {
            return position == null || position.isBlank() ? Line.start(game) : Line.from(game, position);
        } catch (InvalidPositionException refusal) {
            throw new InvalidPositionException("in XP (" + text.placeOf(root.offset()) + "), " + refusal.getMessage());
        }
    }

    private void collect(Node root) {
        Seat due = start.toMove().isEmpty()
                ? start.position().toMove()
                : start.toMove().get(0);
        for (Node node = root; node != null; node = node.next()) {
            if (Header.tag(due).equals(node.text("PL"))) {
                node.set("PL", null);
            }
            String fault = fault(node);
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
            if (!node.has(Header.tag(due))) {
                throw new IllegalMoveException(TypedText.quote(move) + " is marked as " + Header.tag(due.other())
                        + "'s, but " + Header.tag(due) + " is to move");
            }
            // Mail and editors wrap long lines wherever they like, and Dagaz writes a game as one line.
            return start.game() instanceof DagazGame dagaz
                    ? dagaz.fromDagaz(move.replace("\n", "").strip())
                    : move;
        } catch (IllegalMoveException refusal) {
            // Playing first lets any earlier fault be the one reported.
            throw placed(refusal, node, play(null).ply());
        }
    }

    private Line play(@Nullable Result declared) {
        try {
            return start.playRecord(moves, declared);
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
            if (!canonical.get(ply).equals(nodes.get(ply).move())) {
                nodes.get(ply).set(Header.tag(line.mover(ply)), canonical.get(ply));
            }
        }
    }
}
