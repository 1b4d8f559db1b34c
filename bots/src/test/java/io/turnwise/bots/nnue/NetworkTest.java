package io.turnwise.bots.nnue;

import static io.turnwise.bots.Fixtures.game;
import static io.turnwise.bots.Fixtures.randomGame;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.bots.Fixtures;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import io.turnwise.rules.TermList;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkTest {
    private static final int WIDTH = 20;
    private static final int DIVISOR = 50;

    private static short[] random(int count, int bound) {
        var random = new SplittableRandom(count);
        var numbers = new short[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = (short) random.nextInt(-bound, bound);
        }
        return numbers;
    }

    private static Weights randomWeights(Features features) {
        return new Weights(
                random(features.rows() * WIDTH, 300),
                random(features.terms() * Weights.TERM_NEURONS, 100),
                random(2 * WIDTH, 100),
                DIVISOR,
                random(features.patterns().weights(), 125));
    }

    private static Network network(Features features, Weights weights) {
        return new Network(features, new short[features.kinds()], weights);
    }

    private static int score(Network network, Position position) {
        var evaluator = new Evaluator(network, 1);
        evaluator.reset(position);
        return evaluator.score(position);
    }

    private static IntStream rows(Features features, Position position, int side) {
        IntStream occupied = IntStream.range(0, features.slots())
                .filter(slot -> features.state(position, slot) != 0)
                .map(slot -> features.feature(slot, features.state(position, slot)));
        return IntStream.concat(IntStream.of(Features.BIAS), occupied).map(feature -> features.row(side, feature));
    }

    /** The network's definition, a neuron at a time. */
    private static int plainScore(Features features, Weights weights, Position position) {
        int mover = position.toMove().ordinal();
        var terms = new TermList();
        position.terms(terms);
        int total = 0;
        for (int view = 0; view < 2; view++) {
            int[] rows = rows(features, position, mover ^ view).toArray();
            for (int neuron = 0; neuron < WIDTH; neuron++) {
                int sum = 0;
                for (int row : rows) {
                    sum += weights.hidden[row * WIDTH + neuron];
                }
                for (int i = 0; view == 0 && neuron < Weights.TERM_NEURONS && i < terms.size(); i++) {
                    int weight = terms.get(i) * Weights.TERM_NEURONS + neuron;
                    sum += weight < weights.terms.length ? weights.terms[weight] : 0;
                }
                total += weights.outputs[view * WIDTH + neuron] * Math.max(0, sum);
            }
        }
        total /= weights.divisor;
        Patterns patterns = features.patterns();
        for (int i = 0; i < patterns.count(); i++) {
            int pattern = i;
            int entry = rows(features, position, mover)
                    .map(row -> patterns.digit(pattern, row))
                    .sum();
            total += weights.patterns[patterns.offset(pattern) + entry];
        }
        return total * Network.SCORE_SCALE / Network.WEIGHT_SCALE;
    }

    @ParameterizedTest
    @MethodSource("io.turnwise.bots.Fixtures#searchedGames")
    void packedLazySumsMatchTheDefinitionUpAndDownATree(String id) {
        var features = new Features(game(id));
        Weights weights = randomWeights(features);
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
                assertThat(evaluator.score(position)).isEqualTo(plainScore(features, weights, position));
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
        Weights weights = randomWeights(features);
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
            assertThat(evaluator.score(position)).isEqualTo(128 * (position.toMove() == Seat.FIRST ? lead : -lead));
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

    @ParameterizedTest
    @ValueSource(strings = {"chess", "nine-mens-morris", "ko-shogi"})
    void aFileOfOneViewWithRowsForEveryCellStillReads(String id) {
        Features features = Features.byCell(game(id));
        Weights drawn = randomWeights(features);
        int numbers = features.kinds() + drawn.hidden.length + drawn.patterns.length;
        ByteBuffer file = ByteBuffer.allocate(3 * Integer.BYTES + Short.BYTES * numbers);
        file.put("TWN1".getBytes(US_ASCII)).putInt(features.rows()).putInt(WIDTH);
        file.asShortBuffer().put(new short[features.kinds()]).put(drawn.hidden).put(drawn.patterns);
        var outputs = new short[2 * WIDTH];
        IntStream.range(0, WIDTH).forEach(neuron -> outputs[neuron] = (short) (neuron % 2 == 0 ? 1 : -1));
        var meant = new Weights(drawn.hidden, new short[0], outputs, 1, drawn.patterns);

        Network network = Network.fromBytes(game(id), file.array());

        for (Line line : randomGame(game(id), 1).subList(0, 10)) {
            assertThat(score(network, line.position())).isEqualTo(plainScore(features, meant, line.position()));
        }
    }

    @Test
    void aFileOutlivesTermsThatTheGameAdds() {
        var features = new Features(game("chess"));
        Weights all = randomWeights(features);
        short[] firstTerms = Arrays.copyOf(all.terms, 100 * Weights.TERM_NEURONS);
        var older = new Weights(all.hidden, firstTerms, all.outputs, DIVISOR, all.patterns);
        Position start = game("chess").start();

        Network network =
                Network.fromBytes(game("chess"), network(features, older).toBytes());

        assertThat(score(network, start))
                .isEqualTo(plainScore(features, older, start))
                .isNotEqualTo(plainScore(features, all, start));
    }

    @Test
    void aFileThatAPositionCouldOverflowIsRefused() {
        var features = new Features(game("chess"));
        Weights heavyCells = randomWeights(features);
        IntStream.range(0, features.rows()).forEach(row -> heavyCells.hidden[row * WIDTH + WIDTH - 1] = 512);
        Weights heavyTerm = randomWeights(features);
        heavyTerm.terms[0] = -256;
        Weights heavyOutputs = randomWeights(features);
        Arrays.fill(heavyOutputs.outputs, (short) 2000);

        for (Weights weights : List.of(heavyCells, heavyTerm, heavyOutputs)) {
            assertThatThrownBy(() -> Network.fromBytes(
                            game("chess"), network(features, weights).toBytes()))
                    .hasMessageContaining("could overflow");
        }
    }

    /** Neurons are 16-bit lanes, which ninety pieces could overflow. */
    @Test
    void aWholeArmyAgainstALoneGeneralIsFarAhead() {
        Game game = game("ko-shogi");
        String start = game.start().text();
        String board = "9ge9/" + "19/".repeat(11) + start.substring(start.indexOf("9VA9"), start.indexOf(' '));
        Network network = Network.trained(game).orElseThrow();

        assertThat(score(network, game.parse(board + " w"))).isGreaterThan(8 * Network.SCORE_SCALE);
        assertThat(score(network, game.parse(board + " b"))).isLessThan(-8 * Network.SCORE_SCALE);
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
