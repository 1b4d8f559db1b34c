package io.turnwise.bots.tablebase;

import static io.turnwise.bots.Fixtures.distant;
import static io.turnwise.bots.Fixtures.game;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.bots.Bots;
import io.turnwise.bots.Fixtures;
import io.turnwise.bots.alphabeta.Score;
import io.turnwise.bots.alphabeta.Tablebase;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MorrisTablebaseTest {
    private static Tablebase tables(Game game) {
        Tablebase tables = Tablebase.of(game);
        tables.load(Long.MAX_VALUE);
        return tables;
    }

    private static Position randomEnding(Game game, Random random) {
        int white = 3 + random.nextInt(4);
        int black = 3 + random.nextInt(MorrisTablebase.MAX_TOKENS - white - 2);
        var points = new ArrayList<String>();
        IntStream.range(0, 24).forEach(i -> points.add(i < white ? "W" : i < white + black ? "B" : "."));
        Collections.shuffle(points, random);
        return game.parse(String.join("", points) + (random.nextBoolean() ? " w" : " b") + " 0 0");
    }

    /** Holds the shipped tables to the referee's rules. */
    @ParameterizedTest
    @ValueSource(strings = {"churr-purr", "nine-mens-morris"})
    void everyValueFollowsFromTheValuesAfterTheRefereesMoves(String id) {
        Tablebase tables = tables(game(id));
        var random = new Random(1);
        for (int i = 0; i < 3000; i++) {
            Position position = randomEnding(game(id), random);
            if (position.result() != null) {
                continue;
            }
            int best = Integer.MIN_VALUE;
            for (long move : Fixtures.legalMoves(position)) {
                position.make(move);
                Result result = position.result();
                int reply = result == null ? tables.probe(position) : result.winner() == null ? 0 : Score.lossIn(0);
                position.unmake(move);
                best = Math.max(best, Integer.signum(reply) - reply);
            }
            assertThat(tables.probe(position)).as(position.text()).isEqualTo(best);
        }
    }

    @ParameterizedTest
    @CsvSource({"churr-purr, 41", "nine-mens-morris, 21"})
    void theTopLevelWinsALongEndingOnTheVeryPly(String id, int atLeast) {
        Tablebase tables = tables(game(id));
        var random = new Random(2);
        Position position = Stream.generate(() -> randomEnding(game(id), random))
                .limit(100_000)
                .filter(ending -> ending.result() == null)
                .filter(ending -> tables.probe(ending) > 0 && tables.probe(ending) <= Score.winIn(atLeast))
                .findFirst()
                .orElseThrow();

        Line line = Line.from(game(id), position.text());
        while (line.result() == null) {
            line = line.play(Bots.choose(line, 10, 0, distant()).move());
        }

        assertThat(line.result().winner()).isEqualTo(position.toMove());
        assertThat(Score.winIn(line.ply())).isEqualTo(tables.probe(position));
    }

    @Test
    void tokensInHandAreNotInTheTables() {
        Game game = game("nine-mens-morris");
        assertThat(tables(game).probe(game.parse("WW.BB.W.B............... w 1 1")))
                .isEqualTo(Score.NONE);
    }

    @Test
    void anotherVersionOfTheRulesGetsNoTables() {
        assertThat(Tablebase.of(Fixtures.nextVersion(game("churr-purr")))).isSameAs(Tablebase.NONE);
    }
}
