package io.turnwise.rules;

import org.jspecify.annotations.Nullable;

/**
 * A mutable position, serving the referee and the search alike. It is not thread-safe.
 *
 * <p>A move is one whole turn, packed in a non-negative {@code long} of the game's own layout, and means something only
 * in the position that generated it. Methods that take a move expect a legal one, not yet made, and do not check. The
 * seats alternate. Nothing here knows of repetition or move limits: those are {@link History}'s.
 */
public interface Position {
    /** Never a move. */
    long NO_MOVE = -1;

    Seat toMove();

    /** Replaces the list's contents with the legal moves. There are none exactly when there is a {@link #result()}. */
    void legalMoves(MoveList moves);

    /** How the game has ended by its own rules, or null while it goes on. Searches ask often, so keep it cheap. */
    @Nullable
    Result result();

    void make(long move);

    /** Takes back the move that was made last. */
    void unmake(long move);

    /** A hash of the pieces and the seat to move: equal for positions that count as a repetition. */
    long hash();

    /** The {@link Pieces} code of what stands on a cell. */
    int pieceAt(int cell);

    /** How many pieces of this code wait to enter the board. */
    default int inHand(int piece) {
        return 0;
    }

    /** The code of the enemy piece that the move takes, converts or attacks, or {@link Pieces#NONE}. */
    int victim(long move);

    /** Whether the move takes its {@link #victim} out of the game, as opposed to converting it. */
    default boolean captures(long move) {
        return victim(move) != Pieces.NONE;
    }

    /** Whether the move restarts the count towards {@link DrawRules#quietLimit()}. */
    default boolean isProgress(long move) {
        return victim(move) != Pieces.NONE;
    }

    /** The move's canonical text. It names the cells a player clicks, in order, and has no {@code ]\:} or space. */
    String moveText(long move);

    /**
     * The legal move with exactly this text, or {@link #NO_MOVE}. Every request replays its match through this method,
     * so a game may replace it with something quicker. It is called only while there is no {@link #result()}.
     */
    default long parseMove(String text) {
        var moves = new MoveList();
        legalMoves(moves);
        for (int i = 0; i < moves.size(); i++) {
            if (moveText(moves.get(i)).equals(text)) {
                return moves.get(i);
            }
        }
        return NO_MOVE;
    }

    /** The position's canonical text, which holds no history. */
    String text();

    /** An independent copy. Moves made before the copy cannot be unmade on it. */
    Position copy();

    // The rest is optional. It makes the bots quicker or sharper, and the referee never asks for it.

    /** The cells that the move may change, as bit {@code cell % 64} for each. Naming too many only costs time. */
    default long touchedCells(long move) {
        return -1;
    }

    /** Whether the move changes so much that a search should not stop just before it. */
    default boolean isForcing(long move) {
        return victim(move) != Pieces.NONE;
    }

    /** Replaces the list's contents with legal moves, among them every one that {@link #isForcing}. */
    default void forcingMoves(MoveList moves) {
        legalMoves(moves);
    }

    /** Whether the mover must answer a threat to end the game, such as a check. */
    default boolean isThreatened() {
        return false;
    }
}
