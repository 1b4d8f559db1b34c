package io.turnwise.games.go;

import java.util.Arrays;

/** The hash of the stones at the start and after each move, for superko. */
final class PastBoards {
    private static final int BUCKETS = 2048;

    /** How many hashes fall into each bucket. Most are empty, which spares the search. */
    private final short[] counts;

    private long[] hashes;
    private int size;

    PastBoards(long start) {
        counts = new short[BUCKETS];
        hashes = new long[64];
        push(start);
    }

    PastBoards(PastBoards original) {
        counts = original.counts.clone();
        hashes = original.hashes.clone();
        size = original.size;
    }

    void push(long hash) {
        if (size == hashes.length) {
            hashes = Arrays.copyOf(hashes, 2 * size);
        }
        hashes[size++] = hash;
        counts[bucket(hash)]++;
    }

    void pop() {
        counts[bucket(hashes[--size])]--;
    }

    boolean contains(long hash) {
        if (counts[bucket(hash)] > 0) {
            for (int i = size - 1; i >= 0; i--) {
                if (hashes[i] == hash) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether the stones stood so just before the last move, as they do when a ko is retaken at once. */
    boolean isPrevious(long hash) {
        return size >= 2 && hashes[size - 2] == hash;
    }

    private static int bucket(long hash) {
        return (int) hash & (BUCKETS - 1);
    }
}
