package io.turnwise.bots.go;

/** Describes moves to a policy, by keys. A move's chance grows with the exponential of the sum of their weights. */
public interface MoveFeatures {
    /** Takes the keys of a move. */
    interface Sink {
        /** Answers whether the key is known. If not, no larger pattern around the same one is offered. */
        boolean add(int key);
    }

    /** Studies a position, which must then stay as it is while its moves are described. */
    void prepare(Board board);

    /** Describes a {@linkplain Board#isCandidate candidate}. */
    void describe(Board board, int point, Sink sink);
}
