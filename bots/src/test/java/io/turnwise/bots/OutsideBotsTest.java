package io.turnwise.bots;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Knowledge;
import io.turnwise.rules.Line;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Bots that another jar brings. {@link Bots} looks for them once, so each test has a class loader of its own. */
class OutsideBotsTest {
    @TempDir
    Path jar;

    /** Plays the last legal move, and reports its level and warm-ups as nodes and depth. */
    public static final class AnyGameBot implements Bot {
        private int warmUps;

        @Override
        public int fitness(Game game) {
            return Set.of("spock", "luzhanqi").contains(game.id()) ? 11 : -1;
        }

        @Override
        public Choice choose(Knowledge knowledge, double level, long seed, Deadline deadline) {
            return new Choice(Collections.max(knowledge.legalMoves()), (long) level, warmUps);
        }

        @Override
        public List<Appraisal> analyse(Knowledge knowledge, int lines, long seed, Deadline deadline) {
            return List.of(new Appraisal(Collections.max(knowledge.legalMoves()), 0.125, null, List.of()));
        }

        @Override
        public List<Integer> ratings(Game game) {
            return List.of(7);
        }

        @Override
        public void warmUp(Game game) {
            warmUps++;
        }
    }

    /** Likewise, with a set-up of its own. */
    public static final class HiddenGameBot implements HiddenBot {
        @Override
        public int fitness(HiddenGame game) {
            return game.id().equals("stratego-barrage") ? 11 : -1;
        }

        @Override
        public String setUp(HiddenGame game, Seat seat, long seed) {
            return "setup:FB8/10/10/MGNSSY4";
        }

        @Override
        public Choice choose(Observation observation, double level, long seed, Deadline deadline) {
            return new Choice(Collections.max(observation.legalMoves()), (long) level, 99);
        }

        @Override
        public List<Appraisal> analyse(Observation observation, int lines, long seed, Deadline deadline) {
            return List.of(new Appraisal(Collections.max(observation.legalMoves()), 0.25, null, List.of()));
        }

        @Override
        public List<Integer> ratings(HiddenGame game) {
            return List.of(8);
        }
    }

    /** Asks {@link Bots} all that it can tell of a game. */
    public static final class Client implements Function<String, Map<String, String>> {
        @Override
        public Map<String, String> apply(String id) {
            Game game = Games.find(id).orElseThrow();
            Line line = Line.start(game);
            while (line.phase() == View.Phase.SETUP) {
                line = line.play(Bots.setUp((HiddenGame) game, line.toMove().get(0), 1));
            }
            Knowledge knowledge = line.knowledge(Seat.FIRST);
            Choice choice = Bots.choose(knowledge, 4, 1, Fixtures.distant());
            Appraisal best = Bots.analyse(knowledge, 1, 1, Deadline.inMillis(1)).get(0);
            return Map.of(
                    "setups",
                    line.moves().toString(),
                    "answers",
                    choice.nodes() + " " + choice.depth() + " " + best.score() + " " + Bots.ratings(game));
        }
    }

    private URLClassLoader loader(Class<?> service, Class<?> provider) throws IOException {
        Path services = Files.createDirectories(jar.resolve("META-INF/services"));
        Files.writeString(services.resolve(service.getName()), provider.getName());
        URL[] path = {
            location(Game.class),
            location(Bots.class),
            location(provider),
            jar.toUri().toURL()
        };
        return new URLClassLoader(path, ClassLoader.getPlatformClassLoader());
    }

    private static URL location(Class<?> type) {
        return type.getProtectionDomain().getCodeSource().getLocation();
    }

    @SuppressWarnings("unchecked")
    private static Map<String, String> ask(ClassLoader loader, String id) throws ReflectiveOperationException {
        Object client =
                loader.loadClass(Client.class.getName()).getConstructor().newInstance();
        return ((Function<String, Map<String, String>>) client).apply(id);
    }

    @Test
    void aBotTakesOverTheOpenAndHiddenGamesThatItFitsAndNoOthers() throws Exception {
        try (URLClassLoader loader = loader(Bot.class, AnyGameBot.class)) {
            assertThat(ask(loader, "spock")).containsEntry("answers", "4 0 0.125 [7]");
            assertThat(ask(loader, "luzhanqi")).containsEntry("answers", "4 0 0.125 [7]");
            assertThat(ask(loader, "jungle").get("answers"))
                    .endsWith(Bots.ratings(Fixtures.game("jungle")).toString());

            loader.loadClass(Bots.class.getName()).getMethod("warmUp").invoke(null);
            assertThat(ask(loader, "spock")).containsEntry("answers", "4 2 0.125 [7]");
        }
    }

    @Test
    void aHiddenBotTakesOverTheGameThatItFits() throws Exception {
        try (URLClassLoader loader = loader(HiddenBot.class, HiddenGameBot.class)) {
            assertThat(ask(loader, "stratego-barrage"))
                    .containsEntry("answers", "4 99 0.25 [8]")
                    .containsEntry("setups", "[setup:FB8/10/10/MGNSSY4, setup:FB8/10/10/MGNSSY4]");
        }
    }
}
