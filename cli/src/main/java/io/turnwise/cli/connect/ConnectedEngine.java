package io.turnwise.cli.connect;

import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.Line;
import io.turnwise.training.engine.GtpEngine;
import io.turnwise.training.engine.ThinkingTime;
import io.turnwise.training.engine.UciEngine;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** One copy of an outside engine, whichever protocol it speaks. */
interface ConnectedEngine extends AutoCloseable {
    String name();

    /** Its game, with the default options. */
    Game game();

    /** Whether it plays its game under these options. */
    boolean plays(Game game);

    /** Its move, or none if it resigns. */
    Optional<String> move(Line line, long millis);

    default List<String> deadStones(Line line) {
        return List.of();
    }

    @Override
    void close();

    record Uci(UciEngine engine) implements ConnectedEngine {
        @Override
        public String name() {
            return engine.name();
        }

        @Override
        public Game game() {
            return Games.find("chess").orElseThrow();
        }

        @Override
        public boolean plays(Game game) {
            return engine.plays(game);
        }

        @Override
        public Optional<String> move(Line line, long millis) {
            return Optional.of(engine.bestMove(line, new ThinkingTime.PerMove(millis)));
        }

        @Override
        public void close() {
            engine.close();
        }
    }

    record Gtp(GtpEngine engine) implements ConnectedEngine {
        @Override
        public String name() {
            return engine.name();
        }

        @Override
        public Game game() {
            return Games.find("go").orElseThrow();
        }

        @Override
        public boolean plays(Game game) {
            return engine.plays(game);
        }

        @Override
        public Optional<String> move(Line line, long millis) {
            return engine.bestMove(line, OptionalLong.of(millis));
        }

        @Override
        public List<String> deadStones(Line line) {
            return engine.deadStones(line);
        }

        @Override
        public void close() {
            engine.close();
        }
    }
}
