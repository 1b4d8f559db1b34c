package io.turnwise.training.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.turnwise.bots.Deadline;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A program, run by the shell, that speaks in lines. No read outlasts its deadline. Its errors go to ours. */
public final class EngineProcess implements AutoCloseable {
    /** An engine that gets this far ahead of its reader waits, so that one that never stops cannot fill the heap. */
    private static final int MAX_UNREAD_LINES = 1024;

    private final String command;
    private final Process process;
    private final PrintWriter input;

    /** Its lines, and last an empty entry for the end of its output. */
    private final BlockingQueue<Optional<String>> output = new ArrayBlockingQueue<>(MAX_UNREAD_LINES);

    private final Thread reader = new Thread(this::readOutput, "engine-output");

    /** @throws EngineException if not even the shell starts */
    public EngineProcess(String command) {
        this.command = command;
        try {
            process = new ProcessBuilder("sh", "-c", command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
        } catch (IOException failure) {
            throw new EngineException(command, "cannot be started", failure);
        }
        input = new PrintWriter(process.outputWriter(UTF_8), true);
        reader.setDaemon(true);
        reader.start();
    }

    private void readOutput() {
        try {
            try (BufferedReader lines = process.inputReader(UTF_8)) {
                for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                    output.put(Optional.of(line));
                }
            } catch (IOException broken) {
                // A broken pipe is an end of output like any other.
            }
            output.put(Optional.empty());
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    /** Sends a line. If the program has ended, the next {@link #read} says so. */
    public void send(String line) {
        input.println(line);
    }

    /**
     * The next line, or none if the deadline comes first.
     *
     * @param awaited what the caller is waiting for, such as "a move"
     * @throws EngineException if the program has ended
     */
    public Optional<String> read(String awaited, Deadline deadline) {
        try {
            Optional<String> line = output.poll(deadline.remainingNanos(), TimeUnit.NANOSECONDS);
            if (line == null) {
                return Optional.empty();
            }
            return Optional.of(line.orElseThrow(() -> failure("ended without giving " + awaited)));
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
            throw new EngineException(command, "was left, as we were interrupted", interruption);
        }
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    /** An exception that names the program, and then the problem. */
    public EngineException failure(String problem) {
        return new EngineException(command, problem, null);
    }

    /** Ends the program and its children, and by force any that is still there a second later. */
    @Override
    public void close() {
        List<ProcessHandle> family = Stream.concat(process.descendants(), Stream.of(process.toHandle()))
                .toList();
        family.forEach(ProcessHandle::destroy);
        CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS)
                .execute(() -> family.forEach(ProcessHandle::destroyForcibly));
        reader.interrupt();
        input.close();
    }
}
