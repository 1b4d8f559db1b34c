package io.turnwise.rules;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The games on the class path. */
public final class Games {
    private static final List<Game> EVERY_VERSION =
            withoutReplaced(ServiceLoader.load(Game.class, Game.class.getClassLoader()).stream()
                    .map(ServiceLoader.Provider::get)
                    .sorted(Comparator.comparing(Game::id).thenComparingInt(Game::rulesVersion))
                    .toList());
    private static final Map<String, Game> NEWEST = EVERY_VERSION.stream()
            .collect(Collectors.toMap(Game::id, game -> game, (older, newer) -> newer, TreeMap::new));

    private Games() {}

    /** A site's own game keeps its id, and so its stored matches, when a later release brings one of the same name. */
    private static List<Game> withoutReplaced(List<Game> games) {
        Set<String> outside =
                games.stream().filter(game -> !isOurs(game)).map(Games::key).collect(Collectors.toSet());
        return games.stream()
                .filter(game -> !(isOurs(game) && outside.contains(key(game))))
                .toList();
    }

    private static boolean isOurs(Game game) {
        return game.getClass().getName().startsWith("io.turnwise.games.");
    }

    private static String key(Game game) {
        return game.id() + "/" + game.rulesVersion();
    }

    /** The newest version of every game, by id. */
    public static List<Game> all() {
        return List.copyOf(NEWEST.values());
    }

    /** The newest version of a game. */
    public static Optional<Game> find(String id) {
        return Optional.ofNullable(NEWEST.get(id));
    }

    public static Optional<Game> find(String id, int rulesVersion) {
        Game newest = NEWEST.get(id);
        if (newest != null && newest.rulesVersion() == rulesVersion) {
            return Optional.of(newest);
        }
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
            if (!seen.add(key(game))) {
                throw new IllegalStateException("two games are version " + game.rulesVersion() + " of " + game.id());
            }
            if (!isOurs(game)) {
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
