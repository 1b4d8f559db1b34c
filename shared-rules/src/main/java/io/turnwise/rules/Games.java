package io.turnwise.rules;

import java.util.Comparator;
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
}
