package io.turnwise.sgf;

import io.turnwise.rules.Seat;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node of a record's tree, through which other formats keep their comments, tags and variations. The first child
 * continues the main line. A property's name is in capitals, and its values may be any text.
 */
public final class Node {
    // Values are kept escaped, because only a property's meaning tells whether a colon splits it, and properties that
    // we do not know have to survive. The only escapes kept are those of the bracket, the backslash and the colon.
    record Property(String name, List<String> values) {}

    private final ArrayList<Property> properties = new ArrayList<>(1);
    private final ArrayList<Node> children = new ArrayList<>(1);
    private final int offset;

    Node() {
        this(0);
    }

    /** A node that begins at this offset of the text being read. */
    public Node(int offset) {
        this.offset = offset;
    }

    /** Where the node began in the text that it was read from. */
    int offset() {
        return offset;
    }

    List<Property> properties() {
        return properties;
    }

    /** The list itself, which may be changed. */
    public List<Node> children() {
        return children;
    }

    /** The next node of the main line. */
    @Nullable
    Node next() {
        return children.isEmpty() ? null : children.get(0);
    }

    /** Appends a child, and returns it. */
    public Node add(Node child) {
        children.add(child);
        return child;
    }

    boolean has(String name) {
        return indexOf(name) >= 0;
    }

    /** The escaped values of a property, if any. */
    List<String> values(String name) {
        int index = indexOf(name);
        return index < 0 ? List.of() : properties.get(index).values();
    }

    private int indexOf(String name) {
        // A record's every node is asked for names that it lacks, and hashes tell that soonest.
        int hash = name.hashCode();
        for (int index = 0; index < properties.size(); index++) {
            String other = properties.get(index).name();
            if (other.hashCode() == hash && other.equals(name)) {
                return index;
            }
        }
        return -1;
    }

    /** The first value of a property, unescaped. */
    public @Nullable String text(String name) {
        int index = indexOf(name);
        return index < 0 ? null : unescape(properties.get(index).values().get(0));
    }

    /** Adds an escaped value; those of a repeated property are merged. */
    void append(String name, String escaped) {
        int index = indexOf(name);
        if (index < 0) {
            var values = new ArrayList<String>(1);
            values.add(escaped);
            properties.add(new Property(name, values));
        } else {
            properties.get(index).values().add(escaped);
        }
    }

    /** Gives a property one value, or removes it for null. */
    public void set(String name, @Nullable String text) {
        int index = indexOf(name);
        if (index >= 0) {
            properties.remove(index);
        }
        if (text != null) {
            addText(name, text);
        }
    }

    /** Gives a property one more value. */
    public void addText(String name, String text) {
        append(
                name,
                text.indexOf(']') < 0 && text.indexOf('\\') < 0
                        ? text
                        : text.replace("\\", "\\\\").replace("]", "\\]"));
    }

    /** Every value of a property, unescaped. */
    public List<String> texts(String name) {
        return values(name).stream().map(Node::unescape).toList();
    }

    /** The move that this node holds, if any. Only on the main line is it sure to be legal and canonical. */
    public @Nullable String move() {
        String first = text(Header.tag(Seat.FIRST));
        return first != null ? first : text(Header.tag(Seat.SECOND));
    }

    public void setMove(Seat mover, String move) {
        set(Header.tag(mover), move);
    }

    private static String unescape(String escaped) {
        if (escaped.indexOf('\\') < 0) {
            return escaped;
        }
        var text = new StringBuilder(escaped.length());
        for (int i = 0; i < escaped.length(); i++) {
            text.append(escaped.charAt(escaped.charAt(i) == '\\' ? ++i : i));
        }
        return text.toString();
    }
}
