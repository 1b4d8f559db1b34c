package io.turnwise.rules;

import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Counts of pieces by owner and kind. {@link Board#UNKNOWN} counts as a kind. */
public final class Tally {
    private final List<SortedMap<Integer, Integer>> counts = List.of(new TreeMap<>(), new TreeMap<>());

    Tally() {}

    void add(Seat owner, int kind, int count) {
        counts.get(owner.ordinal()).merge(kind, count, Integer::sum);
    }

    /** The owner's counts, by rising kind. */
    public SortedMap<Integer, Integer> of(Seat owner) {
        return Collections.unmodifiableSortedMap(counts.get(owner.ordinal()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tally tally && counts.equals(tally.counts);
    }

    @Override
    public int hashCode() {
        return counts.hashCode();
    }

    @Override
    public String toString() {
        return counts.toString();
    }
}
