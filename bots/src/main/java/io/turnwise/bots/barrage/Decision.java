package io.turnwise.bots.barrage;

/**
 * What the mover can see, as the indices of the features that hold.
 *
 * @param pieces for each of the mover's pieces, its features; only a {@link PieceNetwork} has any
 * @param moves for each legal move, its own features
 * @param heads for each legal move, the index of its piece, or its sort where there are no pieces
 */
@SuppressWarnings("ArrayRecordComponent")
public record Decision(int[] situation, int[][] pieces, int[][] moves, int[] heads) {
    public Decision(int[] situation, int[][] moves, int[] heads) {
        this(situation, new int[0][], moves, heads);
    }
}
