package io.turnwise.games.turnover;

import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Turn;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Guesses what the fog hides by playing the game again from its start, with a random enemy move at each turn that
 * explains what the seat saw next. Where no move does, the {@link Guess} is corrected and play goes on. So the enemy
 * keeps about the right rings, pieces stay near where they were last seen, and none is further on than time allows.
 *
 * <p>So that a sample costs no more in a long game, only the latest plies are played again for each. The earlier ones
 * are followed once, by corrections alone.
 */
final class FogSampler implements HiddenGame.Sampler {
    private static final int REPLAYED_PLIES = 256;

    private final Seat firstMover;
    private final List<Turn> turns;
    private final List<Sight> sights;
    private final int firstReplayed;

    /** The guess at the first replayed ply, unless that is the start. */
    private final @Nullable Guess earlier;

    FogSampler(Observation observation) {
        if (observation.view().result() != null) {
            throw new IllegalArgumentException("the game is over, so nothing is left to guess");
        }
        turns = observation.boardTurns();
        sights = observation.boards().stream()
                .map(board -> new Sight(observation.seat(), board))
                .toList();
        firstMover = turns.isEmpty()
                ? observation.view().toMove().get(0)
                : turns.get(0).seat();
        firstReplayed = Math.max(0, turns.size() - REPLAYED_PLIES);
        earlier = firstReplayed == 0 ? null : followEarlierPlies();
    }

    private Guess followEarlierPlies() {
        var guess = new Guess(firstMover, sights.get(0), new SplittableRandom(0));
        for (int ply = 0; ply < firstReplayed; ply++) {
            String move = turns.get(ply).move();
            if (move == null) {
                guess.skipEnemy(sights.get(ply + 1));
            } else {
                guess.playOwn(move, sights.get(ply + 1));
            }
        }
        return guess;
    }

    @Override
    public HiddenPosition sample(RandomGenerator random) {
        Guess guess = earlier == null ? new Guess(firstMover, sights.get(0), random) : new Guess(earlier, random);
        for (int ply = firstReplayed; ply < turns.size(); ply++) {
            String move = turns.get(ply).move();
            if (move == null) {
                guess.playEnemy(sights.get(ply + 1));
            } else {
                guess.playOwn(move, sights.get(ply + 1));
            }
        }
        return guess.unfinished(sights.get(turns.size()));
    }
}
