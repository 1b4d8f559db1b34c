package io.turnwise.training.arena;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.turnwise.rules.Knowledge;
import io.turnwise.rules.Line;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Turn;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * An outside engine, run by the shell. It reads one JSON line a turn and prints its move on one line. In a hidden game
 * it is told only what its seat knows: no position, and null for the moves that it did not see.
 */
final class ExecPlayer implements Player {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final long GRACE_MILLIS = 30_000;

    private final String command;
    private final int millis;
    private final Process process;
    private final Writer requests;
    private final BufferedReader answers;
    private final ExecutorService reader = Executors.newSingleThreadExecutor();

    /** @param position the present one, which {@code moves} lead to from the usual start */
    record Request(@Nullable String position, List<@Nullable String> moves, List<String> legalMoves, int timeMs) {}

    ExecPlayer(String command, int millis) {
        if (command.isBlank()) {
            throw new IllegalArgumentException("exec: needs a command");
        }
        this.command = command;
        this.millis = millis;
        try {
            process = new ProcessBuilder("sh", "-c", command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot start '" + command + "'", failure);
        }
        requests = process.outputWriter(UTF_8);
        answers = process.inputReader(UTF_8);
    }

    @Override
    public String move(Knowledge knowledge, long seed) {
        long timeout = GRACE_MILLIS + 10L * millis;
        try {
            return reader.submit(() -> ask(request(knowledge))).get(timeout, TimeUnit.MILLISECONDS);
        } catch (ExecutionException failure) {
            throw new IllegalStateException("'" + command + "' ended without giving a move", failure);
        } catch (TimeoutException late) {
            throw new IllegalStateException("'" + command + "' gave no move in " + timeout + " ms", late);
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted while waiting for '" + command + "'", interruption);
        }
    }

    private String ask(Request request) throws IOException {
        requests.write(JSON.writeValueAsString(request) + "\n");
        requests.flush();
        String answer = answers.readLine();
        if (answer == null) {
            throw new IOException("no more output");
        }
        return answer;
    }

    private Request request(Knowledge knowledge) {
        if (knowledge instanceof Line line) {
            return new Request(line.position().text(), line.moves(), line.legalMoves(), millis);
        }
        List<Turn> turns = ((Observation) knowledge).view().history();
        return new Request(null, turns.stream().map(Turn::move).toList(), knowledge.legalMoves(), millis);
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroy);
        process.destroy();
        reader.shutdownNow();
    }
}
