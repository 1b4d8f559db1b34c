package io.turnwise.training.rnad;

import io.turnwise.bots.barrage.Decision;
import io.turnwise.games.stratego.StrategoGame;
import io.turnwise.games.stratego.Variant;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import java.util.List;
import java.util.random.RandomGenerator;

/** A {@link HiddenGame} as an {@link Environment}. Set-ups are not learnt. */
public interface GameEnvironment extends Environment {
    /** Those in which a game can be learnt, the best first. Their files differ in size. */
    static List<GameEnvironment> of(HiddenGame game) {
        return game instanceof StrategoGame stratego && stratego.variant() == Variant.BARRAGE
                ? List.of(new BarrageEnvironment(game), new BoardEnvironment(game))
                : List.of(new BoardEnvironment(game));
    }

    Hyperparameters hyperparameters();

    String setUp(Seat seat, RandomGenerator random);

    /** The decision that the observer faces, with its moves in the order of the legal ones. */
    Decision decision(Observation observation);
}
