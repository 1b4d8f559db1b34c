package io.turnwise.training.arena;

import com.google.auto.service.AutoService;
import io.turnwise.bots.Bot;
import io.turnwise.bots.Bots;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.bots.alphabeta.AlphaBetaEngine;
import io.turnwise.bots.alphabeta.Tablebase;
import io.turnwise.bots.common.Engine;
import io.turnwise.bots.common.Levels;
import io.turnwise.bots.common.Limits;
import io.turnwise.bots.ismcts.IsmctsBot;
import io.turnwise.bots.mcts.Uct;
import io.turnwise.bots.nnue.Features;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Knowledge;
import io.turnwise.rules.Line;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** The players that every game has. */
@AutoService(PlayerKind.class)
public final class StandardPlayers implements PlayerKind {
    @Override
    public Optional<Player> create(Game game, Entrant entrant) {
        String name = entrant.name();
        int millis = entrant.millis();
        String[] parts = name.split(":", 2);
        String argument = parts.length == 2 ? parts[1].strip() : "";
        boolean open = !(game instanceof HiddenGame);
        return Optional.ofNullable(
                switch (parts.length == 2 ? parts[0] + ":" : name) {
                    case "random" -> StandardPlayers::randomMove;
                    case "level:" -> new LevelPlayer(level(argument), millis);
                    case "uct" -> open ? of(new Uct(), millis) : ismcts(millis);
                    case "material" -> open ? searching(game, material(game), millis) : null;
                    case "weights:" -> open ? searching(game, weights(game, Path.of(argument)), millis) : null;
                    case "nodes:" -> open ? fixedNodes(game, argument) : null;
                    case "exec:" -> new ExecPlayer(argument, millis);
                    case "uci:" -> UciPlayer.start(game, argument, millis);
                    case "gtp:" -> GtpPlayer.start(game, argument, entrant);
                    default -> null;
                });
    }

    private static String randomMove(Knowledge knowledge, long seed) {
        List<String> legal = knowledge.legalMoves();
        return legal.get(new SplittableRandom(seed).nextInt(legal.size()));
    }

    private static double level(String text) {
        double level = text.matches("\\d+(\\.\\d+)?") ? Double.parseDouble(text) : 0;
        if (level < Bot.LOWEST_LEVEL || level > Bot.HIGHEST_LEVEL) {
            throw new IllegalArgumentException("a level is from 1 to 10, not '" + text + "'");
        }
        return level;
    }

    private static Network material(Game game) {
        return Network.trained(game)
                .map(Network::materialOnly)
                .orElseGet(() -> Network.countingPieces(new Features(game)));
    }

    private static Network weights(Game game, Path file) {
        try {
            return Network.fromBytes(game, Files.readAllBytes(file));
        } catch (IOException unreadable) {
            throw new UncheckedIOException("cannot read the weights in " + file, unreadable);
        }
    }

    private static Player searching(Game game, Network network, int millis) {
        return of(new AlphaBetaEngine(game, network, Tablebase.of(game)), millis);
    }

    /** Level 10's search with its work fixed, so that a match repeats whatever else the machine is doing. */
    private static Player fixedNodes(Game game, String text) {
        if (!text.matches("[1-9]\\d{0,11}")) {
            throw new IllegalArgumentException("nodes: needs a whole number above 0, not '" + text + "'");
        }
        Engine engine = Network.trained(game)
                .<Engine>map(network -> new AlphaBetaEngine(game, network, Tablebase.NONE))
                .orElseGet(Uct::new);
        return (knowledge, seed) -> engine.search((Line) knowledge, Limits.ofNodes(Long.parseLong(text), 0, seed))
                .bestMove();
    }

    private static Player of(Engine engine, int millis) {
        return (knowledge, seed) -> {
            Line line = (Line) knowledge;
            Limits limits = Levels.limits(
                    Bot.HIGHEST_LEVEL,
                    line.ply(),
                    seed,
                    Deadline.inMillis(millis).nanoTime());
            return engine.search(line, limits).bestMove();
        };
    }

    private static Player ismcts(int millis) {
        return (knowledge, seed) -> new IsmctsBot()
                .choose((Observation) knowledge, Bot.HIGHEST_LEVEL, seed, Deadline.inMillis(millis))
                .move();
    }

    /** The bot that the service plays. A failure that the service would cover up would spoil a measurement. */
    private record LevelPlayer(double level, int millis) implements Player {
        @Override
        public String move(Knowledge knowledge, long seed) {
            Choice choice = Bots.choose(knowledge, level, seed, Deadline.inMillis(millis));
            if (choice.failure() != null) {
                throw new IllegalStateException("the search failed: " + choice.failure(), choice.failure());
            }
            return choice.move();
        }

        @Override
        public List<String> deadStones(Line line, long seed) {
            return Bots.deadStones(line, seed, Deadline.inMillis(millis));
        }

        @Override
        public String setUp(HiddenGame game, Seat seat, long seed) {
            return Bots.setUp(game, seat, seed);
        }
    }
}
