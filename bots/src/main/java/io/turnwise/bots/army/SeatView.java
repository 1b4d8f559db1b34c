package io.turnwise.bots.army;

import io.turnwise.rules.Seat;
import java.util.ArrayList;
import java.util.List;

/**
 * The board as one seat knows and believes it to be.
 *
 * @param quietPlies how many plies have passed since the last attack
 */
public record SeatView(Seat seat, List<Piece> own, List<Piece> enemies, int quietPlies) {
    /**
     * A piece on the board.
     *
     * @param kinds the probability of each kind
     * @param exposed whether its opponent has seen it fight or run
     * @param cameFrom the cell that it left, if it made its side's last move, and otherwise -1
     * @param repeats how often running that move has gone back and forth, counting itself
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Piece(int cell, float[] kinds, boolean moved, boolean exposed, int cameFrom, int repeats) {}

    static SeatView of(PieceTracker tracker, Beliefs beliefs) {
        return new SeatView(
                tracker.seat,
                pieces(tracker.own, tracker.repetition(true), beliefs),
                pieces(tracker.enemies, tracker.repetition(false), beliefs),
                tracker.quietPlies());
    }

    private static List<Piece> pieces(List<TrackedPiece> army, int repetition, Beliefs beliefs) {
        var pieces = new ArrayList<Piece>();
        for (TrackedPiece piece : army) {
            if (piece.cell != TrackedPiece.GONE) {
                boolean movedLast = repetition != TwoSquaresRule.NONE && TwoSquaresRule.to(repetition) == piece.cell;
                pieces.add(new Piece(
                        piece.cell,
                        piece.own ? Beliefs.certain(piece.kind()) : beliefs.at(piece.cell),
                        piece.moved,
                        piece.exposed,
                        movedLast ? TwoSquaresRule.from(repetition) : -1,
                        movedLast ? TwoSquaresRule.count(repetition) : 0));
            }
        }
        return pieces;
    }
}
