package io.turnwise.games;

import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.testkit.GameKit;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class EveryGameTest {
    /** A few games each keep this quick. Run more with {@code -Dkit.games=200}. */
    private static final int GAMES = Integer.getInteger("kit.games", 4);

    @TestFactory
    Stream<DynamicTest> passesTheTestKit() {
        return DynamicTest.stream(Games.all().stream(), Game::id, game -> GameKit.check(game, games(game), 1));
    }

    /** One game of Ko Shogi has as many legal moves in it as hundreds of any other. */
    private static int games(Game game) {
        return game.id().equals("ko-shogi") ? (GAMES + 3) / 4 : GAMES;
    }
}
