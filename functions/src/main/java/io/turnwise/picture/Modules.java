package io.turnwise.picture;

import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Joins ES modules into one script, so that building needs no bundler. The modules end up in one scope: they import by
 * name without renaming, and no two declare the same name at the top level.
 */
final class Modules {
    private static final Pattern IMPORT = Pattern.compile("(?m)^import \\{[^}]*} from \"([^\"]+)\";\n");
    private static final Pattern SHEET_IMPORT =
            Pattern.compile("(?m)^import (\\w+) from \"([^\"]+)\" with \\{ type: \"css\" };");
    private static final Pattern STYLE_IMPORT = Pattern.compile("(?m)^@import \"([^\"]+)\";");
    private static final Pattern EXPORT = Pattern.compile("(?m)^export ");
    private static final Pattern DOC_COMMENT = Pattern.compile("(?ms)^ */\\*\\*.*?\\*/\n?");

    private final Set<String> joined = new HashSet<>();
    private final StringBuilder script = new StringBuilder();

    private Modules() {}

    /** A module after all that it imports. */
    static String join(String entry) {
        var modules = new Modules();
        modules.add(entry);
        return modules.script.toString();
    }

    /** A style sheet with the ones that it imports in their places. */
    static String styles(String path) {
        return STYLE_IMPORT
                .matcher(read(path))
                .replaceAll(line -> Matcher.quoteReplacement(styles(beside(path, line.group(1)))));
    }

    static String read(String path) {
        try (InputStream in = Modules.class.getResourceAsStream(path)) {
            if (in == null) {
                throw new IllegalStateException("no resource " + path);
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void add(String path) {
        if (!joined.add(path)) {
            return;
        }
        String source = DOC_COMMENT.matcher(read(path)).replaceAll("");
        IMPORT.matcher(source).results().forEach(line -> add(beside(path, line.group(1))));
        source = EXPORT.matcher(IMPORT.matcher(source).replaceAll("")).replaceAll("");
        script.append(SHEET_IMPORT
                .matcher(source)
                .replaceAll(line -> Matcher.quoteReplacement(sheet(line.group(1), beside(path, line.group(2))))));
    }

    private static String sheet(String name, String path) {
        var literal = new TextNode(styles(path).replaceAll("\\s+", " "));
        return "const " + name + " = new CSSStyleSheet();\n" + name + ".replaceSync(" + literal + ");";
    }

    private static String beside(String path, String relative) {
        return URI.create(path).resolve(relative).getPath();
    }
}
