package io.turnwise.training.bench;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.bots.Bots;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.bots.common.Limits;
import io.turnwise.bots.common.SearchResult;
import io.turnwise.bots.ismcts.IsmctsBot;
import io.turnwise.bots.mcts.Uct;
import io.turnwise.games.go.Go;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Knowledge;
import io.turnwise.rules.Line;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Holds every search to the work and the moves that {@code bots/fingerprints.txt} records. */
class FingerprintTest {
    private static final Path RECORDED = Path.of(System.getProperty("turnwise.root"), "bots", "fingerprints.txt");
    private static final Path FOUND = Path.of("target", "fingerprints.txt").toAbsolutePath();
    private static final long SEED = 1;

    @Test
    void noSearchChangesUnannounced() throws IOException {
        var found = new ArrayList<String>();
        for (Game listed : Games.all()) {
            Game game = listed instanceof Go ? listed.with(Map.of("size", 9)) : listed;
            if (!(game instanceof HiddenGame)) {
                found.add(game.id() + " bench " + new SpeedBenchmark(game).fingerprint());
            }
            found.add(game.id() + " level-3 " + selfPlay(game, 200, knowledge -> level(knowledge, 3)));
            found.add(game.id() + " level-9 " + selfPlay(game, pliesAtLevel9(game), knowledge -> level(knowledge, 9)));
            found.add(game.id() + " uct " + selfPlay(game, 10, FingerprintTest::uct));
        }
        Files.write(FOUND, found);

        assertThat(found)
                .as(
                        "A search has changed. If that is meant, copy %s over %s, and say in the commit how the"
                                + " change scores in the arena",
                        FOUND, RECORDED)
                .containsExactlyElementsOf(Files.readAllLines(RECORDED));
    }

    /** Armies take long to meet, and their moves are quick. Go's are slow. */
    private static int pliesAtLevel9(Game game) {
        return game instanceof HiddenGame hidden && hidden.hasSetup() ? 200 : game instanceof Go ? 6 : 20;
    }

    /** The nodes searched in the first plies of a game, and a hash of its set-ups and moves. */
    private static String selfPlay(Game game, int plies, Function<Knowledge, Choice> bot) {
        Line line = Line.start(game);
        long nodes = 0;
        while (line.result() == null && line.ply() < plies) {
            Seat seat = line.toMove().get(0);
            if (line.phase() == View.Phase.SETUP) {
                line = line.play(Bots.setUp((HiddenGame) game, seat, SEED + line.ply()));
            } else {
                Choice choice = bot.apply(line.knowledge(seat));
                assertThat(choice.failure()).isNull();
                nodes += choice.nodes();
                line = line.play(choice.move());
            }
        }
        return nodes + " " + Integer.toHexString(line.moves().hashCode());
    }

    private static Choice level(Knowledge knowledge, int level) {
        return Bots.choose(knowledge, level, SEED, Deadline.inMillis(600_000));
    }

    private static Choice uct(Knowledge knowledge) {
        if (knowledge instanceof Observation observation) {
            return new IsmctsBot().choose(observation, 5, SEED, Deadline.inMillis(600_000));
        }
        SearchResult result = new Uct().search((Line) knowledge, Limits.ofNodes(1000, 0, SEED));
        return new Choice(result.bestMove(), result.nodes(), result.depth());
    }
}
