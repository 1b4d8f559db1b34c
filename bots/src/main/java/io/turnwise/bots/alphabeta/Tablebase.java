package io.turnwise.bots.alphabeta;

import io.turnwise.rules.Game;
import io.turnwise.rules.Position;
import java.util.Optional;
import java.util.ServiceLoader;

/** Exact values of a game's positions with few pieces. Implementations are thread-safe. */
public interface Tablebase {
    /** Knows nothing. */
    Tablebase NONE = new Tablebase() {
        @Override
        public int maxPieces() {
            return -1;
        }

        @Override
        public int probe(Position position) {
            return Score.NONE;
        }
    };

    /** The tables of a game, or {@link #NONE}. */
    static Tablebase of(Game game) {
        return ServiceLoader.load(Source.class, Source.class.getClassLoader()).stream()
                .flatMap(source -> source.get().tablebase(game).stream())
                .findFirst()
                .orElse(NONE);
    }

    /** Knows the tables of some games. Sources are found by {@link ServiceLoader}. */
    interface Source {
        Optional<Tablebase> tablebase(Game game);
    }

    /** The most pieces that a known position has. */
    int maxPieces();

    /**
     * The {@link Score} of an unfinished position without history, or {@link Score#NONE}. It never waits for a file.
     */
    int probe(Position position);

    /** Starts to read the tables, unless that has been done, and waits at most this long for them. */
    default void load(long timeoutNanos) {}
}
