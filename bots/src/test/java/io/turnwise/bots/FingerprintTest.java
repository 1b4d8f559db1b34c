package io.turnwise.bots;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.bots.engine.Findings;
import io.turnwise.bots.engine.Limits;
import io.turnwise.bots.hidden.uct.InformationSetUct;
import io.turnwise.bots.search.Endgames;
import io.turnwise.bots.search.SearchEngine;
import io.turnwise.bots.search.Trained;
import io.turnwise.bots.uct.Uct;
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
import java.util.List;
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
        for (Game game : Games.all()) {
            if (!(game instanceof HiddenGame)) {
                found.add(game.id() + " bench " + bench(game));
            }
            found.add(game.id() + " level-3 " + selfPlay(game, 200, knowledge -> level(knowledge, 3)));
            found.add(game.id() + " level-9 "
                    + selfPlay(game, hasArmies(game) ? 200 : 20, knowledge -> level(knowledge, 9)));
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

    /** Armies take long to meet, and their moves are quick. */
    private static boolean hasArmies(Game game) {
        return game instanceof HiddenGame hidden && hidden.hasSetup();
    }

    private static long bench(Game game) {
        var engine = new SearchEngine(game, Trained.network(game).orElseThrow(), Endgames.NONE);
        List<Line> lines = new ArrayList<>();
        for (long seed = 0; lines.size() < 20; seed++) {
            Line line = Line.start(game);
            while (line.result() == null && line.ply() < 60 && lines.size() < 20) {
                if (line.ply() % 5 == 0 && line.legalMoves().size() > 1) {
                    lines.add(line);
                }
                line = line.play(Bots.choose(line, 4, seed, Fixtures.distant()).move());
            }
        }
        return lines.stream()
                .mapToLong(line -> engine.think(line, Limits.ofDepth(10)).nodes())
                .sum();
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
        return Bots.choose(knowledge, level, SEED, Fixtures.distant());
    }

    private static Choice uct(Knowledge knowledge) {
        if (knowledge instanceof Observation observation) {
            return new InformationSetUct().choose(observation, 5, SEED, Fixtures.distant());
        }
        Findings result = new Uct().think((Line) knowledge, Limits.ofNodes(1000, 0, SEED));
        return new Choice(result.bestMove(), result.nodes(), result.depth());
    }
}
