package io.turnwise.record;

import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Notation;
import io.turnwise.rules.Position;
import io.turnwise.sgf.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Variations are not refereed: their moves are respelled as far as they are legal, and the rest stay as written. */
final class Variations {
    private record Visit(Node node, Position position) {}

    private Variations() {}

    static void respell(Node root, Line start) {
        Deque<Visit> unvisited = new ArrayDeque<>(List.of(new Visit(root, start.position())));
        while (!unvisited.isEmpty()) {
            Visit visit = unvisited.pop();
            List<Node> children = visit.node().children();
            for (Node child : children) {
                long move = find(start.game(), visit.position(), child.move());
                if (move != Position.NO_MOVE) {
                    Position position = children.size() == 1
                            ? visit.position()
                            : visit.position().copy();
                    child.setMove(position.toMove(), position.moveText(move));
                    position.make(move);
                    unvisited.push(new Visit(child, position));
                }
            }
        }
        foldContinuation(root);
    }

    /** The one legal move that a text means, or {@link Position#NO_MOVE}. */
    static long find(Game game, @Nullable Position position, @Nullable String text) {
        if (position == null || text == null || position.result() != null) {
            return Position.NO_MOVE;
        }
        long exact = position.parseMove(text);
        if (exact != Position.NO_MOVE) {
            return exact;
        }
        for (Notation notation : game.notations()) {
            long[] meant = notation.read(position, text);
            if (meant.length > 0) {
                return meant.length == 1 ? meant[0] : Position.NO_MOVE;
            }
        }
        return Position.NO_MOVE;
    }

    /**
     * PGN shows how a game might have gone on by a variation that repeats its last move. In the tree, those moves follow
     * the last one, behind the empty node that ends the main line.
     */
    private static void foldContinuation(Node root) {
        Node parent = root;
        Node last = root;
        while (!last.children().isEmpty()) {
            parent = last;
            last = last.children().get(0);
        }
        List<Node> siblings = parent.children();
        Node repeat = siblings.get(siblings.size() - 1);
        if (siblings.size() > 1 && Objects.equals(repeat.move(), last.move()) && isBareContinuation(repeat)) {
            siblings.remove(siblings.size() - 1);
            last.add(new Node(0));
            last.children().addAll(repeat.children());
        }
    }

    private static boolean isBareContinuation(Node node) {
        return !node.children().isEmpty()
                && node.text(Comments.BEFORE) == null
                && node.text(Comments.AFTER) == null
                && Glyphs.of(node).isEmpty();
    }
}
