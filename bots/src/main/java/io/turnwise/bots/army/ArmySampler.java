package io.turnwise.bots.army;

import static io.turnwise.bots.army.ArmyRules.FLAG;
import static io.turnwise.bots.army.ArmyRules.KINDS;
import static java.util.Objects.requireNonNull;

import io.turnwise.rules.Board;
import io.turnwise.rules.Grid;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Turn;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Guesses the enemy's kinds for an observer who is to move, in a Stratego match that began with whole armies. Each
 * guess comes from the last by exchanging kinds under the Metropolis rule, so it is as likely as the beliefs make it.
 */
public final class ArmySampler {
    private static final int EXCHANGES_PER_PIECE = 25;

    private final PieceTracker ours;

    /** What the enemy has witnessed. Its own hidden kinds are left open. */
    private final PieceTracker theirs;

    private final Weights weights;
    private final int quietLimit;
    private final Beliefs beliefs;

    // The unknown enemies, and the kind that each has in the present guess.
    private final int[] cells;
    private final int[] kinds;

    public ArmySampler(Observation observation) {
        weights = Weights.shipped(observation.game());
        quietLimit = observation.game().drawRules().quietLimit();
        Board start = observation.boards().get(0);
        List<Board.Piece> hidden = start.pieces().stream()
                .map(piece -> new Board.Piece(piece.cell(), piece.seat(), Board.UNKNOWN))
                .toList();
        ours = follow(observation, observation.seat(), start);
        theirs = follow(observation, observation.seat().other(), new Board(hidden, null));
        beliefs = new Beliefs(ours, weights);

        // The movable kinds come first, so that the pieces that have moved get those.
        cells = ours.unknown().stream()
                .sorted(Comparator.comparing(piece -> !piece.moved))
                .mapToInt(piece -> piece.cell)
                .toArray();
        int[] counts = ours.unknownCounts();
        kinds = IntStream.range(0, KINDS)
                .flatMap(kind -> IntStream.range(0, counts[kind]).map(copy -> kind))
                .toArray();
    }

    private static PieceTracker follow(Observation observation, Seat seat, Board start) {
        var tracker = new PieceTracker(ArmyRules.of(observation.game()), seat, start);
        Grid grid = tracker.rules.geometry.grid;
        for (Turn turn : observation.boardTurns()) {
            String move = requireNonNull(turn.move());
            tracker.follow(grid.from(move), grid.to(move), turn.combat());
        }
        return tracker;
    }

    /** The observer's. */
    public SeatView view() {
        return SeatView.of(ours, beliefs);
    }

    public boolean surelyTakesFlag(String move) {
        int to = ours.rules.geometry.grid.to(move);
        return ours.at(to) != null && beliefs.at(to)[FLAG] == 1;
    }

    public SampledMatch draw(RandomGenerator random) {
        for (int i = 0; i < EXCHANGES_PER_PIECE * cells.length; i++) {
            int one = random.nextInt(cells.length);
            int other = random.nextInt(cells.length);
            double before = probability(one, kinds[one]) * probability(other, kinds[other]);
            if (random.nextDouble() * before < probability(one, kinds[other]) * probability(other, kinds[one])) {
                int kind = kinds[one];
                kinds[one] = kinds[other];
                kinds[other] = kind;
            }
        }
        var enemy = new PieceTracker(theirs);
        for (int i = 0; i < cells.length; i++) {
            requireNonNull(enemy.at(cells[i])).kinds = 1 << kinds[i];
        }
        return new SampledMatch(new PieceTracker(ours), enemy, weights, quietLimit);
    }

    private double probability(int piece, int kind) {
        return beliefs.at(cells[piece])[kind];
    }
}
