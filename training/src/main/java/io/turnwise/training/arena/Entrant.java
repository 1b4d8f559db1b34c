package io.turnwise.training.arena;

import io.turnwise.rules.Game;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A bot as the command line names it, such as {@code level:10@100}.
 *
 * @param millis its time for a move
 * @param timed whether that time was named, as opposed to being the default
 */
public record Entrant(String name, int millis, boolean timed) {
    static final int DEFAULT_MILLIS = 1000;

    private static final Pattern TIMED = Pattern.compile("(.+)@(\\d{1,7})", Pattern.DOTALL);

    public Entrant {
        if (millis < 1) {
            throw new IllegalArgumentException("a bot needs at least 1 ms a move, not " + millis);
        }
    }

    public static Entrant parse(String text) {
        Matcher timed = TIMED.matcher(text.strip());
        return timed.matches()
                ? new Entrant(timed.group(1), Integer.parseInt(timed.group(2)), true)
                : new Entrant(text.strip(), DEFAULT_MILLIS, false);
    }

    Player newPlayer(Game game) {
        for (PlayerKind kind : ServiceLoader.load(PlayerKind.class)) {
            Optional<Player> player = kind.create(game, this);
            if (player.isPresent()) {
                return player.get();
            }
        }
        throw new IllegalArgumentException("there is no bot '" + name + "' for " + game.id()
                + "; choose from random, level:N, nodes:N, uct, material, weights:FILE, exec:COMMAND,"
                + " uci:COMMAND and gtp:COMMAND");
    }

    @Override
    public String toString() {
        return timed ? name + "@" + millis : name;
    }
}
