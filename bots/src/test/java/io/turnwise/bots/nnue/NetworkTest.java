package io.turnwise.bots.nnue;

import static io.turnwise.bots.Fixtures.game;
import static io.turnwise.bots.Fixtures.randomGame;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.bots.Fixtures;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class NetworkTest {
    private static final int WIDTH = 16;

    private static short[] randomWeights(Features features) {
        var random = new SplittableRandom(1);
        var weights = new short[features.rows() * WIDTH];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (short) random.nextInt(-300, 300);
        }
        return weights;
    }

    private static short patternWeight(int index) {
        return (short) (index % 251 - 125);
    }

    private static Network network(Features features, short[] weights) {
        var tables = new short[features.patterns().weights()];
        IntStream.range(0, tables.length).forEach(index -> tables[index] = patternWeight(index));
        return new Network(features, new short[features.kinds()], weights, tables);
    }

    /** The network's definition, a neuron at a time. */
    private static int plainScore(Features features, short[] weights, Position position) {
        int side = position.toMove().ordinal();
        int total = 0;
        for (int neuron = 0; neuron < WIDTH; neuron++) {
            int sum = weights[features.row(side, Features.BIAS) * WIDTH + neuron];
            for (int slot = 0; slot < features.slots(); slot++) {
                int state = features.state(position, slot);
                sum += state == 0 ? 0 : weights[features.row(side, features.feature(slot, state)) * WIDTH + neuron];
            }
            total += (neuron % 2 == 0 ? 1 : -1) * Math.max(0, sum);
        }
        Patterns patterns = features.patterns();
        for (int pattern = 0; pattern < patterns.count(); pattern++) {
            int entry = patterns.digit(pattern, features.row(side, Features.BIAS));
            for (int slot = 0; slot < features.slots(); slot++) {
                int state = features.state(position, slot);
                entry += state == 0 ? 0 : patterns.digit(pattern, features.row(side, features.feature(slot, state)));
            }
            total += patternWeight(patterns.offset(pattern) + entry);
        }
        return total * Network.SCORE_SCALE / Network.WEIGHT_SCALE;
    }

    @ParameterizedTest
    @MethodSource("io.turnwise.bots.Fixtures#searchedGames")
    void packedLazySumsMatchTheDefinitionUpAndDownATree(String id) {
        var features = new Features(game(id));
        short[] weights = randomWeights(features);
        var evaluator = new Evaluator(network(features, weights), 100);
        var random = new SplittableRandom(2);
        Position position = game(id).start();
        var path = new ArrayDeque<Long>();
        evaluator.reset(position);
        for (int step = 0; step < 5000; step++) {
            long[] legal = Fixtures.legalMoves(position);
            if (!path.isEmpty() && (legal.length == 0 || path.size() == 100 || random.nextInt(5) < 2)) {
                position.unmake(path.pop());
                evaluator.pop();
            } else {
                path.push(legal[random.nextInt(legal.length)]);
                long touched = position.touchedCells(path.peek());
                position.make(path.peek());
                evaluator.push(position, touched);
            }
            if (random.nextInt(3) == 0) {
                assertThat(evaluator.score()).isEqualTo(plainScore(features, weights, position));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"spock, 8", "jungle, 2", "turnover, 2", "churr-purr, 16"})
    void symmetriesAreCombined(String id, int count) {
        assertThat(new Features(game(id)).symmetries()).isEqualTo(count);
    }

    @ParameterizedTest
    @CsvSource({
        "jungle, 7/7/3L3/7/7/7/7/1r5/c6 w, C6/1R5/7/7/7/7/3l3/7/7 b",
        "nine-mens-morris, WB.W.............WWBB.BW b 0 0, BW.B.............BBWW.WB w 0 0",
    })
    void seatsThatAreAlikeShareTheirWeights(String id, String text, String swapped) {
        var features = new Features(game(id));
        short[] weights = randomWeights(features);
        assertThat(plainScore(features, weights, game(id).parse(text)))
                .isEqualTo(plainScore(features, weights, game(id).parse(swapped)));
    }

    @Test
    void morrisHasAPatternAroundEveryPointInFourTables() {
        Patterns patterns = new Features(game("nine-mens-morris")).patterns();
        assertThat(patterns.count()).isEqualTo(24);

        // Seven points around an outer or inner corner, five around a crossing and nine around the rest; two phases.
        assertThat(patterns.weights()).isEqualTo(2 * (2187 + 243 + 19_683 + 19_683));
    }

    @Test
    void countingPiecesCountsTheHandsToo() {
        Game morris = game("nine-mens-morris");
        var evaluator = new Evaluator(Network.countingPieces(new Features(morris)), 1);
        for (Line line : randomGame(morris, 1)) {
            Position position = line.position();
            String board = position.text().substring(0, 24);
            int lead = board.replace("B", "").length()
                    - board.replace("W", "").length()
                    + position.inHand(Pieces.code(Seat.FIRST, 0))
                    - position.inHand(Pieces.code(Seat.SECOND, 0));
            evaluator.reset(position);
            assertThat(evaluator.score()).isEqualTo(128 * (position.toMove() == Seat.FIRST ? lead : -lead));
        }
    }

    @Test
    void aLargeGamesCellsShareRowsBySymmetricRegions() {
        var features = new Features(game("ko-shogi"));
        int[] rank = IntStream.range(0, 19)
                .map(file -> features.row(0, features.feature(file, 1)))
                .toArray();

        assertThat(features.rows()).isEqualTo(1 + 19 * 5 * 128);
        assertThat(Arrays.stream(rank).map(row -> row / 128).toArray())
                .containsExactly(0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4);
    }

    @Test
    void aLargeGamesFileWithRowsForEveryCellStillReads() {
        Features byCell = Features.byCell(game("ko-shogi"));
        short[] weights = randomWeights(byCell);
        var evaluator = new Evaluator(
                Network.fromBytes(game("ko-shogi"), network(byCell, weights).toBytes()), 1);

        evaluator.reset(game("ko-shogi").start());

        assertThat(evaluator.score())
                .isEqualTo(plainScore(byCell, weights, game("ko-shogi").start()));
    }

    /** Neurons are 16-bit lanes, which ninety pieces could overflow. */
    @Test
    void aWholeArmyAgainstALoneGeneralIsFarAhead() {
        Game game = game("ko-shogi");
        String start = game.start().text();
        String board = "9ge9/" + "19/".repeat(11) + start.substring(start.indexOf("9VA9"), start.indexOf(' '));
        var evaluator = new Evaluator(Network.trained(game).orElseThrow(), 1);

        evaluator.reset(game.parse(board + " w"));
        assertThat(evaluator.score()).isGreaterThan(8 * Network.SCORE_SCALE);
        evaluator.reset(game.parse(board + " b"));
        assertThat(evaluator.score()).isLessThan(-8 * Network.SCORE_SCALE);
    }

    @Test
    void aFileReadsBackAndABadOneIsRefused() {
        var features = new Features(game("spock"));
        byte[] file = network(features, randomWeights(features)).toBytes();

        assertThat(Network.fromBytes(game("spock"), file).toBytes()).isEqualTo(file);
        assertThatThrownBy(() -> Network.fromBytes(game("jungle"), file)).hasMessageContaining("not for jungle");
        assertThatThrownBy(() -> Network.fromBytes(game("spock"), Arrays.copyOf(file, 99)))
                .hasMessageContaining("cut off");
        assertThatThrownBy(() -> Network.fromBytes(game("spock"), new byte[99]))
                .hasMessageContaining("not a file of weights");
    }
}
