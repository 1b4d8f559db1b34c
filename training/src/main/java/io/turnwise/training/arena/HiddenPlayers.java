package io.turnwise.training.arena;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.auto.service.AutoService;
import io.turnwise.bots.Bots;
import io.turnwise.bots.Deadline;
import io.turnwise.bots.army.ArmyBot;
import io.turnwise.bots.army.ArmyPlayer;
import io.turnwise.bots.army.Weights;
import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Knowledge;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import io.turnwise.training.rnad.GamePolicy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * The arena's players for what {@code train} leaves of a hidden game: {@code rnad:FILE} is a policy alone, {@code
 * guided:FILE} is level 10 with that policy as its prior, and {@code army:FILE} is level 10 with other weights.
 */
@AutoService(PlayerKind.class)
public final class HiddenPlayers implements PlayerKind {
    /** In average pieces, what a move gains by being e times as likely. */
    private static final double PRIOR_WEIGHT = 0.03;

    @Override
    public Optional<Player> create(Game game, Entrant entrant) {
        int millis = entrant.millis();
        String[] parts = entrant.name().split(":", 2);
        if (parts.length < 2 || !(game instanceof HiddenGame hidden)) {
            return Optional.empty();
        }
        String file = parts[1].strip();
        return Optional.ofNullable(
                switch (parts[0]) {
                    case "rnad" -> alone(GamePolicy.fromBytes(hidden, read(file)));
                    case "guided" -> ArmyBot.plays(game) ? guided(hidden, read(file), millis) : null;
                    case "army" ->
                        ArmyBot.plays(game) ? tuned(Weights.parse(new String(read(file), UTF_8)), millis) : null;
                    default -> null;
                });
    }

    private static Player alone(GamePolicy policy) {
        return new Player() {
            @Override
            public String move(Knowledge knowledge, long seed) {
                return policy.choose((Observation) knowledge, new SplittableRandom(seed));
            }

            @Override
            public String setUp(HiddenGame game, Seat seat, long seed) {
                return policy.environment().setUp(seat, new SplittableRandom(seed));
            }
        };
    }

    private static Player guided(HiddenGame game, byte[] bytes, int millis) {
        GamePolicy policy = GamePolicy.fromBytes(game, bytes);
        return (ArmyBotPlayer) (knowledge, seed) -> {
            Deadline deadline = Deadline.inMillis(millis);
            var observation = (Observation) knowledge;
            List<String> legal = observation.legalMoves();
            double[] probabilities = policy.probabilities(observation);
            return ArmyPlayer.after(observation, Weights.shipped(game))
                    .choose(legal, move -> PRIOR_WEIGHT * Math.log(probabilities[legal.indexOf(move)]), seed, deadline)
                    .move();
        };
    }

    private static Player tuned(Weights weights, int millis) {
        return (ArmyBotPlayer) (knowledge, seed) -> {
            Deadline deadline = Deadline.inMillis(millis);
            return ArmyPlayer.after((Observation) knowledge, weights)
                    .choose(knowledge.legalMoves(), 10, seed, deadline)
                    .move();
        };
    }

    private static byte[] read(String file) {
        try {
            return Files.readAllBytes(Path.of(file));
        } catch (IOException unreadable) {
            throw new UncheckedIOException("cannot read " + file, unreadable);
        }
    }

    /** A player that sets up as the shipped bot does. */
    @FunctionalInterface
    private interface ArmyBotPlayer extends Player {
        @Override
        default String setUp(HiddenGame game, Seat seat, long seed) {
            return Bots.setUp(game, seat, seed);
        }
    }
}
