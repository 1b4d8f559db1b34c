package io.turnwise.training.engine;

import io.turnwise.games.go.Go;
import io.turnwise.rules.Game;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.Line;
import io.turnwise.rules.TypedText;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An outside Go engine, driven by the Go Text Protocol. It is not thread-safe.
 *
 * <p>Each question brings its whole game, so one engine may serve several matches in turn. An engine that dies, falls
 * silent or gives an illegal move is ended, and the next call starts it afresh.
 */
public final class GtpEngine implements AutoCloseable {
    /** Long, as an engine may load a large network, or think for as long as it likes. */
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final String command;
    private final Duration patience;
    private final String name;
    private final Set<String> commands;
    private final List<Integer> sizes;
    private GtpConnection connection;
    private boolean failed;

    /** The commands that made the engine's present position. */
    private List<String> told = new ArrayList<>();

    private long toldSeconds;
    private OptionalLong seed = OptionalLong.empty();

    /** @throws EngineException if it does not answer as a GTP engine */
    public GtpEngine(String command) {
        this(command, PATIENCE);
    }

    GtpEngine(String command, Duration patience) {
        this.command = command;
        this.patience = patience;
        connection = new GtpConnection(command, patience);
        try {
            name = TypedText.tidy(connection.ask("name"));
            commands = connection.ask("list_commands").lines().collect(Collectors.toSet());
            sizes = Stream.of(9, 13, 19)
                    .filter(size -> connection.offer("boardsize " + size).isPresent())
                    .toList();
        } catch (EngineException failure) {
            connection.close();
            throw failure;
        }
    }

    /** What the engine calls itself. */
    public String name() {
        return name;
    }

    /** Whether the game is Go, on a board that the engine takes. Any thread may ask. */
    public boolean plays(Game game) {
        return game instanceof Go go && sizes.contains(go.size());
    }

    /** Makes the next question begin a new game, with this seed if the engine has GNU Go's {@code set_random_seed}. */
    public void reseed(long next) {
        seed = OptionalLong.of(next);
        told.clear();
    }

    /**
     * The engine's move in an unfinished game, as a canonical text, or none if it resigns.
     *
     * @param millis its time, which the protocol gives in whole seconds; none leaves that to the engine's own settings
     * @throws EngineException if it gives no legal move
     */
    public Optional<String> bestMove(Line line, OptionalLong millis) {
        return guarded(() -> {
            setUp(line);
            String colour = GtpText.colour(line.position().toMove());
            millis.ifPresent(time -> setTime(colour, Math.max(1, time / 1000)));
            boolean cleansUp = line.resumptions() > 0 && commands.contains("kgs-genmove_cleanup");
            String answer = connection.ask((cleansUp ? "kgs-genmove_cleanup " : "genmove ") + colour, millis.orElse(0));
            if (answer.equalsIgnoreCase("resign")) {
                return Optional.empty();
            }
            String move = legalMove(line, answer);
            told.add(GtpText.play(line.position().toMove(), move));
            return Optional.of(move);
        });
    }

    /** The cells of the stones that the engine holds dead. An engine that cannot tell holds all alive. */
    public List<String> deadStones(Line line) {
        return guarded(() -> {
            setUp(line);
            return connection.offer("final_status_list dead").stream()
                    .flatMap(GtpText::vertices)
                    .filter(GtpText.stones(line.game(), line.position())::containsKey)
                    .toList();
        });
    }

    private <T> T guarded(Supplier<T> conversation) {
        if (failed || !connection.isAlive()) {
            connection.close();
            connection = new GtpConnection(command, patience);
            told.clear();
            failed = false;
        }
        try {
            return conversation.get();
        } catch (EngineException failure) {
            failed = true;
            connection.close();
            throw failure;
        }
    }

    /** Sends only the moves that are new, so that the engine can keep its search tree. */
    private void setUp(Line line) {
        List<String> wanted = GtpText.commands(line, commands.contains("kgs-rules"));
        if (told.size() > wanted.size() || !told.equals(wanted.subList(0, told.size()))) {
            told.clear();
        }
        wanted.subList(told.size(), wanted.size()).forEach(connection::ask);
        if (told.isEmpty()) {
            toldSeconds = 0;
            if (seed.isPresent() && commands.contains("set_random_seed")) {
                connection.ask("set_random_seed " + (1 + Math.floorMod(seed.getAsLong(), 1_000_000_000)));
            }
        }
        told = new ArrayList<>(wanted);
    }

    /** A period for each stone is the protocol's way to say a time per move. */
    private void setTime(String colour, long seconds) {
        if (seconds != toldSeconds) {
            connection.offer("time_settings 0 " + seconds + " 1");
            toldSeconds = seconds;
        }
        connection.offer("time_left " + colour + " " + seconds + " 1");
    }

    private String legalMove(Line line, String answer) {
        try {
            return line.play(answer).moves().get(line.ply());
        } catch (IllegalMoveException refusal) {
            throw connection.failure("gave no legal move at ply " + line.ply() + ": " + refusal.getMessage());
        }
    }

    @Override
    public void close() {
        connection.close();
    }
}
