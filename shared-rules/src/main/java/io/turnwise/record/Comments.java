package io.turnwise.record;

import static java.util.Objects.requireNonNullElse;

import io.turnwise.sgf.Node;
import java.util.stream.Collectors;

/** A move's comments in the tree: {@code C} after it and {@code XC} before it. */
final class Comments {
    static final String AFTER = "C";
    static final String BEFORE = "XC";

    private Comments() {}

    /** The text with LF for its line ends, and no space at the ends of a line. */
    private static String tidy(String comment) {
        String text = comment.strip();
        return text.indexOf('\n') < 0 && text.indexOf('\r') < 0
                ? text
                : text.lines().map(String::strip).collect(Collectors.joining("\n"));
    }

    /** Adds a comment to a run of them, which becomes one. */
    static void join(StringBuilder run, String comment) {
        if (!comment.isBlank()) {
            run.append(run.isEmpty() ? "" : " ").append(tidy(comment));
        }
    }

    static String get(Node node, String property) {
        return requireNonNullElse(node.text(property), "");
    }
}
