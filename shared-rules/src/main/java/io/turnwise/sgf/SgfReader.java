package io.turnwise.sgf;

import io.turnwise.rules.TypedText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the trees of an SGF text, passing over any prose around them. */
final class SgfReader {
    static final int MAX_NODES = 20_000;
    static final int MAX_LENGTH = 1 << 20;
    private static final int MAX_PROPERTIES = 200;

    private static final Pattern EMPTY_DAGAZ_GAME = Pattern.compile("\\uFEFF?\\s*\\(\\s*\\)");
    private static final Pattern STRAY_NODE = Pattern.compile("\\s*;\\s*[A-Za-z]+\\s*\\[");
    private static final Pattern MAIMED_START = Pattern.compile("\\uFEFF?\\s*[(;]\\s*[A-Z]+\\[");

    private final RecordText source;
    private final String text;
    private final int maxNodes;
    private int at;
    private int nodes;

    private SgfReader(RecordText source, int maxNodes) {
        this.source = source;
        text = source.text();
        this.maxNodes = maxNodes;
    }

    /** The root of every tree; there is at least one. */
    static List<Node> read(String text) {
        return read(new RecordText(text), MAX_NODES);
    }

    static List<Node> read(RecordText text, int maxNodes) {
        return new SgfReader(text, maxNodes).collection();
    }

    private List<Node> collection() {
        if (text.length() > MAX_LENGTH) {
            throw error(MAX_LENGTH, "a record may have at most " + MAX_LENGTH + " characters");
        }
        // Taken for prose, a damaged root would leave its first variation to pass for the whole game.
        if (MAIMED_START.matcher(text).lookingAt()) {
            throw error(0, "the record's start is damaged: SGF starts with '(;'");
        }
        var roots = new ArrayList<Node>(1);
        while (skipProse()) {
            roots.add(tree());
            if (at < text.length()
                    && STRAY_NODE.matcher(text).region(at, text.length()).lookingAt()) {
                throw error(at - 1, "this ')' closes the record, but more nodes follow it");
            }
        }
        if (!roots.isEmpty()) {
            return roots;
        }
        if (EMPTY_DAGAZ_GAME.matcher(text).lookingAt()) {
            return List.of(new Node());
        }
        throw error(0, "there is no record here: SGF starts with '(;'");
    }

    /** Moves to the next {@code (;}, if there is one. */
    private boolean skipProse() {
        for (int open = text.indexOf('(', at); open >= 0; open = text.indexOf('(', at)) {
            at = open + 1;
            if (skipSpace() && text.charAt(at) == ';') {
                at = open;
                return true;
            }
        }
        return false;
    }

    private Node tree() {
        var top = new Node();
        Deque<Node> branchPoints = new ArrayDeque<>();
        Node current = top;
        char previous = ')';
        do {
            if (!skipSpace()) {
                throw error(at, "the record is cut off: a ')' is missing");
            }
            char token = text.charAt(at);
            if (token == ';' && previous != ')') {
                current = current.add(node());
            } else if (token == '(' && previous != '(') {
                branchPoints.push(current);
                at++;
            } else if (token == ')' && previous != '(') {
                current = branchPoints.pop();
                at++;
            } else {
                throw error(at, "'" + Character.toString(text.codePointAt(at)) + "' cannot stand here");
            }
            previous = token;
        } while (!branchPoints.isEmpty());
        return top.children().get(0);
    }

    private Node node() {
        if (++nodes > maxNodes) {
            throw error(at, "a record may have at most " + maxNodes + " nodes");
        }
        var node = new Node(at++);
        while (skipSpace() && isLetter(text.charAt(at))) {
            int start = at;
            String name = name();
            if (!skipSpace()) {
                throw error(at, "the record is cut off inside a property");
            }
            if (text.charAt(at) != '[') {
                throw error(start, "the property " + TypedText.quote(name) + " has no [value]");
            }
            do {
                node.append(name, value());
            } while (skipSpace() && text.charAt(at) == '[');
            if (node.properties().size() > MAX_PROPERTIES) {
                throw error(start, "a node may have at most " + MAX_PROPERTIES + " properties");
            }
        }
        return node;
    }

    /** FF[3] allowed lower-case letters in a name, which count for nothing. */
    private String name() {
        int start = at;
        while (at < text.length() && isLetter(text.charAt(at))) {
            at++;
        }
        if (at == start + 1 && (text.charAt(start) == 'W' || text.charAt(start) == 'B')) {
            return text.charAt(start) == 'W' ? "W" : "B";
        }
        var name = new StringBuilder();
        for (int i = start; i < at; i++) {
            if (text.charAt(i) <= 'Z') {
                name.append(text.charAt(i));
            }
        }
        if (name.isEmpty()) {
            throw error(start, "the property " + TypedText.quote(text.substring(start, at)) + " has no capital letter");
        }
        return name.toString();
    }

    private String value() {
        int open = at++;
        while (at < text.length() && text.charAt(at) >= ' ' && text.charAt(at) != '\\') {
            if (text.charAt(at++) == ']') {
                return text.substring(open + 1, at - 1);
            }
        }
        return restOfValue(open);
    }

    /** The slow way, for a value with escapes or line breaks. */
    private String restOfValue(int open) {
        var value = new StringBuilder().append(text, open + 1, at);
        boolean escaped = false;
        while (at < text.length()) {
            char letter = text.charAt(at);
            int lineBreak = lineBreakLength(text, at);
            at += Math.max(1, lineBreak);
            if (lineBreak > 0) {
                value.append(escaped ? "" : "\n");
            } else if (escaped && "]\\:".indexOf(letter) >= 0) {
                value.append('\\').append(letter);
            } else if (letter == ']') {
                return value.toString();
            } else if (letter != '\\') {
                value.append(letter < ' ' ? ' ' : letter);
            }
            escaped = !escaped && letter == '\\';
        }
        throw error(open, "the record is cut off: this value has no ']'");
    }

    /** LF, CR, CRLF and LFCR are each one break. */
    static int lineBreakLength(String text, int index) {
        char first = text.charAt(index);
        if (first != '\n' && first != '\r') {
            return 0;
        }
        return index + 1 < text.length() && text.charAt(index + 1) == (first == '\n' ? '\r' : '\n') ? 2 : 1;
    }

    /** Returns whether any text is left. */
    private boolean skipSpace() {
        while (at < text.length() && isSpace(text.charAt(at))) {
            at++;
        }
        return at < text.length();
    }

    /** Escape is not: the bracket of a terminal's colour code would open a value, and swallow the next move. */
    private static boolean isSpace(char letter) {
        return (letter <= ' ' && letter != '\u001B')
                || (letter > '~' && (Character.isSpaceChar(letter) || letter == '\u0085'));
    }

    private static boolean isLetter(char letter) {
        return (letter >= 'A' && letter <= 'Z') || (letter >= 'a' && letter <= 'z');
    }

    private SgfException error(int offset, String problem) {
        return SgfException.at(source, offset, problem);
    }
}
