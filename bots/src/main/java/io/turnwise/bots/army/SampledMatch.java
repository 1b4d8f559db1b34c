package io.turnwise.bots.army;

import static io.turnwise.bots.army.ArmyRules.FLAG;
import static io.turnwise.bots.army.ArmyRules.KINDS;
import static java.util.Objects.requireNonNull;

import io.turnwise.rules.Board;
import io.turnwise.rules.Combat;
import io.turnwise.rules.Grid;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Turn;
import java.util.List;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;

/**
 * A Stratego match that goes on from a guess at the enemy's kinds. Each side still knows only its own pieces and what it
 * has witnessed, so neither can count on what the guess hides from it.
 */
public final class SampledMatch {
    private final Weights weights;
    private final int quietLimit;

    private PieceTracker mover;
    private PieceTracker waiter;
    private boolean flagFell;

    private SampledMatch(PieceTracker mover, PieceTracker waiter, Weights weights, int quietLimit) {
        this.mover = mover;
        this.waiter = waiter;
        this.weights = weights;
        this.quietLimit = quietLimit;
    }

    /** Guesses from the beliefs of an observer who is to move, in a match that began with whole armies. */
    public static final class Source {
        private final SampledMatch match;
        private final List<TrackedPiece> unknown;
        private final int[] counts;
        private final float[][] beliefs;

        public Source(Observation observation) {
            Weights weights = Weights.shipped(observation.game());
            ArmyRules rules = ArmyRules.of(observation.game());
            Seat seat = observation.seat();
            Board start = observation.boards().get(0);
            List<Board.Piece> hidden = start.pieces().stream()
                    .map(piece -> new Board.Piece(piece.cell(), piece.seat(), Board.UNKNOWN))
                    .toList();
            var ours = new PieceTracker(rules, seat, start);
            var theirs = new PieceTracker(rules, seat.other(), new Board(hidden, null));
            Grid grid = rules.geometry.grid;
            for (Turn turn : observation.boardTurns()) {
                String move = requireNonNull(turn.move());
                ours.follow(grid.from(move), grid.to(move), turn.combat());
                theirs.follow(grid.from(move), grid.to(move), turn.combat());
            }
            match = new SampledMatch(
                    ours, theirs, weights, observation.game().drawRules().quietLimit());
            unknown = ours.unknown();
            counts = ours.unknownCounts();
            beliefs = rules.guessKinds(ours, weights);
        }

        public SeatView view() {
            return match.view();
        }

        public boolean surelyTakesFlag(String move) {
            TrackedPiece target = match.mover.at(match.mover.rules.geometry.grid.to(move));
            return target != null && !target.isKnown() && beliefs[unknown.indexOf(target)][FLAG] == 1;
        }

        public SampledMatch draw(RandomGenerator random) {
            SampledMatch sample = match.copy();
            int[] left = counts.clone();
            // Those that have moved go first, so that a movable kind is left for each.
            for (boolean moved : new boolean[] {true, false}) {
                for (int i = 0; i < unknown.size(); i++) {
                    if (unknown.get(i).moved == moved) {
                        int kind = drawKind(beliefs[i], left, random);
                        left[kind]--;
                        requireNonNull(sample.waiter.at(unknown.get(i).cell)).kinds = 1 << kind;
                    }
                }
            }
            return sample;
        }

        /** By the beliefs, each lessened by the share of its kind that has been given out. */
        private int drawKind(float[] probabilities, int[] left, RandomGenerator random) {
            int drawn = 0;
            double total = 0;
            for (int kind = 0; kind < KINDS; kind++) {
                double odds = left[kind] > 0 ? (double) probabilities[kind] * left[kind] / counts[kind] : 0;
                total += odds;
                drawn = random.nextDouble() * total < odds ? kind : drawn;
            }
            return drawn;
        }
    }

    public SampledMatch copy() {
        return new SampledMatch(new PieceTracker(mover), new PieceTracker(waiter), weights, quietLimit);
    }

    /** The mover's. */
    public SeatView view() {
        return SeatView.of(mover, new Beliefs(mover, weights));
    }

    public List<String> legalMoves() {
        return UnrefereedMoves.of(mover);
    }

    public void play(String move) {
        int from = mover.rules.geometry.grid.from(move);
        int to = mover.rules.geometry.grid.to(move);
        TrackedPiece defender = waiter.at(to);
        Combat combat = null;
        if (defender != null) {
            int attacker = requireNonNull(mover.at(from)).kind();
            combat = new Combat(attacker, defender.kind(), mover.rules.fight(attacker, defender.kind()));
            flagFell = defender.kind() == FLAG;
        }
        PieceTracker next = waiter;
        waiter = mover;
        mover = next;
        mover.follow(from, to, combat);
        waiter.follow(from, to, combat);
    }

    /** Once it is over: 1, 0 or -1 for the side that would move next. */
    public OptionalInt payoff() {
        if (flagFell) {
            return OptionalInt.of(-1);
        }
        int moverGoesOn = legalMoves().isEmpty() ? 0 : 1;
        int waiterGoesOn = waiter.own.stream().anyMatch(waiter::canMove) ? 1 : 0;
        boolean isOver = moverGoesOn + waiterGoesOn < 2 || mover.quietPlies() >= quietLimit;
        return isOver ? OptionalInt.of(moverGoesOn - waiterGoesOn) : OptionalInt.empty();
    }
}
