package io.turnwise.games.koshogi;

import io.turnwise.rules.MoveList;
import java.util.Arrays;

/** For each position that some routes lead to, the lowest of them: a reusable hash map that keeps its order. */
final class LowestRoutes {
    private long[] outcomes = new long[128];
    private long[] routes = new long[128];
    private int size;

    /** Open addressing, at most half full. A slot holds an entry's index plus one. */
    private int[] slots = new int[256];

    /** Notes a route to the position with this hash. */
    void offer(long outcome, long route) {
        int slot = find(outcome);
        if (slots[slot] != 0) {
            routes[slots[slot] - 1] = Math.min(routes[slots[slot] - 1], route);
            return;
        }
        outcomes[size] = outcome;
        routes[size] = route;
        slots[slot] = ++size;
        if (size == routes.length) {
            grow();
        }
    }

    /** Adds the routes to a list, and forgets them. */
    void drainTo(MoveList moves) {
        for (int i = 0; i < size; i++) {
            moves.add(routes[i]);
        }
        // Newest first, so that no probe meets a slot that has just been cleared.
        while (size > 0) {
            slots[find(outcomes[--size])] = 0;
        }
    }

    private int find(long outcome) {
        int slot = (int) outcome & (slots.length - 1);
        while (slots[slot] != 0 && outcomes[slots[slot] - 1] != outcome) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private void grow() {
        outcomes = Arrays.copyOf(outcomes, 2 * size);
        routes = Arrays.copyOf(routes, 2 * size);
        slots = new int[4 * size];
        for (int i = 0; i < size; i++) {
            slots[find(outcomes[i])] = i + 1;
        }
    }
}
