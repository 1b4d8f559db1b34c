package io.turnwise.bots.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.turnwise.rules.Game;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * What training and measuring have left for a game. The files are looked for on the class path, under {@value #FOLDER},
 * so the jar of a game from outside can bring its own.
 */
public final class Trained {
    public static final String FOLDER = "io/turnwise/bots/trained/";

    private Trained() {}

    public static boolean exists(Game game, String extension) {
        return game.getClass().getClassLoader().getResource(FOLDER + game.id() + extension) != null;
    }

    /** The ratings of the game's levels, from the numbers in {@code GAME.ratings}; none if there is no such file. */
    public static List<Integer> ratings(Game game) {
        return read(game, ".ratings").stream()
                .flatMap(bytes -> Arrays.stream(new String(bytes, UTF_8).strip().split("\\s+", -1)))
                .map(Integer::valueOf)
                .toList();
    }

    /** The contents of the game's file with this extension. */
    public static Optional<byte[]> read(Game game, String extension) {
        try (InputStream in = game.getClass().getClassLoader().getResourceAsStream(FOLDER + game.id() + extension)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
