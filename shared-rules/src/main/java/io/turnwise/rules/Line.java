package io.turnwise.rules;

import java.util.Collection;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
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

    /** The empty line of a new match: at the usual start, or at one that the game draws, as Chess960 does. */
    public static Line start(Game game, RandomGenerator random) {
        return new Line(new Replay(game, game.randomStart(random)));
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
        return changed(next -> next.play(seat, move));
    }

    /**
     * This line after several moves, as typed, in time linear in their number.
     *
     * @throws IllegalMoveException with the ply of the first one that the rules refuse
     */
    public Line playAll(List<String> moves) {
        return new Line(after(moves, false));
    }

    /**
     * This line after the moves of a record. Unlike {@link #playAll}, it goes on past the draws that the game's players
     * {@linkplain Game#recordsPlayPastDraws() may ignore}, past passes, and past {@linkplain
     * Position#parseRecordedMove moves that other rules allow}. Moves played on the line that it gives are strict again.
     *
     * @param declared the record's result. It holds unless the moves ended the game for good
     * @throws IllegalMoveException with the ply of the first move that the rules refuse
     */
    public Line playRecord(List<String> moves, @Nullable Result declared) {
        Replay next = after(moves, true);
        if (declared != null) {
            next.endAsRecorded(declared);
        }
        return new Line(next);
    }

    private Replay after(List<String> moves, boolean recorded) {
        Replay next = replay.copy();
        for (String move : moves) {
            try {
                if (recorded) {
                    next.playRecorded(move);
                } else {
                    next.play(next.nextSeat(), move);
                }
            } catch (IllegalMoveException refusal) {
                throw refusal.atPly(next.ply());
            }
        }
        return next;
    }

    /** This unfinished line, ended by something other than a move, such as resignation, the clock or a ruling. */
    public Line end(Result result) {
        return changed(next -> next.end(result));
    }

    /** Whether passes have stopped play in a game that is counted, so that it may be resumed. */
    public boolean isStopped() {
        return replay.isStopped();
    }

    /**
     * This line with play going on, as if nobody had passed.
     *
     * @throws IllegalStateException unless it {@link #isStopped()}
     */
    public Line resume() {
        return changed(Replay::resume);
    }

    /**
     * This line in the phase {@code SCORING}, with no result until it is resumed or ended.
     *
     * @throws IllegalStateException unless it {@link #isStopped()}
     */
    public Line beginScoring() {
        return changed(Replay::beginScoring);
    }

    /** The plies at which play was resumed, rising. */
    public List<Integer> resumedAt() {
        return replay.resumptions();
    }

    /** How often play has been resumed. */
    public int resumptions() {
        return replay.resumptions().size();
    }

    /**
     * The count as the board stands.
     *
     * @param dead cells as typed. Naming one stone names its chain
     * @throws IllegalArgumentException if one of them holds no piece, or the game is not one that is counted
     */
    public Count count(Collection<String> dead) {
        return DeadStones.count(game(), position(), dead);
    }

    /**
     * This line, ended by its {@link #count} without these stones.
     *
     * @throws IllegalStateException if something other than passes has ended it
     */
    public Line withDead(Collection<String> dead) {
        Count count = count(dead);
        return changed(next -> next.endByCount(count));
    }

    /**
     * This line, ended by a count that was made elsewhere, in which the first seat led by so much.
     *
     * @throws IllegalStateException if something other than passes or {@link #withDead} has ended it
     */
    public Line withScore(double score) {
        return changed(next -> next.endByScore(score));
    }

    /** The count that ended the game. Null if there was none, or a record tells only its outcome. */
    public @Nullable Count counted() {
        return replay.counted();
    }

    /** The first seat's lead in a game that ended by score: as recorded, else as {@link #counted()}. */
    public OptionalDouble score() {
        return replay.score();
    }

    private Line changed(Consumer<Replay> change) {
        Replay next = replay.copy();
        change.accept(next);
        return new Line(next);
    }

    /** This line as it was after its first {@code ply} moves, with any resumption there, and before any {@link #end}. */
    public Line upTo(int ply) {
        if (ply == ply() && !replay.wasEndedFromOutside() && phase() != View.Phase.SCORING) {
            return this;
        }
        List<String> moves = moves();
        var line = new Line(replay.restart());
        for (int resumed : resumedAt()) {
            if (resumed <= ply) {
                line = line.playRecord(moves.subList(line.ply(), resumed), null).resume();
            }
        }
        return line.playRecord(moves.subList(line.ply(), ply), null);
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

    /** Why the game ended, as a sentence without its full stop. Null while it goes on. */
    public @Nullable String resultDetail() {
        Result result = result();
        return result == null ? null : ResultDetail.of(game(), position(), result, score());
    }

    /** How the game ends if this seat runs out of time now: a loss, or a draw if the other could never win. */
    public Result timeoutResult(Seat late) {
        return position().timeoutResult(late);
    }

    /** Whether the mover must answer a threat, or was mated by one. It is never told in a hidden game. */
    public boolean inCheck() {
        return !(game() instanceof HiddenGame) && position().isThreatened();
    }

    /** The cell of what is {@link #inCheck()}, if the game names one. */
    public OptionalInt checkedCell() {
        int cell = inCheck() ? position().threatenedCell() : Position.NO_CELL;
        return cell == Position.NO_CELL ? OptionalInt.empty() : OptionalInt.of(cell);
    }

    @Override
    public List<String> legalMoves() {
        return replay.legalMoves();
    }

    /** What the viewer may know. An open game and a finished one look the same to everyone. */
    public View view(Viewer viewer) {
        return Views.view(replay, effective(viewer));
    }

    /** Each move of the viewer's {@link View#history()} as the game's players write it; null where it is hidden. */
    public List<@Nullable String> labels(Viewer viewer) {
        return MoveViews.labels(replay, effective(viewer));
    }

    /** The viewer's {@link View#legalMoves()}, described, in the same order. */
    public List<DescribedMove> describeLegalMoves(Viewer viewer) {
        return MoveViews.legalMoves(replay, effective(viewer));
    }

    /** The moves from a ply to the last, described; null for a set-up and for a move that is hidden from the viewer. */
    public List<@Nullable DescribedMove> describeHistory(Viewer viewer, int fromPly) {
        return MoveViews.history(replay, effective(viewer), fromPly);
    }

    private Viewer effective(Viewer viewer) {
        return result() == null ? viewer : Viewer.REFEREE;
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
