package io.turnwise.rules;

/** A reusable list of {@link Position#terms}. Past its capacity, new terms replace old ones. */
public final class TermList {
    public static final int CAPACITY = 128;

    private final int[] terms = new int[CAPACITY];
    private int added;

    public void clear() {
        added = 0;
    }

    public void add(int term) {
        terms[added++ & (CAPACITY - 1)] = term;
    }

    public int size() {
        return Math.min(added, CAPACITY);
    }

    /** The term at an index below {@link #size()}. */
    public int get(int index) {
        return terms[index];
    }
}
