package io.turnwise.training;

import io.turnwise.rules.Game;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;

/** A way to learn a game. Trainers are found by {@link java.util.ServiceLoader}. */
public interface Trainer {
    /** The trainers that can learn a game, by name. */
    static List<Trainer> suitedTo(Game game) {
        return ServiceLoader.load(Trainer.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(trainer -> trainer.suits(game))
                .sorted(Comparator.comparing(Trainer::name))
                .toList();
    }

    /** What {@code --method} calls it. Without that option, the first by name that suits the game is used. */
    String name();

    boolean suits(Game game);

    /** Learns, going on from what an earlier run left in the directory. */
    TrainingResult train(TrainingRun training) throws IOException;
}
