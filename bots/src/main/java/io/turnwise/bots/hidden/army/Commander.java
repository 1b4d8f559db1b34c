package io.turnwise.bots.hidden.army;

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
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/** One seat's player for a whole match. It is told each turn as that seat witnessed it, and nothing else. */
public final class Commander {
    private final Ledger ledger;
    private final Weights weights;
    private final Grid grid;
    private final int quietLimit;

    /** Begins from the board as the seat saw it before the first move. */
    public Commander(Game game, Weights weights, Seat seat, Board start) {
        this.weights = weights;
        ledger = new Ledger(Theatre.of(game), seat, start);
        grid = ledger.theatre.ground.grid;
        quietLimit = game.drawRules().quietLimit();
    }

    /** A commander who has witnessed all of an observation. */
    public static Commander after(Observation observation, Weights weights) {
        List<Board> boards = observation.boards();
        var commander = new Commander(observation.game(), weights, observation.seat(), boards.get(0));
        int ply = 0;
        for (Turn turn : observation.boardTurns()) {
            commander.witness(turn);
            ply++;
            if (turn.combat() != null) {
                commander.survey(boards.get(ply));
            }
        }
        return commander;
    }

    /**
     * Follows a turn.
     *
     * @throws IllegalArgumentException if the pieces on the board could not have made it
     */
    public void witness(Turn turn) {
        String move = requireNonNull(turn.move());
        Unit mover = ledger.at(grid.from(move));
        boolean attacks = ledger.at(grid.to(move)) != null;
        if (mover == null || mover.own != (turn.seat() == ledger.seat) || attacks != (turn.combat() != null)) {
            throw new IllegalArgumentException(move + " does not fit the board");
        }
        ledger.follow(grid.from(move), grid.to(move), turn.combat());
    }

    /** Looks at the board after an attack, which in Luzhanqi may show a flag. */
    void survey(Board board) {
        ledger.noteFlag(board);
    }

    /**
     * Our Stratego moves under a referee that has no repetition rules. The two-squares rule is kept all the same, until
     * the enemy breaks it or nothing else is left.
     */
    public List<String> unrefereedMoves() {
        var free = new ArrayList<String>();
        var banned = new ArrayList<String>();
        for (Unit unit : ledger.own) {
            if (unit.cell == Unit.GONE || unit.kind() >= Theatre.BARRIER) {
                continue;
            }
            for (int[] line : ledger.theatre.ground.lines[unit.cell]) {
                for (int to : line) {
                    Unit occupant = ledger.at(to);
                    if (occupant == null || !occupant.own) {
                        boolean bans = ledger.keepsTwoSquares() && Shuttle.bans(ledger.shuttle(true), unit.cell, to);
                        (bans ? banned : free).add(grid.moveText(unit.cell, to));
                    }
                    if (occupant != null || !Theatre.has(ledger.theatre.runners, unit.kind())) {
                        break;
                    }
                }
            }
        }
        return free.isEmpty() ? banned : free;
    }

    /** One of the legal moves, at a level as in {@link HiddenBot#choose}. */
    public Choice choose(List<String> legalMoves, double level, long seed, Deadline deadline) {
        return choose(legalMoves, Effort.atLevel(level), seed, deadline);
    }

    /** Level 10, leaning towards the moves that a prior favours by so many average pieces. */
    public Choice choose(List<String> legalMoves, ToDoubleFunction<String> prior, long seed, Deadline deadline) {
        Deliberation deliberation = deliberate(legalMoves, Effort.FULL, seed, deadline);
        deliberation.lean(prior);
        return deliberation.choice();
    }

    Choice choose(List<String> legalMoves, Effort effort, long seed, Deadline deadline) {
        return deliberate(legalMoves, effort, seed, deadline).choice();
    }

    List<Appraisal> analyse(List<String> legalMoves, int lines, long seed, Deadline deadline) {
        return deliberate(legalMoves, Effort.FULL, seed, deadline).best(lines);
    }

    private Deliberation deliberate(List<String> legalMoves, Effort effort, long seed, Deadline deadline) {
        double drawNearness = (double) ledger.quietPlies() / quietLimit;
        return new Deliberation(
                ledger, weights, drawNearness, legalMoves, effort, new SplittableRandom(seed), deadline);
    }
}
