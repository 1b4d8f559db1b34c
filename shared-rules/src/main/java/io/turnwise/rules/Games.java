package io.turnwise.rules;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The games on the class path. */
public final class Games {
    private static final List<Game> EVERY_VERSION = ServiceLoader.load(Game.class, Game.class.getClassLoader()).stream()
            .map(ServiceLoader.Provider::get)
            .sorted(Comparator.comparing(Game::id).thenComparingInt(Game::rulesVersion))
            .toList();
    private static final Map<String, Game> NEWEST = EVERY_VERSION.stream()
            .collect(Collectors.toMap(Game::id, game -> game, (older, newer) -> newer, TreeMap::new));

    private Games() {}

    /** The newest version of every game, by id. */
    public static List<Game> all() {
        return List.copyOf(NEWEST.values());
    }

    /** The newest version of a game. */
    public static Optional<Game> find(String id) {
        return Optional.ofNullable(NEWEST.get(id));
    }

    public static Optional<Game> find(String id, int rulesVersion) {
        return EVERY_VERSION.stream()
                .filter(game -> game.id().equals(id) && game.rulesVersion() == rulesVersion)
                .findFirst();
    }

    /**
     * Tries the basic laws on every game from another jar, so that a broken one is refused at start-up. Our own are held
     * to the whole test kit when they are built, and cost nothing here.
     *
     * @throws IllegalStateException naming the game and the law
     */
    public static void checkInstalled() {
        var seen = new HashSet<String>();
        for (Game game : EVERY_VERSION) {
            if (!seen.add(game.id() + "/" + game.rulesVersion())) {
                throw new IllegalStateException("two games are version " + game.rulesVersion() + " of " + game.id());
            }
            if (!game.getClass().getName().startsWith("io.turnwise.games.")) {
                check(game);
            }
        }
    }

    /**
     * Tries the basic laws on the opening of one random game, in milliseconds.
     *
     * @throws IllegalStateException naming the game and the law
     */
    public static void check(Game game) {
        QuickCheck.run(game);
    }
}
