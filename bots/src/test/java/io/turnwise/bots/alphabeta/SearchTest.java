package io.turnwise.bots.alphabeta;

import static io.turnwise.bots.Fixtures.game;
import static io.turnwise.bots.Fixtures.randomGame;
import static io.turnwise.bots.Fixtures.winsWithin;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.turnwise.bots.Bots;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.bots.Fixtures;
import io.turnwise.bots.common.Engine;
import io.turnwise.bots.common.Limits;
import io.turnwise.bots.common.SearchResult.Variation;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Game;
import io.turnwise.rules.History;
import io.turnwise.rules.Line;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest {
    private static final String OPEN_GAMES = "io.turnwise.bots.Fixtures#searchedGames";

    private static Engine engine(Game game) {
        return new AlphaBetaEngine(game, Network.trained(game).orElseThrow(), Tablebase.NONE);
    }

    private static Variation best(Line line, int nodes) {
        var analysis = new Limits(nodes, Limits.MAX_DEPTH, Fixtures.distant().nanoTime(), 1, 0, 0);
        return engine(line.game()).search(line, analysis).variations().get(0);
    }

    @Test
    void takingTheLastPawnIsSeenToDrawByInsufficientMaterial() {
        Variation found = best(Line.from(game("chess"), "8/8/8/3k4/4P3/8/8/K1B5 b - - 0 1"), 300);

        assertThat(found.moves()).containsExactly("d5-e4");
        assertThat(found.score()).isEqualTo(0.5);
    }

    @Test
    void theShallowestSearchSeesAStalemate() {
        Line line = Line.from(game("chess"), "7k/5K2/8/8/8/8/8/2Q5 w - - 0 1");
        var limits = new Limits(Limits.UNLIMITED, 1, Fixtures.distant().nanoTime(), 100, 0, 0);

        assertThat(engine(line.game()).search(line, limits).variations())
                .contains(new Variation(List.of("c1-c2"), 0.5, null), new Variation(List.of("c1-h1"), 1, 1));
    }

    @Test
    void aClearMoveIsPlayedWithTimeToSpare() {
        Line hangingQueen = Line.start(game("chess")).playAll(List.of("e2-e4", "d7-d5", "d1-g4"));
        Deadline deadline = Deadline.inMillis(8_000);

        assertThat(Bots.choose(hangingQueen, 10, 0, deadline).move()).isEqualTo("c8-g4");
        assertThat(deadline.hasPassed()).isFalse();
    }

    @Test
    void anOutsideGameIsNeverGivenAnotherPositionsMove() {
        Game spock = game("spock");
        Game outside = (Game) Proxy.newProxyInstance(
                Game.class.getClassLoader(),
                new Class<?>[] {Game.class},
                (self, method, arguments) -> method.invoke(spock, arguments));
        Position position = spock.start();
        var made = new ArrayList<Boolean>();
        Position poorlyHashed = (Position) Proxy.newProxyInstance(
                Position.class.getClassLoader(), new Class<?>[] {Position.class}, (self, method, arguments) -> {
                    if (method.getName().equals("make")) {
                        made.add(LongStream.of(Fixtures.legalMoves(position)).anyMatch(arguments[0]::equals));
                    }
                    return method.getName().equals("hash") ? position.hash() & 255 : method.invoke(position, arguments);
                });

        IterativeDeepening.forSelfPlay(outside, Network.trained(spock).orElseThrow(), 1000)
                .run(
                        poorlyHashed,
                        new History(spock.drawRules(), poorlyHashed),
                        Limits.ofNodes(5000, 0, 0),
                        Tablebase.NONE);

        assertThat(made).hasSizeGreaterThan(1000).containsOnly(true);
    }

    @Test
    void aCompulsoryJumpIsPlayedOutBeyondTheHorizon() {
        // 14-18 gives a man, and after the forced 23x14 Black takes the last piece.
        Line sacrifice = Line.from(game("checkers"), "B:W23:B5,9,14");

        assertThat(engine(sacrifice.game())
                        .search(sacrifice, Limits.ofDepth(1))
                        .variations()
                        .get(0)
                        .forcedWinIn())
                .isEqualTo(3);
    }

    /** A million nodes is less than half a second's work, so the deadline only ends a search that has gone wrong. */
    @ParameterizedTest
    @ValueSource(strings = {"churr-purr", "nine-mens-morris", "chess", "checkers"})
    void findsTheShortestWinInEveryPuzzle(String id) throws IOException {
        var puzzles = new ArrayList<JsonNode>();
        for (String text :
                Files.readAllLines(Path.of(System.getProperty("turnwise.root"), "conformance", id + ".jsonl"))) {
            if (text.contains("\"puzzle\"")) {
                puzzles.add(new ObjectMapper().readTree(text));
            }
        }
        assertThat(puzzles).isNotEmpty();
        for (JsonNode puzzle : puzzles) {
            Line line = Line.from(game(id), puzzle.get("position").asText());
            Choice choice = Bots.choose(line, 10, 0, Deadline.inMillis(20_000));
            assertThat(puzzle.get("best")).extracting(JsonNode::asText).contains(choice.move());
            assertThat(choice.nodes()).isLessThan(1_000_000);
            assertThat(Bots.analyse(line, 1, 0, Deadline.inMillis(20_000))
                            .get(0)
                            .forcedWinIn())
                    .isEqualTo(puzzle.get("plies").asInt());
        }
    }

    /** Games of Ko Shogi are too long, and five plies of it too many to check. */
    static Stream<String> smallGames() {
        return Fixtures.searchedGames().filter(id -> !id.equals("ko-shogi"));
    }

    @ParameterizedTest
    @MethodSource("smallGames")
    void provenWinsAreTrueAndShortest(String id) {
        Engine engine = engine(game(id));
        int checked = 0;
        for (long seed = 0; checked < 25; seed++) {
            assertThat(seed)
                    .as("games searched for 25 proven wins, of which %d were found", checked)
                    .isLessThan(500);
            List<Line> lines = randomGame(game(id), seed);
            for (Line line : lines.subList(Math.max(0, lines.size() - 8), lines.size())) {
                Integer plies = engine.search(line, Limits.ofDepth(5))
                        .variations()
                        .get(0)
                        .forcedWinIn();
                if (plies != null && plies > 0 && plies <= 5) {
                    assertThat(winsWithin(line.position(), plies)).isTrue();
                    assertThat(winsWithin(line.position(), plies - 1)).isFalse();
                    checked++;
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource(OPEN_GAMES)
    void severalLinesAreDistinctLegalAndBestFirst(String id) {
        Engine engine = engine(game(id));
        List<Line> lines = randomGame(game(id), 5);
        for (int i = 0; i < lines.size(); i += 3) {
            Line line = lines.get(i);
            // The budgets differ, so that the search is cut off at all sorts of moments.
            var limits = new Limits(
                    500 + 97L * i, Limits.MAX_DEPTH, Fixtures.distant().nanoTime(), 4, 0, 0);
            List<Variation> found = engine.search(line, limits).variations();

            assertThat(found).hasSize(Math.min(4, line.legalMoves().size()));
            assertThat(found).extracting(variation -> variation.moves().get(0)).doesNotHaveDuplicates();
            assertThat(found)
                    .isSortedAccordingTo(
                            Comparator.comparingDouble(Variation::score).reversed());
            found.forEach(variation -> line.playAll(variation.moves()));
        }
    }

    @Test
    void aLosingSideTakesTheThirdOccurrenceButDoesNotCountOnTheSecond() {
        List<String> shuffle = List.of("a1-a2", "g9-g8", "a2-a1", "g8-g9");
        Line start = Line.from(game("jungle"), "6c/7/7/7/7/7/7/7/L3TE1 w");
        Line once = start.playAll(shuffle.subList(0, 3));
        Line twice = start.playAll(shuffle).playAll(shuffle.subList(0, 3));

        assertThat(best(once, 20_000).score()).isLessThan(0.3);
        assertThat(best(twice, 20_000)).isEqualTo(new Variation(List.of("g8-g9"), 0.5, null));
    }

    @Test
    void inJungleTheSideThatChoosesAMoveRatesADrawBelowLevelButAnalysisDoesNot() {
        List<String> shuffle = List.of("a1-a2", "g9-g8", "a2-a1", "g8-g9");
        Line line = Line.from(game("jungle"), "6c/7/7/7/7/7/7/7/L3TE1 w")
                .playAll(shuffle)
                .playAll(shuffle.subList(0, 3));

        Variation played = engine(line.game())
                .search(line, Limits.ofNodes(20_000, 0, 0))
                .variations()
                .get(0);

        assertThat(played.moves()).containsExactly("g8-g9");
        assertThat(played.score()).isStrictlyBetween(0.4, 0.5);
        assertThat(best(line, 20_000).score()).isEqualTo(0.5);
    }

    @Test
    void aWinThatComesAfterTheNoProgressLimitIsNoWin() {
        Game jungle = game("jungle");
        Position position = jungle.parse("7/7/3L3/7/7/7/7/7/c6 w");
        IterativeDeepening search =
                IterativeDeepening.forSelfPlay(jungle, Network.trained(jungle).orElseThrow(), 1000);
        IntUnaryOperator scoreAfter = quietPlies -> {
            var history = new History(jungle.drawRules(), 0);
            IntStream.range(1, quietPlies).forEach(hash -> history.push(hash, false));
            history.push(position.hash(), false);
            return search.run(position, history, Limits.ofDepth(6), Tablebase.NONE)
                    .get(0)
                    .score();
        };

        assertThat(scoreAfter.applyAsInt(97)).isEqualTo(Score.winIn(3));
        assertThat(scoreAfter.applyAsInt(98)).isEqualTo(Score.DRAW);
    }

    @ParameterizedTest
    @MethodSource(OPEN_GAMES)
    void theGamesHintsAgreeWithItsRules(String id) {
        var forcing = new MoveList();
        for (long seed = 0; seed < 10; seed++) {
            for (Line line : randomGame(game(id), seed)) {
                Position position = line.position();
                long[] legal = Fixtures.legalMoves(position);
                position.forcingMoves(forcing);
                assertThat(LongStream.of(forcing.toArray())
                                .filter(position::isForcing)
                                .sorted()
                                .toArray())
                        .isEqualTo(LongStream.of(legal)
                                .filter(position::isForcing)
                                .sorted()
                                .toArray());
            }
        }
    }

    @Test
    void aLastSpockIsThreatenedExactlyWhenItCouldBeTaken() {
        for (long seed = 0; seed < 50; seed++) {
            for (Line line : randomGame(game("spock"), seed)) {
                String board = line.position().text().split(" ", -1)[0];
                Position skipped = line.game().parse(board + (line.ply() % 2 == 0 ? " b" : " w"));
                boolean taken = line.position().isThreatened();
                assertThat(LongStream.of(Fixtures.legalMoves(skipped)).anyMatch(move -> takesTheLast(skipped, move)))
                        .as(skipped.text())
                        .isEqualTo(taken);
            }
        }
    }

    private static boolean takesTheLast(Position position, long move) {
        Position after = position.copy();
        after.make(move);
        return after.result() != null && after.result().reason() == Result.Reason.GOAL;
    }
}
