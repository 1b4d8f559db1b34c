package io.turnwise.cli.train;

import io.turnwise.rules.Game;
import java.io.IOException;

/** A way to learn a game. Methods are found by {@link java.util.ServiceLoader}. */
public interface Method {
    /** What {@code --method} calls it. Without that option, the first by name that suits the game is used. */
    String name();

    boolean suits(Game game);

    /** Learns, going on from what an earlier run left in the directory. */
    void train(Training training) throws IOException;
}
