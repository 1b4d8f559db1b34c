package io.turnwise.bots;

import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Knowledge;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * The opponent and the analyst for every game. All methods are thread-safe, and none keeps anything that would change
 * a later answer.
 */
public final class Bots {
    /** Of equally fit bots, the first plays. */
    private static final List<Bot> BOTS = Stream.concat(
                    providers(HiddenBot.class).map(HiddenBotAdapter::new), providers(Bot.class))
            .toList();

    private static final int WARM_UP_MILLIS = 100;

    private Bots() {}

    /**
     * A legal move for the seat that is to move, by the deadline. If the search fails, the move that was held before
     * it is returned with the {@link Choice#failure()}.
     *
     * @param level from 1 to 10, fractions included; below 10 the work is fixed, so that the same seed and knowledge
     *     give the same move unless the deadline cuts in
     * @throws IllegalArgumentException if there is no such level, or no move to make
     */
    public static Choice choose(Knowledge knowledge, double level, long seed, Deadline deadline) {
        if (!(level >= Bot.LOWEST_LEVEL && level <= Bot.HIGHEST_LEVEL)) {
            throw new IllegalArgumentException("a level is from 1 to 10, not " + level);
        }
        List<String> legal = legalMoves(knowledge);
        String held = legal.get(new SplittableRandom(seed).nextInt(legal.size()));
        if (legal.size() == 1) {
            return new Choice(held, 0, 0);
        }
        try {
            Choice choice = fittest(knowledge.game()).choose(knowledge, level, seed, deadline);
            if (!legal.contains(choice.move())) {
                throw new IllegalStateException("the search chose an illegal move");
            }
            return choice;
        } catch (RuntimeException | Error failure) {
            return new Choice(held, 0, 0, failure);
        }
    }

    /**
     * Up to {@code lines} moves of the seat that is to move, best first, and at least one.
     *
     * @throws IllegalArgumentException if no line is asked for, or there is no move to make
     */
    public static List<Appraisal> analyse(Knowledge knowledge, int lines, long seed, Deadline deadline) {
        if (lines < 1) {
            throw new IllegalArgumentException("an analysis needs at least one line, not " + lines);
        }
        int wanted = Math.min(lines, legalMoves(knowledge).size());
        return fittest(knowledge.game()).analyse(knowledge, wanted, seed, deadline);
    }

    /** A sound set-up, which varies with the seed. */
    public static String setUp(HiddenGame game, Seat seat, long seed) {
        return fittest(game).setUp(game, seat, seed);
    }

    /**
     * Our estimate of the dead stones, as whole chains, sorted as ASCII.
     *
     * @throws IllegalArgumentException if the game is not one that is counted
     */
    public static List<String> deadStones(Line line, long seed, Deadline deadline) {
        return line.count(fittest(line.game()).deadStones(line, seed, deadline)).dead();
    }

    /** The measured Elo ratings of levels 1 to 10, or none if they have not been measured for this game. */
    public static List<Integer> ratings(Game game) {
        return findFittest(game).map(bot -> bot.ratings(game)).orElse(List.of());
    }

    /** Loads what the bots read and runs each game's search briefly, so that a snapshot taken afterwards starts hot. */
    public static void warmUp() {
        for (Game game : Games.all()) {
            findFittest(game).ifPresent(bot -> warmUp(bot, game));
        }
    }

    private static void warmUp(Bot bot, Game game) {
        bot.warmUp(game);
        Line line = Line.start(game);
        while (line.phase() == View.Phase.SETUP) {
            line = line.play(bot.setUp((HiddenGame) game, line.toMove().get(0), 0));
        }
        choose(line.knowledge(line.toMove().get(0)), Bot.HIGHEST_LEVEL, 0, Deadline.inMillis(WARM_UP_MILLIS));
    }

    private static List<String> legalMoves(Knowledge knowledge) {
        if (knowledge instanceof Line && knowledge.game() instanceof HiddenGame) {
            throw new IllegalArgumentException("a bot may see only one seat's knowledge of a hidden game");
        }
        List<String> legal = knowledge.legalMoves();
        if (legal.isEmpty()) {
            throw new IllegalArgumentException("there is no move to make");
        }
        return legal;
    }

    private static Bot fittest(Game game) {
        return findFittest(game).orElseThrow(() -> new IllegalStateException("no bot plays " + game.id()));
    }

    private static Optional<Bot> findFittest(Game game) {
        return BOTS.stream()
                .filter(bot -> bot.fitness(game) >= 0)
                .max(Comparator.comparingInt(bot -> bot.fitness(game)));
    }

    private static <T> Stream<T> providers(Class<T> service) {
        return ServiceLoader.load(service, service.getClassLoader()).stream().map(ServiceLoader.Provider::get);
    }
}
