package io.turnwise.games.turnover;

import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Turn;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Guesses what the fog hides by playing the game again from its start, with a random enemy move at each turn that
 * explains what the seat saw next. Where no move does, the {@link Guess} is corrected and play goes on. So the enemy
 * keeps about the right rings, pieces stay near where they were last seen, and none is further on than time allows.
 */
final class FogSampler implements HiddenGame.Sampler {
    private final Seat firstMover;
    private final List<Turn> turns;
    private final List<Sight> sights;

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
    }

    @Override
    public HiddenPosition sample(RandomGenerator random) {
        var guess = new Guess(firstMover, sights.get(0), random);
        for (int ply = 0; ply < turns.size(); ply++) {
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
