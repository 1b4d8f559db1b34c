package io.turnwise.training.engine;

import io.turnwise.bots.Deadline;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Position;
import io.turnwise.rules.TypedText;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An outside chess engine, driven by the Universal Chess Interface. It is not thread-safe.
 *
 * <p>Each move is asked for with its whole game, so one engine may serve several matches in turn. An engine that dies,
 * falls silent or gives an illegal move is ended, and the next call starts it afresh.
 */
public final class UciEngine implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final String CHESS960 = "UCI_Chess960";
    private static final Pattern OPTION = Pattern.compile("option\\s+name\\s+(.+?)\\s+type\\s.*");

    private final String command;
    private final Map<String, String> options;
    private final Duration patience;
    private final Set<String> offered = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private String name;
    private EngineProcess process;
    private boolean failed;

    /** The line that the engine last moved from, since it was started. */
    private @Nullable Line previous;

    /**
     * Starts the engine, and sets its options in the map's order.
     *
     * @throws EngineException if it does not answer as a UCI engine, or lacks one of the options
     */
    public UciEngine(String command, Map<String, String> options) {
        this(command, options, PATIENCE);
    }

    /** @param patience how long it may take over anything but thinking */
    UciEngine(String command, Map<String, String> options, Duration patience) {
        this.command = command;
        this.options = new LinkedHashMap<>(options);
        this.patience = patience;
        name = command;
        process = start();
    }

    /** What the engine calls itself. */
    public String name() {
        return name;
    }

    /** Whether the game is chess, and Chess960 only if the engine offers it. */
    public boolean plays(Game game) {
        return game.id().equals("chess") && (!UciText.isChess960(game) || offered.contains(CHESS960));
    }

    /**
     * The engine's move in an unfinished game, as a canonical text. When its time is up it is told to stop.
     *
     * @throws EngineException if it gives no legal move
     * @throws IllegalArgumentException unless it {@link #plays} the game
     */
    public String bestMove(Line line, ThinkingTime time) {
        if (!plays(line.game())) {
            throw new IllegalArgumentException("'" + command + "' does not play "
                    + (line.game().id().equals("chess")
                            ? "Chess960"
                            : line.game().id()));
        }
        if (failed || !process.isAlive()) {
            process.close();
            process = start();
        }
        try {
            if (!continuesPrevious(line)) {
                beginGame(line.game());
            }
            previous = line;
            return legalMove(line, search(line, time));
        } catch (EngineException failure) {
            failed = true;
            process.close();
            throw failure;
        }
    }

    private EngineProcess start() {
        var started = new EngineProcess(command);
        try {
            started.send("uci");
            expect(started, "uciok", this::noteIdentity);
            options.forEach((option, value) -> {
                if (!offered.contains(option)) {
                    throw started.failure(
                            "has no option " + TypedText.quote(option) + "; it has " + String.join(", ", offered));
                }
                started.send("setoption name " + option + " value " + TypedText.tidy(value));
            });
            started.send("isready");
            expect(started, "readyok", line -> {});
        } catch (EngineException failure) {
            started.close();
            throw failure;
        }
        previous = null;
        failed = false;
        return started;
    }

    private void noteIdentity(String line) {
        Matcher option = OPTION.matcher(line);
        if (option.matches()) {
            offered.add(option.group(1));
        } else if (line.startsWith("id name ")) {
            name = line.substring("id name ".length());
        }
    }

    private boolean continuesPrevious(Line line) {
        return previous != null
                && previous.game().equals(line.game())
                && Objects.equals(previous.startPosition(), line.startPosition())
                && previous.ply() <= line.ply()
                && previous.moves().equals(line.moves().subList(0, previous.ply()));
    }

    private void beginGame(Game game) {
        if (offered.contains(CHESS960)) {
            process.send("setoption name " + CHESS960 + " value " + UciText.isChess960(game));
        }
        process.send("ucinewgame");
        process.send("isready");
        expect(process, "readyok", line -> {});
    }

    /** The engine's {@code bestmove} line. */
    private String search(Line line, ThinkingTime time) {
        process.send(UciText.position(line));
        process.send(UciText.go(time));
        Deadline timeUp = Deadline.inMillis(time.limit(line.position().toMove()));
        return await(process, "bestmove", timeUp, info -> {}).orElseGet(() -> {
            process.send("stop");
            return expect(process, "bestmove", info -> {});
        });
    }

    private String legalMove(Line line, String answer) {
        String[] words = answer.split("\\s+", -1);
        Position position = line.position();
        long[] meant = UciText.notation(line.game()).read(position, words.length > 1 ? words[1] : "");
        if (meant.length != 1) {
            throw process.failure("gave no legal move in " + position.text() + ", but " + TypedText.quote(answer));
        }
        return position.moveText(meant[0]);
    }

    private String expect(EngineProcess engine, String word, Consumer<String> others) {
        return await(engine, word, Deadline.inMillis(patience.toMillis()), others)
                .orElseThrow(() -> engine.failure("gave no " + word + " in time"));
    }

    /** The first line that begins with a word, if it comes by the deadline. */
    private static Optional<String> await(
            EngineProcess engine, String word, Deadline deadline, Consumer<String> others) {
        do {
            Optional<String> line = engine.read(word, deadline).map(String::strip);
            if (line.isPresent() && line.get().startsWith(word)) {
                return line;
            }
            line.ifPresent(others);
        } while (!deadline.hasPassed());
        return Optional.empty();
    }

    @Override
    public void close() {
        process.send("quit");
        process.close();
    }
}
