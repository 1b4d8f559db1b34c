package io.turnwise.record;

import io.turnwise.rules.Seat;
import io.turnwise.sgf.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Grows a record's tree from movetext, in the order in which that is written. It knows no rules. */
final class MoveTree {
    /** A line that is being read. Until it has a move, its last node is the one that it starts from. */
    private static final class Branch {
        final int offset;
        Node parent;
        Node last;
        Seat toMove;

        /** The comments on the last node so far. */
        final StringBuilder comments = new StringBuilder();

        Branch(int offset, Node from, Seat toMove) {
            this.offset = offset;
            parent = from;
            last = from;
            this.toMove = toMove;
        }

        boolean hasMove() {
            return !last.equals(parent);
        }
    }

    private final Node root;
    private final Deque<Branch> outer = new ArrayDeque<>();
    private Branch branch;

    /** Comments that follow no move directly, and so introduce the next. */
    private final StringBuilder introduction = new StringBuilder();

    private boolean afterBracket;
    private boolean hasVariations;
    private int nodes;

    MoveTree(Node root) {
        this.root = root;
        branch = new Branch(0, root, Seat.FIRST);
    }

    void begin(Seat toMove) {
        branch.toMove = toMove;
    }

    void move(String word, int offset) {
        var node = new Node(offset);
        attachComments();
        place(node);
        node.setMove(branch.toMove, Glyphs.takeSuffix(word, node));
        if (!introduction.isEmpty()) {
            node.set(Comments.BEFORE, introduction.toString());
            introduction.setLength(0);
        }
        hasVariations |= isInVariation();
        afterBracket = false;
        branch.parent = branch.last;
        branch.last = node;
        branch.toMove = branch.toMove.other();
    }

    /** A variation may come before the game's first move, whose place an empty node then keeps. */
    private void place(Node node) {
        List<Node> siblings = branch.last.children();
        if (!isInVariation() && !siblings.isEmpty()) {
            siblings.set(0, node);
            return;
        }
        if (isInVariation() && root.children().isEmpty()) {
            root.add(new Node(0));
            nodes++;
        }
        siblings.add(node);
        nodes++;
    }

    void comment(String text) {
        Comments.join(afterBracket ? introduction : branch.comments, text);
    }

    /** In brackets of its own, as PDN may write it, a glyph belongs to the move before them. */
    void glyph(String number) {
        Branch owner = branch.hasMove() || outer.isEmpty() ? branch : outer.element();
        if (owner.hasMove()) {
            Glyphs.add(owner.last, number);
        } else {
            comment("$" + number);
        }
    }

    void open(int offset) {
        outer.push(branch);
        branch = new Branch(offset, branch.parent, branch.hasMove() ? branch.toMove.other() : branch.toMove);
        afterBracket = true;
    }

    void close() {
        if (branch.hasMove()) {
            end();
        }
        branch = outer.pop();
        afterBracket = true;
    }

    /** Ends the present line. A comment that was to introduce a move goes to the last one. */
    void end() {
        Comments.join(branch.comments, introduction.toString());
        introduction.setLength(0);
        attachComments();
    }

    private void attachComments() {
        if (branch.comments.isEmpty()) {
            return;
        }
        String text = branch.comments.toString();
        branch.comments.setLength(0);
        branch.last.addText(Comments.AFTER, text);
        if (branch.hasMove()) {
            ClockComments.note(branch.last, branch.toMove.other(), text);
        }
    }

    boolean isInVariation() {
        return !outer.isEmpty();
    }

    /** Where the innermost open variation began. */
    int variationOffset() {
        return branch.offset;
    }

    boolean hasVariations() {
        return hasVariations;
    }

    /** How many there are below the root. */
    int nodes() {
        return nodes;
    }
}
