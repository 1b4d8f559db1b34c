package io.turnwise.training.engine;

import io.turnwise.bots.Deadline;
import io.turnwise.rules.TypedText;
import java.time.Duration;
import java.util.Optional;
import java.util.StringJoiner;

/** Commands and their responses, as the Go Text Protocol frames them. */
final class GtpConnection implements AutoCloseable {
    private static final int LONGEST_RESPONSE = 100_000;

    private final EngineProcess process;
    private final Duration patience;

    /** @param patience how long the engine may take over a command, besides any time that it is given to think */
    GtpConnection(String command, Duration patience) {
        process = new EngineProcess(command);
        this.patience = patience;
    }

    /** @throws EngineException if the engine refuses the command, ends or falls silent */
    String ask(String command) {
        return ask(command, 0);
    }

    String ask(String command, long thinkingMillis) {
        String response = exchange(command, thinkingMillis);
        if (response.startsWith("?")) {
            throw failure("refused '" + command + "': " + TypedText.quote(text(response)));
        }
        return text(response);
    }

    /** The answer, or none if the engine refuses the command. */
    Optional<String> offer(String command) {
        String response = exchange(command, 0);
        return response.startsWith("?") ? Optional.empty() : Optional.of(text(response));
    }

    private String exchange(String command, long thinkingMillis) {
        Deadline deadline = Deadline.inMillis(patience.toMillis() + thinkingMillis);
        process.send(command);
        String line;
        // Some engines greet on their output.
        do {
            line = read(command, deadline);
        } while (!line.startsWith("=") && !line.startsWith("?"));
        var response = new StringJoiner("\n");
        for (; !line.isEmpty(); line = read(command, deadline)) {
            if (response.add(line).length() > LONGEST_RESPONSE) {
                throw failure("gave an endless answer to '" + command + "'");
            }
        }
        return response.toString();
    }

    private String read(String command, Deadline deadline) {
        String awaited = "answer to '" + command + "'";
        return process.read("an " + awaited, deadline)
                .filter(line -> !deadline.hasPassed())
                .orElseThrow(() -> failure("gave no " + awaited + " in time"))
                .strip();
    }

    private static String text(String response) {
        return response.substring(1).strip();
    }

    boolean isAlive() {
        return process.isAlive();
    }

    EngineException failure(String problem) {
        return process.failure(problem);
    }

    @Override
    public void close() {
        process.send("quit");
        process.close();
    }
}
