package io.turnwise.rules;

import java.util.List;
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

    /** Never a cell. */
    int NO_CELL = -1;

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

    // Optional: rules that few games have.

    /** How many plies without progress lie behind a starting position, as FEN's half-move clock says. */
    default int quietPlies() {
        return 0;
    }

    /**
     * Whether neither side has the pieces to win. {@link History} makes that a draw. It is no {@link #result()}, so the
     * position keeps its legal moves, for perft and for records that play on.
     */
    default boolean hasInsufficientMaterial() {
        return false;
    }

    /** How the game ends if this seat runs out of time now. The reason is always {@code TIMEOUT}. */
    default Result timeoutResult(Seat late) {
        return Result.win(late.other(), Result.Reason.TIMEOUT);
    }

    /** Like {@link #parseMove}, for a record, which may hold a move that other rules of the same game allow. */
    default long parseRecordedMove(String text) {
        return parseMove(text);
    }

    // Optional: what a board shows. Line derives the rest of a DescribedMove from the move's text and by making it.

    /**
     * The clicks of a move, or none if its text tells them: the cells named, in order, with an {@code x} before a
     * removal. Whatever follows the last cell, as in {@code e7-e8=q}, is the move's choice.
     */
    default List<Step> steps(long move) {
        return List.of();
    }

    /** The other ways to click the same move, each spelled as a canonical text is. A {@link Notation} reads them. */
    default List<String> otherRoutes(long move) {
        return List.of();
    }

    /**
     * The code of every piece, of either side, that the move takes out of the game. Null means the enemy pieces that
     * vanish from the board in a move that {@link #captures}.
     */
    default @Nullable List<Integer> captured(long move) {
        return null;
    }

    /** What the move does to pieces, in order, where its changes alone do not tell: a shot from a burning, say. */
    default List<PieceEvent> events(long move) {
        return List.of();
    }

    /** Whether the mover must answer a threat to end the game, such as a check. In an open game, players are told. */
    default boolean isThreatened() {
        return false;
    }

    /** The cell of what {@link #isThreatened}, such as the king, or {@link #NO_CELL}. Asked only if it is. */
    default int threatenedCell() {
        return NO_CELL;
    }

    // Optional: the game's own words.

    /** Why there is a {@link #result()}, as a sentence without its full stop: "Red has no Spock left". */
    default @Nullable String resultDetail() {
        return null;
    }

    /**
     * The rule that bans a text which is no legal move, as a clause: "a mill needs a removal". Null if there is nothing
     * to say. It must follow from what the mover may know.
     *
     * @param text anything that was typed, in its own case, but with plain characters and without spaces
     * @param cells the cells that the text names, in order
     */
    default @Nullable String refusal(String text, List<Integer> cells) {
        return null;
    }

    // Optional: hints that make the bots quicker or sharper. The referee never asks for them.

    /** The cells that the move may change, as bit {@code cell % 64} for each. Naming too many only costs time. */
    default long touchedCells(long move) {
        return -1;
    }

    /** Whether a search must not judge the position before the mover has replied, as to a check or a forced capture. */
    default boolean forbidsStandingPat() {
        return isThreatened();
    }

    /**
     * Lists the cells that the move made last has changed, which on a board of more than 64 is sharper than {@link
     * #touchedCells}. Naming too many, or one twice, only costs time.
     *
     * @param cells has a place for every cell of the board
     * @return how many were listed, or -1 if the position does not say
     */
    default int changedCells(int[] cells) {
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

    /**
     * Whether a legal move lets the opponent win in reply, as leaving a king to be taken does where that is allowed.
     * Overlooking such a move only costs time.
     */
    default boolean losesAtOnce(long move) {
        return false;
    }

    /**
     * The static exchange evaluation: what the mover gains if both sides go on capturing where the move ends, for as
     * long as that pays them. A game that does not say gives 0.
     *
     * @param pieceValues the worth of each kind
     */
    default int exchange(long move, int[] pieceValues) {
        return 0;
    }

    /** The {@link #result()}, or null if it is one that only the search for a legal move shows, such as checkmate. */
    default @Nullable Result evidentResult() {
        return result();
    }

    /**
     * Hands the turn over without a move, so that a search can ask what the opponent threatens. It is never asked while
     * the position {@link #forbidsStandingPat}.
     *
     * @return false, with nothing changed, where having to move may be a disadvantage
     */
    default boolean makeNullMove() {
        return false;
    }

    /** Takes back a null move that was made last. */
    default void unmakeNullMove() {}

    /**
     * Adds the evaluation terms that hold, each as often as it does: facts such as "a knight of the mover's has three
     * squares", whose worth training finds. A term is a number below {@link Game#termCount()}. It speaks of the mover
     * and the opponent, not of seats, and a symmetry leaves it as it is.
     */
    default void terms(TermList terms) {}
}
