package io.turnwise.cli.gtp;

import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.TypedText;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A conversation with a controller. No bad command ends it. */
final class GtpSession {
    private static final Pattern IGNORED = Pattern.compile("[\\p{Cntrl}\\uFEFF&&[^\\t]]|#.*", Pattern.DOTALL);
    private static final Pattern SPACES = Pattern.compile("[ \\t]+");
    private static final Pattern ID = Pattern.compile("[0-9]+");

    private final Map<String, Function<Arguments, String>> commands;
    private final PrintWriter output;

    /** @param table each command's answer; one that fails throws {@link GtpFailure} and changes nothing */
    GtpSession(Map<String, Function<Arguments, String>> table, PrintWriter output) {
        this.output = output;
        commands = new TreeMap<>(table);
        commands.put("protocol_version", arguments -> "2");
        commands.put("known_command", arguments -> Boolean.toString(commands.containsKey(arguments.word(0))));
        commands.put("list_commands", arguments -> String.join("\n", commands.keySet()));
        commands.put("quit", arguments -> "");
    }

    /** Answers until {@code quit} or the end of the input. */
    void serve(BufferedReader input) throws IOException {
        for (String text = input.readLine(); text != null; text = input.readLine()) {
            String line = IGNORED.matcher(text).replaceAll("").strip();
            if (line.isEmpty()) {
                continue;
            }
            List<String> words = SPACES.splitAsStream(line).toList();
            int name = words.size() > 1 && ID.matcher(words.get(0)).matches() ? 1 : 0;
            respond(name == 0 ? "" : words.get(0), words.get(name), words.subList(name + 1, words.size()));
            if (words.get(name).equals("quit")) {
                return;
            }
        }
    }

    private void respond(String id, String name, List<String> arguments) {
        try {
            Function<Arguments, String> command = commands.get(name);
            if (command == null) {
                throw new GtpFailure("unknown command");
            }
            output.print("=" + id + " " + command.apply(new Arguments(arguments)) + "\n\n");
        } catch (GtpFailure failure) {
            output.print("?" + id + " " + failure.getMessage() + "\n\n");
        } catch (IllegalMoveException | IllegalArgumentException refusal) {
            output.print("?" + id + " " + TypedText.tidy(String.valueOf(refusal.getMessage())) + "\n\n");
        }
        output.flush();
    }
}
