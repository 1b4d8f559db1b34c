package io.turnwise.bots;

import static io.turnwise.bots.Fixtures.distant;
import static io.turnwise.bots.Fixtures.game;
import static io.turnwise.bots.Fixtures.randomGame;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BotsTest {
    private static final String OPEN_GAMES = "io.turnwise.bots.Fixtures#openGames";

    @ParameterizedTest
    @MethodSource(OPEN_GAMES)
    void aSeedRepeatsAMoveWhateverWasSearchedBefore(String id) {
        List<Line> lines = randomGame(game(id), 1);
        Line line = lines.get(Math.min(8, lines.size() - 1));
        for (double level : new double[] {1, 4.5, 8}) {
            Choice first = Bots.choose(line, level, 7, distant());
            Bots.choose(lines.get(2), 10, 8, Deadline.inMillis(20));
            Bots.choose(lines.get(3), 7, 9, distant());
            assertThat(first.failure()).isNull();
            assertThat(Bots.choose(line, level, 7, distant())).isEqualTo(first);
        }
    }

    @Test
    void searchesAtTheSameTimeDoNotDisturbEachOther() {
        List<Line> lines = randomGame(game("jungle"), 2);
        Function<Line, Choice> choose = line -> Bots.choose(line, 6, 3, distant());
        assertThat(lines.parallelStream().map(choose).toList())
                .isEqualTo(lines.stream().map(choose).toList());
    }

    @ParameterizedTest
    @MethodSource(OPEN_GAMES)
    void seedsVaryTheOpening(String id) {
        Stream<List<String>> openings = LongStream.range(0, 12).mapToObj(seed -> {
            Line line = Line.start(game(id));
            while (line.ply() < 4) {
                line = line.play(Bots.choose(line, 7, seed, distant()).move());
            }
            return line.moves();
        });
        assertThat(openings.distinct()).hasSizeGreaterThan(2);
    }

    @ParameterizedTest
    @MethodSource(OPEN_GAMES)
    void aDeadlineThatHasPassedStillGivesAnAnswer(String id) {
        for (Line line : randomGame(game(id), 3)) {
            Choice choice = Bots.choose(line, 10, 0, Deadline.inMillis(-1));
            assertThat(choice.failure()).isNull();
            assertThat(choice.nodes()).isLessThan(1000);
            assertThat(line.legalMoves()).contains(choice.move());
            assertThat(Bots.analyse(line, 3, 0, Deadline.inMillis(-1))).isNotEmpty();
        }
    }

    @Test
    void workGrowsWithTheLevelAndItsFractions() {
        Line line = Line.start(game("spock"));
        assertThat(Stream.of(3.0, 3.5, 4.0, 7.0)
                        .map(level -> Bots.choose(line, level, 1, distant()).nodes())
                        .toList())
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @MethodSource(OPEN_GAMES)
    void everyFixedLevelSearchesMoreThanTheOneBelow(String id) {
        Line line = Line.start(game(id));

        assertThat(IntStream.rangeClosed(2, 9)
                        .mapToObj(
                                level -> Bots.choose(line, level, 1, distant()).nodes())
                        .toList())
                .isSorted()
                .doesNotHaveDuplicates();
    }

    /** Levels below 10 repeat with their seeds, so these matches always end alike. */
    @ParameterizedTest
    @CsvSource({
        "spock, 1, 4",
        "spock, 4, 7",
        "turnover, 1, 3",
        "turnover, 3, 5",
        "turnover, 5, 7",
        "turnover, 7, 9",
        "churr-purr, 1, 5",
        "nine-mens-morris, 1, 5",
        "jungle, 1, 8"
    })
    void aHigherLevelWinsItsMatch(String id, int lower, int higher) {
        double points = 0;
        for (int seed = 0; seed < 8; seed++) {
            Seat stronger = Seat.of(seed % 2);
            Line line = Line.start(game(id));
            while (line.result() == null) {
                int level = line.toMove().contains(stronger) ? higher : lower;
                line = line.play(Bots.choose(line, level, seed / 2, distant()).move());
            }
            points += line.result().score(stronger);
        }

        assertThat(points).isGreaterThanOrEqualTo(6);
    }

    /** The levels of Ko Shogi have not been rated. */
    static Stream<String> ratedGames() {
        return Fixtures.openGames().filter(id -> !id.equals("ko-shogi"));
    }

    @ParameterizedTest
    @MethodSource("ratedGames")
    void everyLevelHasARatingAboveTheOneBelow(String id) {
        assertThat(Bots.ratings(game(id))).hasSize(10).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void theLowestLevelTakesAWinInOne() {
        Line line = Line.from(game("jungle"), "7/3C3/7/7/7/7/7/e6/T6 w");
        for (long seed = 0; seed < 20; seed++) {
            assertThat(Bots.choose(line, 1, seed, distant()).move()).isEqualTo("d8-d9");
        }
    }

    @Test
    void theHeldMoveIsPlayedWhenTheSearchThrows() {
        Game spock = game("spock");
        Game broken = proxy(Game.class, (self, method, arguments) -> switch (method.getName()) {
            case "symmetries" -> throw new StackOverflowError("broken");
            case "rulesVersion" -> 2; // So that it keeps our weights, which need the symmetries.
            case "hashCode" -> System.identityHashCode(self);
            default -> method.invoke(spock, arguments);
        });
        Line line = Line.start(broken);

        Choice choice = Bots.choose(line, 5, 1, distant());

        assertThat(choice.failure()).hasMessage("broken");
        assertThat(line.legalMoves()).contains(choice.move());
    }

    @Test
    void theHeldMoveIsPlayedWhenAHiddenBotThrows() {
        var sound = (Observation) Line.start(game("dark-turnover")).knowledge(Seat.FIRST);
        var withoutBoards = new Observation(sound.game(), sound.seat(), sound.view(), List.of());

        Choice choice = Bots.choose(withoutBoards, 5, 1, distant());

        assertThat(choice.failure()).isNotNull();
        assertThat(sound.legalMoves()).contains(choice.move());
    }

    @Test
    void whatCannotBeAnsweredIsRefused() {
        Line line = Line.start(game("spock"));
        Line over = line.end(Result.draw(Result.Reason.AGREEMENT));
        assertThatThrownBy(() -> Bots.choose(line, 11, 0, distant())).hasMessageContaining("from 1 to 10");
        assertThatThrownBy(() -> Bots.choose(line, Double.NaN, 0, distant())).hasMessageContaining("from 1 to 10");
        assertThatThrownBy(() -> Bots.choose(over, 5, 0, distant())).hasMessageContaining("no move");
        assertThatThrownBy(() -> Bots.analyse(line, 0, 0, distant())).hasMessageContaining("at least one line");
        assertThatThrownBy(() -> Bots.choose(Line.start(game("dark-turnover")), 5, 0, distant()))
                .hasMessageContaining("one seat's knowledge");
    }

    @Test
    void anAnalysisShowsAProvenWinWithItsContinuation() {
        Line line = Line.from(game("churr-purr"), "..B..B..B..W....WW.....B b 0 0");

        Appraisal best = Bots.analyse(line, 1, 0, distant()).get(0);

        assertThat(best.move()).isEqualTo("e5-e4");
        assertThat(best.score()).isEqualTo(1);
        assertThat(best.forcedWinIn()).isEqualTo(5);
        assertThat(line.play(best.move()).playAll(best.continuation()).result())
                .isEqualTo(Result.win(Seat.SECOND, Result.Reason.GOAL));
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }
}
