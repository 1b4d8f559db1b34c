package io.turnwise.bots.search;

import io.turnwise.bots.engine.Limits;

/** Counts a search's nodes, and says when it must stop. */
final class Budget {
    private static final int NODES_PER_LOOK = 128;

    private long nodes;
    private long maxNodes;
    private long stopAt;
    private long nextLook;
    private boolean spent;

    /** Starts on the clock alone, so that even the least work appraises every move once. */
    void start(Limits limits) {
        nodes = 0;
        maxNodes = Limits.UNLIMITED;
        stopAt = limits.stopAt();
        nextLook = NODES_PER_LOOK;
        spent = false;
    }

    void limitNodes(long limit) {
        maxNodes = limit;
        look();
    }

    void countNode() {
        if (++nodes >= nextLook) {
            look();
        }
    }

    boolean isSpent() {
        return spent;
    }

    long nodes() {
        return nodes;
    }

    private void look() {
        spent |= nodes >= maxNodes || System.nanoTime() - stopAt >= 0;
        nextLook = Math.min(nodes + NODES_PER_LOOK, maxNodes);
    }
}
