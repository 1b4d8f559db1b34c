package io.turnwise.bots.alphabeta;

import io.turnwise.bots.common.Limits;

/** Counts a search's nodes, and says when it must stop. */
final class SearchBudget {
    private static final int NODES_PER_CHECK = 128;

    private SearchMonitor monitor = SearchMonitor.NONE;
    private long nodes;
    private long maxNodes;
    private long stopAt;
    private long nextCheck;
    private boolean spent;

    /** Starts on the clock alone, so that even the least work appraises every move once. */
    void start(Limits limits, SearchMonitor newMonitor) {
        monitor = newMonitor;
        nodes = 0;
        maxNodes = Limits.UNLIMITED;
        stopAt = limits.stopAt();
        nextCheck = NODES_PER_CHECK;
        spent = false;
    }

    void limitNodes(long limit) {
        maxNodes = limit;
        checkLimits();
    }

    void countNode() {
        if (++nodes >= nextCheck) {
            checkLimits();
        }
    }

    boolean isSpent() {
        return spent;
    }

    long nodes() {
        return nodes;
    }

    private void checkLimits() {
        spent |= nodes >= maxNodes || System.nanoTime() - stopAt >= 0 || monitor.shouldStop();
        nextCheck = Math.min(nodes + NODES_PER_CHECK, maxNodes);
    }
}
