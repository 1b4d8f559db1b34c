package io.turnwise.cli.uci;

import io.turnwise.bots.alphabeta.AlphaBetaEngine;
import io.turnwise.bots.alphabeta.Tablebase;
import io.turnwise.bots.common.Limits;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.InvalidOptionException;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Line;
import io.turnwise.rules.TypedText;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A conversation with a GUI. Commands are read while a search runs, and no bad one ends it. */
final class UciSession {
    private static final Game CHESS = Games.find("chess").orElseThrow();
    private static final Set<String> COMMANDS = Set.of(
            "uci",
            "debug",
            "isready",
            "setoption",
            "register",
            "ucinewgame",
            "position",
            "go",
            "stop",
            "ponderhit",
            "quit");
    private static final int WARM_UP_NODES = 100_000;

    private final Network network = Network.trained(CHESS).orElseThrow();
    private final AlphaBetaEngine engine = new AlphaBetaEngine(CHESS, network, Tablebase.NONE);
    private final PrintWriter output;
    private final UciOptions options;
    private final RandomGenerator random;

    /** Null after a position that was refused, so that no move is given for the wrong one. */
    private @Nullable Line line = Line.start(CHESS);

    private @Nullable Search search;
    private CompletableFuture<?> searching = CompletableFuture.completedFuture(null);

    UciSession(PrintWriter output, int level, long seed) {
        this.output = output;
        options = new UciOptions(level);
        random = new SplittableRandom(seed);
    }

    /** Answers until {@code quit} or the end of the input. */
    void serve(BufferedReader input) throws IOException {
        for (String text = input.readLine(); text != null; text = input.readLine()) {
            // The protocol has an engine pass over words that it does not know, and try the rest of the line.
            List<String> words = Stream.of(TypedText.tidy(text).split(" ", -1))
                    .dropWhile(word -> !COMMANDS.contains(word))
                    .toList();
            if (words.isEmpty()) {
                if (!text.isBlank()) {
                    say("info string there is no command " + TypedText.quote(text));
                }
            } else if (words.get(0).equals("quit")) {
                stop();
                break;
            } else {
                obey(words.get(0), words.subList(1, words.size()));
            }
        }
        finishSearch();
    }

    private void obey(String command, List<String> words) {
        try {
            switch (command) {
                case "uci" -> introduce();
                case "isready" -> say("readyok");
                case "setoption" ->
                    options.set(between(words, "name", "value"), String.join(" ", after(words, "value")));
                case "ucinewgame" -> line = Line.start(game());
                case "position" -> setPosition(words);
                case "go" -> go(new Go(words));
                case "stop" -> stop();
                case "ponderhit" -> ponderHit();
                default -> {} // There is nothing to debug or to register.
            }
        } catch (IllegalArgumentException
                | IllegalMoveException
                | InvalidPositionException
                | InvalidOptionException bad) {
            say("info string " + bad.getMessage());
        }
    }

    private void introduce() {
        say("id name Turnwise");
        say("id author the Turnwise maintainers");
        options.declarations().forEach(this::say);
        // A GUI waits patiently here, and not once a clock runs.
        engine.search(Line.start(CHESS), Limits.ofNodes(WARM_UP_NODES, 0, 0));
        say("uciok");
    }

    private Game game() {
        return CHESS.with(Map.of("chess960", options.chess960()));
    }

    private void setPosition(List<String> words) {
        line = null;
        if (!words.contains("startpos") && !words.contains("fen")) {
            throw new IllegalArgumentException("a position is startpos, or fen and its text");
        }
        Line start = words.contains("fen") ? Line.from(game(), between(words, "fen", "moves")) : Line.start(game());
        line = start.playRecord(after(words, "moves"), null);
    }

    private void go(Go go) {
        finishSearch();
        if (line == null) {
            say("info string the last position was refused");
            say("bestmove 0000");
            return;
        }
        var next = new Search(line, go, options, random.nextLong(), new InfoLines(CHESS, network), this::say);
        search = next;
        searching = CompletableFuture.runAsync(() -> next.run(engine), task -> new Thread(task, "search").start())
                .exceptionally(failure -> {
                    say("info string the search failed: " + failure.getCause());
                    return null;
                });
    }

    private void stop() {
        if (search != null) {
            search.stop();
        }
    }

    private void ponderHit() {
        if (search != null) {
            search.startClock();
        }
    }

    /** Lets a search run to its limit, so that commands can be piped in; one without a limit is stopped. */
    private void finishSearch() {
        if (search != null && !search.isBounded()) {
            search.stop();
        }
        searching.join();
    }

    private static List<String> after(List<String> words, String word) {
        return words.contains(word) ? words.subList(words.indexOf(word) + 1, words.size()) : List.of();
    }

    private static String between(List<String> words, String first, String last) {
        return String.join(
                " ",
                after(words, first).stream()
                        .takeWhile(word -> !word.equals(last))
                        .toList());
    }

    private synchronized void say(String text) {
        output.print(text + "\n");
        output.flush();
    }
}
