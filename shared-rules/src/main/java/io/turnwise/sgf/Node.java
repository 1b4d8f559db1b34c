package io.turnwise.sgf;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node of an SGF tree. The first child continues the main line.
 *
 * <p>Values are kept escaped, because only a property's meaning tells whether a colon splits it, and properties that we
 * do not know have to survive. The only escapes kept are those of {@code ]}, {@code \} and {@code :}.
 */
final class Node {
    record Property(String name, List<String> values) {}

    private final List<Property> properties = new ArrayList<>(1);
    private final List<Node> children = new ArrayList<>(1);
    private final int offset;

    Node() {
        this(0);
    }

    Node(int offset) {
        this.offset = offset;
    }

    /** Where the node began in the text that it was read from. */
    int offset() {
        return offset;
    }

    List<Property> properties() {
        return properties;
    }

    List<Node> children() {
        return children;
    }

    /** The next node of the main line. */
    @Nullable
    Node next() {
        return children.isEmpty() ? null : children.get(0);
    }

    /** Appends a child, and returns it. */
    Node add(Node child) {
        children.add(child);
        return child;
    }

    boolean has(String name) {
        return !values(name).isEmpty();
    }

    /** The escaped values of a property, if any. */
    List<String> values(String name) {
        for (Property property : properties) {
            if (property.name().equals(name)) {
                return property.values();
            }
        }
        return List.of();
    }

    /** The first value of a property, unescaped. */
    @Nullable
    String text(String name) {
        List<String> values = values(name);
        return values.isEmpty() ? null : unescape(values.get(0));
    }

    /** Adds an escaped value; those of a repeated property are merged. */
    void append(String name, String escaped) {
        List<String> values = values(name);
        if (values.isEmpty()) {
            values = new ArrayList<>(1);
            properties.add(new Property(name, values));
        }
        values.add(escaped);
    }

    /** Gives a property one value, or removes it for null. */
    void set(String name, @Nullable String text) {
        properties.removeIf(property -> property.name().equals(name));
        if (text != null) {
            append(name, text.replace("\\", "\\\\").replace("]", "\\]"));
        }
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
