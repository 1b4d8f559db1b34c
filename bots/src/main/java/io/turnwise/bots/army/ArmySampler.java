package io.turnwise.bots.army;

import static io.turnwise.bots.army.ArmyRules.FLAG;
import static io.turnwise.bots.army.ArmyRules.KINDS;
import static java.util.Objects.requireNonNull;

import io.turnwise.rules.Board;
import io.turnwise.rules.Observation;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Guesses the enemy's kinds for an observer who is to move, in a Stratego match that began with whole armies. Each
 * guess comes from the last by exchanging kinds under the Metropolis rule, so it is as likely as the beliefs make it.
 */
public final class ArmySampler {
    private static final int EXCHANGES_PER_PIECE = 25;

    private final Observation observation;
    private final PieceTracker ours;
    private final Weights weights;
    private final int quietLimit;
    private final Beliefs beliefs;

    // The unknown enemies, and the kind that each has in the present guess.
    private final int[] cells;
    private final int[] kinds;

    private @Nullable PieceTracker theirs;

    public ArmySampler(Observation observation) {
        weights = Weights.shipped(observation.game());
        quietLimit = observation.game().drawRules().quietLimit();
        this.observation = observation;
        ours = ArmyPlayer.after(observation, weights).tracker();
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
        var enemy = new PieceTracker(theirs());
        for (int i = 0; i < cells.length; i++) {
            requireNonNull(enemy.at(cells[i])).kinds = 1 << kinds[i];
        }
        return new SampledMatch(new PieceTracker(ours), enemy, weights, quietLimit);
    }

    /** What the enemy has witnessed, with its own hidden kinds left open. A move that has no rival never needs it. */
    private PieceTracker theirs() {
        if (theirs == null) {
            List<Board.Piece> hidden = observation.boards().get(0).pieces().stream()
                    .map(piece -> new Board.Piece(piece.cell(), piece.seat(), Board.UNKNOWN))
                    .toList();
            var enemy = new ArmyPlayer(
                    observation.game(), weights, observation.seat().other(), new Board(hidden, null));
            observation.boardTurns().forEach(enemy::witness);
            theirs = enemy.tracker();
        }
        return theirs;
    }

    private double probability(int piece, int kind) {
        return beliefs.at(cells[piece])[kind];
    }
}
