package io.turnwise.sgf;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** Writes a tree canonically: a fixed order of properties, and parentheses only at real branches. */
final class SgfWriter {
    /** These come first, in this order; all others follow by name. */
    private static final List<String> LEADING = List.of(
            "FF", "CA", "GM", "RU", "AP", "SZ", "XO", "XP", "XR", "GN", "DT", "PW", "PB", "TM", "OT", "RE", "XE", "W",
            "B");

    private static final Comparator<Node.Property> ORDER = Comparator.comparingInt((Node.Property property) ->
                    LEADING.contains(property.name()) ? LEADING.indexOf(property.name()) : LEADING.size())
            .thenComparing(Node.Property::name);

    private SgfWriter() {}

    static String write(Node root) {
        var out = new StringBuilder(1024);
        Deque<Iterator<Node>> branches = new ArrayDeque<>();
        branches.push(List.of(root).iterator());
        while (!branches.isEmpty()) {
            if (branches.element().hasNext()) {
                Node last = writeSequence(branches.element().next(), out.append('('));
                branches.push(last.children().iterator());
            } else {
                branches.pop();
                out.append(branches.isEmpty() ? '\n' : ')');
            }
        }
        return out.toString();
    }

    /** Writes nodes up to the next branch or the end, and returns the last. */
    private static Node writeSequence(Node first, StringBuilder out) {
        Node node = first;
        writeNode(node, out);
        while (node.children().size() == 1) {
            node = node.children().get(0);
            writeNode(node, out);
        }
        return node;
    }

    private static void writeNode(Node node, StringBuilder out) {
        out.append(';');
        node.properties().sort(ORDER);
        for (Node.Property property : node.properties()) {
            out.append(property.name());
            for (String value : property.values()) {
                out.append('[').append(value).append(']');
            }
        }
    }
}
