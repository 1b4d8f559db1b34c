package io.turnwise.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The mutable inside of a {@link Line}: it checks each move, makes it and keeps it. */
final class Replay {
    private final Game game;
    private final Position origin;
    private final Position position;
    private final Map<Seat, String> setups;
    private final List<String> moveTexts;
    private long[] moves;
    private History history;
    private @Nullable Result result;
    private boolean endedFromOutside;

    /** The plies at which play was resumed, rising. */
    private List<Integer> resumptions = List.of();

    private boolean scoring;

    // How the game was counted, if that was not with every stone alive: by agreement, and by a record's word.
    private @Nullable Count agreed;
    private @Nullable Double recordedScore;

    Replay(Game game, Position origin) {
        this.game = game;
        this.origin = origin;
        position = origin.copy();
        setups = new EnumMap<>(Seat.class);
        moveTexts = new ArrayList<>();
        moves = new long[64];
        history = new History(game.drawRules(), position);
        result = history.result(position);
    }

    private Replay(Replay original) {
        game = original.game;
        origin = original.origin;
        position = original.position.copy();
        setups = new EnumMap<>(original.setups);
        moveTexts = new ArrayList<>(original.moveTexts);
        moves = original.moves.clone();
        history = original.history.copy();
        result = original.result;
        endedFromOutside = original.endedFromOutside;
        resumptions = original.resumptions;
        scoring = original.scoring;
        agreed = original.agreed;
        recordedScore = original.recordedScore;
    }

    Replay copy() {
        return new Replay(this);
    }

    Replay restart() {
        return new Replay(game, origin);
    }

    void play(Seat seat, String typed) {
        play(seat, typed, false);
    }

    /** Plays the next move of a record, whose players may have gone on where our rules stop. */
    void playRecorded(String typed) {
        playOn();
        play(nextSeat(), typed, true);
    }

    private void play(Seat seat, String typed, boolean recorded) {
        if (scoring) {
            throw new IllegalMoveException(TypedText.quote(typed) + " comes after play has stopped for scoring");
        }
        if (result != null) {
            throw new IllegalMoveException(TypedText.quote(typed) + " comes after the end of the game");
        }
        if (position instanceof HiddenPosition hidden && hidden.awaitsSetup(seat)) {
            setups.put(seat, hidden.setUp(seat, typed));
            history = new History(game.drawRules(), position);
        } else if (seat == position.toMove() && !isSettingUp()) {
            make(TypedMove.read(game, position, typed, recorded));
        } else {
            throw new IllegalMoveException("it is " + nextSeat().id() + "'s turn, not " + seat.id() + "'s");
        }
        result = history.result(position);
    }

    private void make(long move) {
        int count = moveTexts.size();
        if (count == moves.length) {
            moves = Arrays.copyOf(moves, 2 * count);
        }
        moves[count] = move;
        moveTexts.add(position.moveText(move));
        history.make(position, move);
    }

    void end(Result declared) {
        if (result != null) {
            throw new IllegalStateException("the game has already ended");
        }
        result = declared;
        endedFromOutside = true;
        scoring = false;
    }

    /** Whether passes have stopped play, and nothing else has ended the game. */
    boolean isStopped() {
        return scoring || (result != null && result.reason() == Result.Reason.SCORE && !endedFromOutside);
    }

    private void requireStopped() {
        if (!isStopped()) {
            throw new IllegalStateException("play has not been stopped by passes");
        }
    }

    void beginScoring() {
        requireStopped();
        result = null;
        scoring = true;
    }

    void endByCount(Count count) {
        result = isStopped() ? null : result;
        end(count.result());
        agreed = count;
    }

    void endByScore(double score) {
        result = isStopped() || agreed != null ? null : result;
        end(Result.byScore(score));
        recordedScore = score;
    }

    @Nullable
    Count counted() {
        return isStopped() && !scoring ? DeadStones.count(game, position.copy(), List.of()) : agreed;
    }

    OptionalDouble score() {
        if (recordedScore != null) {
            return OptionalDouble.of(recordedScore);
        }
        Count count = counted();
        return count == null ? OptionalDouble.empty() : OptionalDouble.of(count.score());
    }

    void resume() {
        requireStopped();
        scoring = false;
        ((ScoredPosition) position).resume();
        resumptions = Stream.concat(resumptions.stream(), Stream.of(ply())).toList();
        result = history.result(position);
    }

    List<Integer> resumptions() {
        return resumptions;
    }

    /** Lifts a draw or a stop that the players of a record were free to ignore. */
    private void playOn() {
        if (isIgnorableDraw() || (isStopped() && history.plies() < DrawRules.MOVE_LIMIT)) {
            result = null;
        }
    }

    /** Ends the game as a record declares, unless the moves ended it. A draw that they explain keeps its reason. */
    void endAsRecorded(Result declared) {
        if (isStopped()) {
            result = null;
        } else if (!declared.equals(result) && !declared.equals(Result.draw(Result.Reason.AGREEMENT))) {
            playOn();
        }
        if (result == null) {
            end(declared);
        }
    }

    private boolean isIgnorableDraw() {
        return result != null
                && game.recordsPlayPastDraws()
                && !endedFromOutside
                && position.result() == null
                && history.plies() < DrawRules.MOVE_LIMIT;
    }

    boolean wasEndedFromOutside() {
        return endedFromOutside;
    }

    /** The seat whose move comes next in a record. */
    Seat nextSeat() {
        if (awaitsSetup(Seat.FIRST)) {
            return Seat.FIRST;
        }
        return awaitsSetup(Seat.SECOND) ? Seat.SECOND : position.toMove();
    }

    View.Phase phase() {
        if (result != null) {
            return View.Phase.OVER;
        }
        if (scoring) {
            return View.Phase.SCORING;
        }
        return isSettingUp() ? View.Phase.SETUP : View.Phase.PLAY;
    }

    List<Seat> toMove() {
        return switch (phase()) {
            case SETUP -> Stream.of(Seat.values()).filter(this::awaitsSetup).toList();
            case PLAY -> List.of(position.toMove());
            case SCORING -> List.of(Seat.values());
            case OVER -> List.of();
        };
    }

    List<String> legalMoves() {
        if (phase() != View.Phase.PLAY) {
            return List.of();
        }
        var legal = new MoveList();
        position.legalMoves(legal);
        var texts = new String[legal.size()];
        Arrays.setAll(texts, i -> position.moveText(legal.get(i)));
        Arrays.sort(texts);
        return List.of(texts);
    }

    Seat mover(int ply) {
        Objects.checkIndex(ply, ply());
        if (ply < setups.size()) {
            return List.copyOf(setups.keySet()).get(ply);
        }
        return (ply() - ply) % 2 == 0 ? position.toMove() : position.toMove().other();
    }

    boolean isSettingUp() {
        return awaitsSetup(Seat.FIRST) || awaitsSetup(Seat.SECOND);
    }

    private boolean awaitsSetup(Seat seat) {
        return position instanceof HiddenPosition hidden && hidden.awaitsSetup(seat);
    }

    /** A new position as it stood before the first board move. */
    Position afterSetups() {
        Position start = origin.copy();
        setups.forEach((seat, text) -> ((HiddenPosition) start).setUp(seat, text));
        return start;
    }

    int ply() {
        return setups.size() + moveTexts.size();
    }

    List<String> texts() {
        var texts = new ArrayList<>(setups.values());
        texts.addAll(moveTexts);
        return Collections.unmodifiableList(texts);
    }

    long[] boardMoves() {
        return Arrays.copyOf(moves, moveTexts.size());
    }

    Map<Seat, String> setups() {
        return setups;
    }

    Game game() {
        return game;
    }

    Position origin() {
        return origin;
    }

    Position position() {
        return position;
    }

    History history() {
        return history;
    }

    @Nullable
    Result result() {
        return result;
    }
}
