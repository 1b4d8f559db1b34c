package io.turnwise.record;

import io.turnwise.sgf.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * What follows a node, without the nodes that hold no move, which SGF has and PGN has not.
 *
 * @param comment the node's own, and those up to the next move of its line
 * @param continues whether the first of the moves is the next of the node's own line. If not, that line ends here
 */
record Choices(String comment, List<Move> moves, boolean continues) {
    record Move(String introduction, Node node) {}

    static Choices after(Node node) {
        var comment = new StringBuilder();
        var asides = new ArrayDeque<Node>(0);
        Node last = node;
        do {
            Comments.join(comment, Comments.get(last, Comments.AFTER));
            pushFrom(1, last, asides);
            last = last.children().isEmpty() ? null : last.children().get(0);
        } while (last != null && last.move() == null);

        var moves = new ArrayList<Move>(1);
        if (last != null) {
            moves.add(new Move(Comments.get(last, Comments.BEFORE), last));
        }
        var introduction = new StringBuilder();
        while (!asides.isEmpty()) {
            Node aside = asides.pop();
            if (aside.move() == null) {
                Comments.join(introduction, Comments.get(aside, Comments.AFTER));
                pushFrom(0, aside, asides);
            } else {
                Comments.join(introduction, Comments.get(aside, Comments.BEFORE));
                moves.add(new Move(introduction.toString(), aside));
                introduction.setLength(0);
            }
        }
        Comments.join(comment, introduction.toString());
        return new Choices(comment.toString(), moves, last != null);
    }

    private static void pushFrom(int first, Node parent, Deque<Node> stack) {
        for (int i = parent.children().size() - 1; i >= first; i--) {
            stack.push(parent.children().get(i));
        }
    }
}
