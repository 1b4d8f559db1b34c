package io.turnwise.training.bench;

import io.turnwise.bots.Bot;
import io.turnwise.rules.Game;
import io.turnwise.training.arena.Arena;
import io.turnwise.training.arena.Entrant;
import io.turnwise.training.arena.MatchScore;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Rates each level by a match against the one below.
 *
 * @param games how many each match has
 * @param top what plays as the top level, which has no fixed work of its own
 */
public record LevelRatings(Game game, int games, Entrant top, int threads) {
    private static final int LOWEST_RATING = 400;

    /** The ratings from level 1 up to {@code highest}. The observer is told of each match as it ends. */
    public List<Long> measure(int highest, BiConsumer<Arena, MatchScore> observer) {
        double rating = LOWEST_RATING;
        var ratings = new ArrayList<>(List.of(Math.round(rating)));
        for (int level = Bot.LOWEST_LEVEL + 1; level <= Math.min(highest, Bot.HIGHEST_LEVEL); level++) {
            var arena = new Arena(game, entrant(level), entrant(level - 1), Arena.usualOpeningPlies(game), level);
            MatchScore score = arena.play(games, threads, played -> {});
            observer.accept(arena, score);
            rating += score.elo();
            ratings.add(Math.round(rating));
        }
        return ratings;
    }

    private Entrant entrant(int level) {
        return level == Bot.HIGHEST_LEVEL ? top : Entrant.parse("level:" + level);
    }
}
