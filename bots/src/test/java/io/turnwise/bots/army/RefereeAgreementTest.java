package io.turnwise.bots.army;

import static io.turnwise.bots.Fixtures.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.bots.Fixtures;
import io.turnwise.rules.Combat;
import io.turnwise.rules.Games;
import io.turnwise.rules.Grid;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.Line;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Turn;
import io.turnwise.rules.Viewer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The army bot moves pieces of unknown kind, so it has a move generator of its own. This holds it to the referee's. */
class RefereeAgreementTest {
    static Stream<HiddenGame> games() {
        return Games.all().stream().filter(ArmyBot::plays).map(HiddenGame.class::cast);
    }

    /** Positions of random games, each without its history, so that no repetition rule bans a move. */
    private static List<Line> positions(HiddenGame game) {
        var random = new SplittableRandom(5);
        var lines = new ArrayList<Line>();
        while (lines.size() < 1500) {
            HiddenPosition position = game.start();
            Stream.of(Seat.values()).forEach(seat -> position.setUp(seat, game.randomSetup(seat, random)));
            for (int ply = 0; ply < 500 && position.result() == null; ply++) {
                lines.add(Line.from(game, position.text()));
                long[] legal = Fixtures.legalMoves(position);
                position.make(legal[random.nextInt(legal.length)]);
            }
        }
        return lines;
    }

    /** As the first seat would follow the game if it saw every piece. */
    private static PieceTracker tracker(Line line) {
        return new PieceTracker(
                ArmyRules.of(line.game()), Seat.FIRST, line.view(Viewer.REFEREE).board());
    }

    @ParameterizedTest
    @MethodSource("games")
    void theSearchTriesEveryAttackAndNoIllegalMove(HiddenGame game) {
        ArmyRules rules = ArmyRules.of(game);
        Grid grid = rules.geometry.grid;
        var quietTried = new HashSet<String>();
        for (Line line : positions(game)) {
            PieceTracker tracker = tracker(line);
            var generator = new MoveGenerator(rules, new SearchBoard(tracker, new Beliefs(tracker, Weights.untuned())));
            int side = line.position().toMove().ordinal();

            generator.findAttacks(side, TwoSquaresRule.NONE, true);
            List<String> attacks = Arrays.stream(generator.attacks, 0, generator.attackCount)
                    .mapToObj(move -> text(grid, move))
                    .toList();
            assertSame(
                    line,
                    attacks,
                    line.legalMoves().stream()
                            .filter(move -> tracker.at(grid.to(move)) != null)
                            .toList());

            generator.findQuiet(
                    side, TwoSquaresRule.NONE, 1, Expectiminimax.MAX_DEPTH, TrackedPiece.GONE, TrackedPiece.GONE);
            var history = new int[1 << 14];
            List<String> quiet = IntStream.generate(() -> generator.nextQuiet(history, MoveGenerator.PASS))
                    .takeWhile(move -> move != MoveGenerator.PASS)
                    .mapToObj(move -> text(grid, move))
                    .toList();
            assertThat(quiet).isSubsetOf(line.legalMoves());
            quietTried.addAll(quiet);
        }
        assertThat(quietTried).hasSizeGreaterThan(100);
    }

    @ParameterizedTest
    @MethodSource("games")
    void theLinesOfTheBoardGiveEveryQuietMove(HiddenGame game) {
        ArmyRules rules = ArmyRules.of(game);
        Grid grid = rules.geometry.grid;
        for (Line line : positions(game)) {
            Position position = line.position();
            var moves = new ArrayList<String>();
            for (int from = 0; from < grid.size(); from++) {
                int piece = position.pieceAt(from);
                if (piece == Pieces.NONE
                        || Pieces.owner(piece) != position.toMove()
                        || !ArmyRules.has(ArmyRules.MOBILE, Pieces.kind(piece))
                        || rules.geometry.headquarters[from]) {
                    continue;
                }
                for (int[] cells : rules.geometry.lines[from]) {
                    int length = ArmyRules.has(rules.runners, Pieces.kind(piece)) ? cells.length : 1;
                    for (int i = 0; i < length && position.pieceAt(cells[i]) == Pieces.NONE; i++) {
                        moves.add(grid.moveText(from, cells[i]));
                    }
                }
            }
            assertSame(
                    line,
                    moves,
                    line.legalMoves().stream()
                            .filter(move -> position.pieceAt(grid.to(move)) == Pieces.NONE)
                            .toList());
        }
    }

    /** The one allowed difference: below the root, a Luzhanqi engineer turns no corner. */
    private static void assertSame(Line line, List<String> bots, List<String> referees) {
        ArmyRules rules = ArmyRules.of(line.game());
        Position position = line.position();
        List<String> required = referees.stream()
                .filter(move -> rules instanceof StrategoRules
                        || Pieces.kind(position.pieceAt(rules.geometry.grid.from(move))) != rules.sapper)
                .toList();
        assertThat(bots)
                .as(position.text())
                .isSubsetOf(referees)
                .containsAll(required)
                .doesNotHaveDuplicates();
    }

    private static String text(Grid grid, int move) {
        return grid.moveText(MoveGenerator.from(move), MoveGenerator.to(move));
    }

    @Test
    void withoutARefereeTheMovesAreTheSameUpToTheTwoSquaresRule() {
        Line line = Line.from(game("stratego"), "fb6ps/b8l/10/10/2**2**2/2**2**2/4SY4/10/9L/F8P w");
        var player = new ArmyPlayer(
                line.game(),
                Weights.untuned(),
                Seat.FIRST,
                line.view(Viewer.FIRST).board());
        for (String move : "j2-j3 j9-j8 j3-j2 j8-j7 j2-j3 j7-j6".split(" ", -1)) {
            player.witness(new Turn(line.toMove().get(0), move, null));
            line = line.play(move);
            if (line.toMove().contains(Seat.FIRST)) {
                assertThat(player.unrefereedMoves()).containsExactlyInAnyOrderElementsOf(line.legalMoves());
            }
        }
        assertThat(line.legalMoves()).doesNotContain("j3-j2");
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyAttackEndsAsTheRefereeSays(HiddenGame game) {
        ArmyRules rules = ArmyRules.of(game);
        var outcomes = new HashSet<Combat.Outcome>();
        for (Line line : positions(game)) {
            var position = (HiddenPosition) line.position();
            for (long move : Fixtures.legalMoves(position)) {
                Combat combat = position.witness(move, Viewer.REFEREE).combat();
                if (combat != null) {
                    assertThat(rules.fight(combat.attacker(), combat.defender()))
                            .isEqualTo(combat.outcome());
                    outcomes.add(combat.outcome());
                }
            }
        }
        assertThat(outcomes).containsExactlyInAnyOrder(Combat.Outcome.values());
    }

    @ParameterizedTest
    @MethodSource("games")
    void theKindsAreNumberedAsTheBotAssumes(HiddenGame game) {
        List<String> kinds = game.description().pieces();

        assertThat(kinds).hasSize(ArmyRules.KINDS);
        assertThat(IntStream.of(
                                ArmyRules.MARSHAL,
                                ArmyRules.of(game).sapper,
                                ArmyRules.ASSASSIN,
                                ArmyRules.BARRIER,
                                ArmyRules.FLAG)
                        .mapToObj(kinds::get)
                        .collect(Collectors.joining(" ")))
                .isIn("marshal miner spy bomb flag", "marshal engineer bomb mine flag");
    }

    @ParameterizedTest
    @MethodSource("games")
    void anotherVersionOfTheRulesIsLeftToAnotherBot(HiddenGame game) {
        var next = (HiddenGame) Fixtures.nextVersion(game);

        assertThat(new ArmyBot().fitness(next)).isNegative();
        assertThatThrownBy(() -> ArmyRules.of(next)).hasMessageContaining("version 2 of " + game.id());
    }
}
