package io.turnwise.bots;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.bots.alphabeta.AlphaBetaBot;
import io.turnwise.bots.common.Trained;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A site's own game that has the id of one of ours. */
class ReplacedGameTest {
    @TempDir
    Path jar;

    /** Jungle's rules under the id of chess, loaded from the site's jar, which comes after ours on the class path. */
    private static Game ownChess(ClassLoader site) {
        Game rules = Fixtures.game("jungle");
        return (Game) Proxy.newProxyInstance(
                site,
                new Class<?>[] {Game.class},
                (self, method, arguments) -> method.getName().equals("id") ? "chess" : method.invoke(rules, arguments));
    }

    private URLClassLoader site() throws IOException {
        return new URLClassLoader(new URL[] {jar.toUri().toURL()}, Game.class.getClassLoader());
    }

    @Test
    void isPlayedByUctAndHasNoRatings() throws IOException {
        try (URLClassLoader site = site()) {
            Game game = ownChess(site);

            assertThat(new AlphaBetaBot().fitness(game)).isNegative();
            assertThat(Bots.ratings(game)).isEmpty();
            assertThat(Bots.choose(Line.start(game), 1, 1, Fixtures.distant()).failure())
                    .isNull();
        }
    }

    @Test
    void getsItsOwnFiles() throws IOException {
        Path folder = Files.createDirectories(jar.resolve(Trained.FOLDER));
        Files.writeString(folder.resolve("chess.ratings"), "1 2 3");
        Files.write(
                folder.resolve("chess.weights"),
                Trained.read(Fixtures.game("jungle"), ".weights").orElseThrow());
        try (URLClassLoader site = site()) {
            Game game = ownChess(site);

            assertThat(Bots.ratings(game)).containsExactly(1, 2, 3);
            assertThat(new AlphaBetaBot()
                            .choose(Line.start(game), 1, 1, Fixtures.distant())
                            .move())
                    .isIn(Line.start(game).legalMoves());
        }
    }

    @Test
    void aLaterVersionOfOurRulesKeepsOurFiles() {
        assertThat(Trained.exists(Fixtures.nextVersion(Fixtures.game("spock")), ".weights"))
                .isTrue();
    }
}
