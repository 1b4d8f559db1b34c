package io.turnwise.bots.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * What training and measuring have left for a game. The files are looked for on the class path, under {@value #FOLDER},
 * so the jar of a game from outside can bring its own. Ours are never given to a site's game that has the same id.
 */
public final class Trained {
    public static final String FOLDER = "io/turnwise/bots/trained/";

    private Trained() {}

    public static boolean exists(Game game, String extension) {
        return find(game, extension).isPresent();
    }

    /** Whether a game is one of ours, or a later version of the rules of one. */
    public static boolean isOurs(Game game) {
        Game first = game.rulesVersion() == 1 ? game : Games.find(game.id(), 1).orElse(game);
        return first.getClass().getName().startsWith("io.turnwise.games.");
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
        return find(game, extension).map(file -> {
            try (InputStream in = file.openStream()) {
                return in.readAllBytes();
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        });
    }

    private static Optional<URL> find(Game game, String extension) {
        String name = FOLDER + game.id() + extension;
        // In a jar that merges a site's game with ours, the files are the site's to choose.
        boolean takesOurs = isOurs(game) || root(game.getClass()).equals(root(Trained.class));
        return game.getClass()
                .getClassLoader()
                .resources(name)
                .filter(file -> takesOurs || !file.toString().equals(root(Trained.class) + name))
                .findFirst();
    }

    /** The jar or folder that holds a class, as the start of its resources' addresses. */
    private static String root(Class<?> type) {
        String name = type.getName().replace('.', '/') + ".class";
        return String.valueOf(type.getClassLoader().getResource(name)).replace(name, "");
    }
}
