package io.turnwise.sgf;

import io.turnwise.rules.Game;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.rules.TypedText;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Referees the main line of a tree that has been read. */
final class MainLine {
    private static final List<String> SETUP_PROPERTIES = List.of("AB", "AW", "AE", "PL");

    private MainLine() {}

    /** Plays the moves, and respells each in the tree canonically. */
    static Line replay(String text, Node root, Game game) {
        String position = root.text(Header.START_POSITION);
        Line start = position == null ? Line.start(game) : Line.from(game, position);
        var nodes = new ArrayList<Node>();
        var moves = new ArrayList<String>();
        Seat due = start.toMove().isEmpty() ? Seat.FIRST : start.toMove().get(0);
        for (Node node = root; node != null; node = node.next()) {
            checkShape(text, node);
            String move = move(node);
            if (move == null) {
                continue;
            }
            try {
                if (!node.has(Header.tag(due))) {
                    throw new IllegalMoveException(TypedText.quote(move) + " is marked as " + Header.tag(due.other())
                            + "'s, but " + Header.tag(due) + " is to move");
                }
                moves.add(game instanceof DagazGame dagaz ? dagaz.fromDagaz(move) : move);
            } catch (IllegalMoveException refusal) {
                // Any earlier fault is the one to report.
                throw refusal.atPly(start.playAll(moves).ply());
            }
            nodes.add(node);
            due = due.other();
        }
        Line line = start.playAll(moves);
        List<String> canonical = line.moves();
        for (int ply = 0; ply < nodes.size(); ply++) {
            if (!canonical.get(ply).equals(move(nodes.get(ply)))) {
                nodes.get(ply).set(Header.tag(line.mover(ply)), canonical.get(ply));
            }
        }
        return line;
    }

    static @Nullable String move(Node node) {
        String first = node.text("W");
        return first != null ? first : node.text("B");
    }

    private static void checkShape(String text, Node node) {
        if (node.values("W").size() + node.values("B").size() > 1) {
            throw SgfException.at(text, node.offset(), "this node holds more than one move");
        }
        for (Node.Property property : node.properties()) {
            if (property.name().length() == 2 && SETUP_PROPERTIES.contains(property.name())) {
                throw SgfException.at(
                        text, node.offset(), property.name() + " is not supported: give a position's text as XP");
            }
        }
    }
}
