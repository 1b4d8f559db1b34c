package io.turnwise.rules;

import java.util.Arrays;

/** A reusable list of packed moves. It allocates only when it outgrows its largest size so far. */
public final class MoveList {
    private long[] moves = new long[64];
    private int size;

    public void clear() {
        size = 0;
    }

    public void add(long move) {
        if (size == moves.length) {
            moves = Arrays.copyOf(moves, 2 * size);
        }
        moves[size++] = move;
    }

    /** Adds {@code base + factor * i} for each bit {@code i} of a bitboard. It is quicker than adding them singly. */
    public void addEach(long bitboard, long base, long factor) {
        if (bitboard == 0) {
            return;
        }
        int end = size + Long.bitCount(bitboard);
        if (end > moves.length) {
            moves = Arrays.copyOf(moves, 2 * end);
        }
        for (int next = size; bitboard != 0; bitboard &= bitboard - 1) {
            moves[next++] = base + factor * Long.numberOfTrailingZeros(bitboard);
        }
        size = end;
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    /** The move at an index below {@link #size()}. */
    public long get(int index) {
        return moves[index];
    }

    public void swap(int first, int second) {
        long move = moves[first];
        moves[first] = moves[second];
        moves[second] = move;
    }

    public long[] toArray() {
        return Arrays.copyOf(moves, size);
    }
}
