package io.turnwise.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line of play: a starting position and the legal moves made from it. It is immutable, and is the face through which
 * everything but the search sees a game.
 */
public final class Line implements Knowledge {
    private final Replay replay;

    private Line(Replay replay) {
        this.replay = replay;
    }

    /** The empty line at the game's usual start. */
    public static Line start(Game game) {
        return new Line(new Replay(game, game.start()));
    }

    /**
     * The empty line at a given position.
     *
     * @throws InvalidPositionException if no game may start from it
     */
    public static Line from(Game game, String position) {
        return new Line(new Replay(game, game.parse(TypedText.tidy(position))));
    }

    /**
     * This line after a move, as typed, by the first seat of {@link #toMove()}.
     *
     * @throws IllegalMoveException if the rules refuse it
     */
    public Line play(String move) {
        return play(replay.nextSeat(), move);
    }

    /**
     * This line after a move, as typed, by the given seat. Set-ups may come in either order; once both are made,
     * first's stands first.
     *
     * @throws IllegalMoveException if the rules refuse it
     */
    public Line play(Seat seat, String move) {
        Replay next = replay.copy();
        next.play(seat, move);
        return new Line(next);
    }

    /**
     * This line after several moves, as typed, in time linear in their number.
     *
     * @throws IllegalMoveException with the ply of the first one that the rules refuse
     */
    public Line playAll(List<String> moves) {
        Replay next = replay.copy();
        for (String move : moves) {
            try {
                next.play(next.nextSeat(), move);
            } catch (IllegalMoveException refusal) {
                throw refusal.atPly(next.ply());
            }
        }
        return new Line(next);
    }

    /** This unfinished line, ended by something other than a move: resignation, the clock or agreement. */
    public Line end(Result result) {
        Replay next = replay.copy();
        next.end(result);
        return new Line(next);
    }

    /** This line as it was after its first {@code ply} moves, and before any {@link #end}. */
    public Line upTo(int ply) {
        return ply == ply() && !replay.wasEndedFromOutside()
                ? this
                : new Line(replay.restart()).playAll(moves().subList(0, ply));
    }

    @Override
    public Game game() {
        return replay.game();
    }

    /** The text of the starting position, or null if that is the usual one. */
    public @Nullable String startPosition() {
        String text = replay.origin().text();
        return text.equals(game().start().text()) ? null : text;
    }

    /** How many moves have been made, set-ups included. */
    public int ply() {
        return replay.ply();
    }

    /** How many of the first moves are set-ups. */
    public int setups() {
        return replay.setups().size();
    }

    /** The canonical texts of all moves. In a hidden game these are the referee's secrets. */
    public List<String> moves() {
        return replay.texts();
    }

    /** The seat that made the move at a ply. */
    public Seat mover(int ply) {
        return replay.mover(ply);
    }

    public View.Phase phase() {
        return replay.phase();
    }

    /** Every seat that may move: those yet to set up, none at the end. */
    public List<Seat> toMove() {
        return replay.toMove();
    }

    public @Nullable Result result() {
        return replay.result();
    }

    @Override
    public List<String> legalMoves() {
        return replay.legalMoves();
    }

    /** What the viewer may know. An open game and a finished one look the same to everyone. */
    public View view(Viewer viewer) {
        return Views.view(replay, result() == null ? viewer : Viewer.REFEREE);
    }

    /** What the seat knows, for a bot to play from. */
    public Knowledge knowledge(Seat seat) {
        return game() instanceof HiddenGame hidden ? Views.observation(hidden, replay, seat) : this;
    }

    /** A copy of the present position, to search from. */
    public Position position() {
        return replay.position().copy();
    }

    /** A copy of the history that leads to {@link #position()}. */
    public History history() {
        return replay.history().copy();
    }
}
