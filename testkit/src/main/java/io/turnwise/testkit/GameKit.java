package io.turnwise.testkit;

import io.turnwise.rules.DrawRules;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Plays seeded random games and checks the laws of {@link Game}, {@link Position} and {@link HiddenGame} at every move.
 * It works under any test framework:
 *
 * <pre>{@code
 * @Test
 * void keepsTheLaws() {
 *     GameKit.check(new Breakthrough());
 * }
 * }</pre>
 *
 * <p>It cannot know your rules. Test those with positions and perft counts of your own.
 */
public final class GameKit {
    private GameKit() {}

    /**
     * Checks 20 games.
     *
     * @throws AssertionError naming the broken law, and the moves that lead to it
     */
    public static void check(Game game) {
        check(game, 20, 1);
    }

    /**
     * Checks so many games, and one more under each other value of an option. The same seed plays the same games.
     *
     * @throws AssertionError naming the broken law, and the moves that lead to it
     */
    public static void check(Game game, int games, long seed) {
        if (games < 1) {
            throw new IllegalArgumentException("games must be at least 1, not " + games);
        }
        DescriptionLaws.check(game);
        HintLaws.checkSymmetries(game);
        List<Game> variants = OptionLaws.variants(game);
        var random = new SplittableRandom(seed);
        int endless = 0;
        for (int i = 0; i < games; i++) {
            if (new RandomGame(game, random.split()).play().reason() == Result.Reason.MOVE_LIMIT) {
                endless++;
            }
        }
        Law.require(
                endless < games,
                "games must end, but all %d ran into the limit of %d moves: see drawRules()",
                games,
                DrawRules.MOVE_LIMIT);
        for (Game variant : variants) {
            DescriptionLaws.check(variant);
            new RandomGame(variant, random.split()).play();
        }
        try {
            Games.check(game);
        } catch (IllegalStateException refusal) {
            throw new AssertionError(refusal.getMessage(), refusal);
        }
    }
}
