package io.turnwise.training.arena;

import io.turnwise.games.go.Go;
import io.turnwise.rules.Game;
import io.turnwise.rules.Knowledge;
import io.turnwise.rules.Line;
import io.turnwise.training.engine.GtpEngine;
import java.util.List;
import java.util.OptionalLong;

/**
 * An outside Go engine, named by its command.
 *
 * @param millis none unless a time was named, since a clock changes the level of some engines, as of GNU Go
 */
record GtpPlayer(GtpEngine engine, OptionalLong millis) implements Player {
    static GtpPlayer start(Game game, String command, Entrant entrant) {
        if (command.isEmpty()) {
            throw new IllegalArgumentException("gtp: needs a command");
        }
        if (!(game instanceof Go)) {
            throw new IllegalArgumentException("a GTP engine plays go, not " + game.id());
        }
        if (entrant.timed() && entrant.millis() % 1000 != 0) {
            throw new IllegalArgumentException("a GTP engine takes whole seconds, not " + entrant.millis() + " ms");
        }
        return new GtpPlayer(
                new GtpEngine(command), entrant.timed() ? OptionalLong.of(entrant.millis()) : OptionalLong.empty());
    }

    @Override
    public void beginGame(long seed) {
        engine.reseed(seed);
    }

    @Override
    public String move(Knowledge knowledge, long seed) {
        return engine.bestMove((Line) knowledge, millis).orElse(RESIGN);
    }

    @Override
    public List<String> deadStones(Line line, long seed) {
        return engine.deadStones(line);
    }

    @Override
    public void close() {
        engine.close();
    }
}
