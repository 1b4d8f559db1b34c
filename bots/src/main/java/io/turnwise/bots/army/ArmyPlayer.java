package io.turnwise.bots.army;

import static java.util.Objects.requireNonNull;

import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.rules.Board;
import io.turnwise.rules.Game;
import io.turnwise.rules.Grid;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Turn;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/** One seat's player for a whole match. It is told each turn as that seat witnessed it, and nothing else. */
public final class ArmyPlayer {
    private final PieceTracker tracker;
    private final Weights weights;
    private final Grid grid;
    private final int quietLimit;

    /** Begins from the board as the seat saw it before the first move. */
    public ArmyPlayer(Game game, Weights weights, Seat seat, Board start) {
        this.weights = weights;
        tracker = new PieceTracker(ArmyRules.of(game), seat, start);
        grid = tracker.rules.geometry.grid;
        quietLimit = game.drawRules().quietLimit();
    }

    /** A player that has witnessed all of an observation. */
    public static ArmyPlayer after(Observation observation, Weights weights) {
        List<Board> boards = observation.boards();
        var player = new ArmyPlayer(observation.game(), weights, observation.seat(), boards.get(0));
        int ply = 0;
        for (Turn turn : observation.boardTurns()) {
            player.witness(turn);
            ply++;
            if (turn.combat() != null) {
                player.observeBoard(boards.get(ply));
            }
        }
        return player;
    }

    /**
     * Follows a turn.
     *
     * @throws IllegalArgumentException if the pieces on the board could not have made it
     */
    public void witness(Turn turn) {
        String move = requireNonNull(turn.move());
        TrackedPiece mover = tracker.at(grid.from(move));
        boolean attacks = tracker.at(grid.to(move)) != null;
        if (mover == null || mover.own != (turn.seat() == tracker.seat) || attacks != (turn.combat() != null)) {
            throw new IllegalArgumentException(move + " does not fit the board");
        }
        tracker.follow(grid.from(move), grid.to(move), turn.combat());
    }

    /** Looks at the board after an attack, which in Luzhanqi may show a flag. */
    public void observeBoard(Board board) {
        tracker.noteFlag(board);
    }

    PieceTracker tracker() {
        return tracker;
    }

    public SeatView view() {
        return SeatView.of(tracker, new Beliefs(tracker, weights));
    }

    /** What it knows of the enemy's hidden pieces in Stratego. */
    public Evidence evidence() {
        return BeliefFeatures.of(tracker);
    }

    /** Our Stratego moves under a referee that has no repetition rules; see {@link UnrefereedMoves}. */
    public List<String> unrefereedMoves() {
        return UnrefereedMoves.of(tracker);
    }

    /** One of the legal moves, at a level as in {@link HiddenBot#choose}. */
    public Choice choose(List<String> legalMoves, double level, long seed, Deadline deadline) {
        return choose(legalMoves, SearchSettings.atLevel(level), seed, deadline);
    }

    /** Level 10, leaning towards the moves that a prior favours by so many average pieces. */
    public Choice choose(List<String> legalMoves, ToDoubleFunction<String> prior, long seed, Deadline deadline) {
        RootSearch search = rootSearch(legalMoves, SearchSettings.FULL, seed, deadline);
        search.addPrior(prior);
        return search.choice();
    }

    public Choice choose(List<String> legalMoves, SearchSettings settings, long seed, Deadline deadline) {
        return rootSearch(legalMoves, settings, seed, deadline).choice();
    }

    List<Appraisal> analyse(List<String> legalMoves, int lines, long seed, Deadline deadline) {
        return rootSearch(legalMoves, SearchSettings.FULL, seed, deadline).best(lines);
    }

    private RootSearch rootSearch(List<String> legalMoves, SearchSettings settings, long seed, Deadline deadline) {
        double drawNearness = (double) tracker.quietPlies() / quietLimit;
        return new RootSearch(
                tracker, weights, drawNearness, legalMoves, settings, new SplittableRandom(seed), deadline);
    }
}
