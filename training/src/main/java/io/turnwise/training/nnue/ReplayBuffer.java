package io.turnwise.training.nnue;

import io.turnwise.bots.nnue.Features;
import io.turnwise.training.AtomicFiles;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The samples of the latest rounds. On disk each round is a file, so that a save writes only what is new. */
final class ReplayBuffer {
    private final List<Sample> samples = new ArrayList<>();

    /** How many samples each round has, oldest first. */
    private final Deque<Integer> sizes = new ArrayDeque<>();

    private int nextRound;
    private int savedUpTo;

    List<Sample> samples() {
        return samples;
    }

    /** Adds the next round's samples, and forgets the oldest rounds while there are more than so many. */
    void add(List<Sample> round, long capacity) {
        samples.addAll(round);
        sizes.addLast(round.size());
        nextRound++;
        int forgotten = 0;
        while (sizes.size() > 1 && samples.size() - forgotten > capacity) {
            forgotten += sizes.removeFirst();
        }
        samples.subList(0, forgotten).clear();
    }

    void save(Path directory) throws IOException {
        Files.createDirectories(directory);
        int round = nextRound - sizes.size();
        for (int old = round - 1; Files.deleteIfExists(file(directory, old)); ) {
            old--;
        }
        int first = 0;
        for (int size : sizes) {
            if (round >= savedUpTo) {
                List<Sample> part = samples.subList(first, first + size);
                ByteBuffer out = ByteBuffer.allocate(
                        part.stream().mapToInt(Sample::bytes).sum());
                part.forEach(sample -> sample.write(out));
                AtomicFiles.save(file(directory, round), out.array());
            }
            first += size;
            round++;
        }
        savedUpTo = nextRound;
    }

    /** Reads what is left of the rounds before this one. Without any, the positions are soon played anew. */
    void read(Path directory, Features features, int rounds) throws IOException {
        nextRound = rounds;
        while (Files.exists(file(directory, nextRound - 1))) {
            nextRound--;
        }
        while (nextRound < rounds) {
            ByteBuffer in = ByteBuffer.wrap(Files.readAllBytes(file(directory, nextRound)));
            var round = new ArrayList<Sample>();
            try {
                while (in.hasRemaining()) {
                    round.add(new Sample(features, in));
                }
            } catch (BufferUnderflowException cutOff) {
                throw new IOException(file(directory, nextRound) + " is cut off; remove it to go on", cutOff);
            }
            add(round, Long.MAX_VALUE);
        }
        savedUpTo = rounds;
    }

    private static Path file(Path directory, int round) {
        return directory.resolve(round + ".samples");
    }
}
