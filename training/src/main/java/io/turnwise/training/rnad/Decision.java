package io.turnwise.training.rnad;

/** What the mover can see, as the indices of the features that hold. */
public final class Decision {
    final int[] situation;

    /** For each legal move, its own features and its sort. */
    final int[][] moves;

    final int[] heads;

    Decision(int[] situation, int[][] moves, int[] heads) {
        this.situation = situation;
        this.moves = moves;
        this.heads = heads;
    }
}
