package io.turnwise.bots.army;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Deadline;
import io.turnwise.rules.Combat;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.Line;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Turn;
import io.turnwise.rules.Viewer;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArmyBotTest {
    private static final HiddenGame STRATEGO = game("stratego");
    private static final HiddenGame LUZHANQI = game("luzhanqi");

    private static HiddenGame game(String id) {
        return (HiddenGame) Games.find(id).orElseThrow();
    }

    private static Observation observation(Line line) {
        return (Observation) line.knowledge(line.toMove().get(0));
    }

    private static String choice(Line line) {
        return ArmyPlayer.after(observation(line), Weights.shipped(line.game()))
                .choose(line.legalMoves(), SearchSettings.ofNodes(20_000), 1, Deadline.inMillis(600_000))
                .move();
    }

    @Test
    void theSpyTakesAKnownMarshal() {
        Line line = Line.from(STRATEGO, "fb6ps/b8l/10/10/2**2**2/2**m1**2/4SY4/10/9L/F8P b")
                .play("e5-e4");

        assertThat(choice(line)).isEqualTo("f4-e4");
    }

    @Test
    void aGeneralLeavesTheSideOfAKnownMarshal() {
        Line line = Line.from(STRATEGO, "fb6ps/b8l/10/10/2**2**2/2**m1**2/4SG4/10/9L/F8P b")
                .play("e5-e4");

        assertThat(choice(line)).startsWith("f4-").isNotEqualTo("f4-e4");
    }

    /** The Scout can run to j1 and then along the back rank, which the Marshal can close only from b2. */
    @Test
    void aScoutThatIsTwoRunsFromTheFlagIsBlockedInTime() {
        Line line = Line.from(game("stratego-barrage"), "fb7s/m9/10/10/2**2**2/2**2**2/10/10/BM8/F9 b")
                .play("j10-j7")
                .play("b2-b3")
                .play("a9-a8");

        assertThat(choice(line)).isEqualTo("b3-b2");
    }

    @Test
    void aPieceThatWalksUpToAKnownGeneralIsLikelierToBeTheMarshal() {
        Line line = Line.from(STRATEGO, "fb8/b9/10/5m4/2**s1**2/2**G1**2/10/10/B8L/FB8 w")
                .play("e5-e6");

        assertThat(marshalProbability(line.play("f7-f6"))).isGreaterThan(3 * marshalProbability(line.play("f7-g7")));
    }

    /** Of the enemy piece that moved last. */
    private static float marshalProbability(Line line) {
        return ArmyPlayer.after(observation(line), Weights.shipped(STRATEGO)).view().enemies().stream()
                .filter(piece -> piece.cameFrom() >= 0)
                .findFirst()
                .orElseThrow()
                .kinds()[ArmyRules.MARSHAL];
    }

    @Test
    void barrageSetUpsAreLegalAndVariedAndMostlyShelterTheFlag() {
        HiddenGame game = game("stratego-barrage");
        List<String> setups = IntStream.range(0, 200)
                .mapToObj(seed -> new ArmyBot().setUp(game, Seat.FIRST, seed))
                .map(setup -> game.start().setUp(Seat.FIRST, setup))
                .toList();

        assertThat(Set.copyOf(setups)).hasSizeGreaterThan(190);
        assertThat(setups)
                .filteredOn(setup -> setup.matches("setup:(F[A-Z].*|[^/]*[A-Z]F/.*)"))
                .hasSizeGreaterThan(50);
    }

    @Test
    void fittedFactorsSurviveTheirFileAndAnotherFileIsRefused() {
        var factors = new Factors(2);
        factors.shift(1, -2);

        assertThat(Factors.fromBytes(factors.toBytes(), 2).get(1)).isEqualTo(factors.get(1));
        assertThatThrownBy(() -> Factors.fromBytes(factors.toBytes(), 3)).hasMessageContaining("not a whole file");
    }

    @Test
    void aShownFlagInReachIsAForcedWin() {
        Line line = Line.from(LUZHANQI, "1f3/1P3/5/4g/5/5/5/5/5/5/5/1F3 w");

        assertThat(new ArmyBot().analyse(observation(line), 1, 1, Deadline.inMillis(600_000)))
                .containsExactly(new Appraisal("b11-b12", 1, 1, List.of()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"stratego", "stratego-compact", "stratego-barrage", "luzhanqi"})
    void combatAndBeliefsAgreeWithTheReferee(String id) {
        HiddenGame game = game(id);
        ArmyRules rules = ArmyRules.of(game);
        var random = new SplittableRandom(8);
        for (int match = 0; match < 5; match++) {
            HiddenPosition position = game.start();
            Stream.of(Seat.values()).forEach(seat -> position.setUp(seat, game.randomSetup(seat, random)));
            var tracker = new PieceTracker(rules, Seat.FIRST, position.board(Viewer.FIRST));
            var moves = new MoveList();
            for (int ply = 0; ply < 500 && position.result() == null; ply++) {
                checkBeliefs(tracker, position);
                position.legalMoves(moves);
                long move = moves.get(random.nextInt(moves.size()));
                Combat truth = position.witness(move, Viewer.REFEREE).combat();
                if (truth != null) {
                    assertThat(rules.fight(truth.attacker(), truth.defender())).isEqualTo(truth.outcome());
                }
                Turn turn = position.witness(move, Viewer.FIRST);
                position.make(move);
                tracker.follow(
                        rules.geometry.grid.from(turn.move()), rules.geometry.grid.to(turn.move()), turn.combat());
                if (truth != null) {
                    tracker.noteFlag(position.board(Viewer.FIRST));
                }
            }
        }
    }

    /** The truth is never ruled out. */
    private static void checkBeliefs(PieceTracker tracker, Position truth) {
        var beliefs = new Beliefs(tracker, Weights.untuned());
        assertThat(tracker.enemies)
                .filteredOn(piece -> piece.cell != TrackedPiece.GONE)
                .allMatch(piece -> beliefs.at(piece.cell)[Pieces.kind(truth.pieceAt(piece.cell))] > 0)
                .allMatch(piece -> Math.abs(beliefs.probability(piece.cell, ArmyRules.ANY) - 1) < 1e-3);
    }

    @Test
    void theWindowForSureMovesUndoesTheChanceAttacks() {
        var chanceAttacks = new ChanceAttacks();
        chanceAttacks.add(0.5f, 4);
        chanceAttacks.add(0.25f, 2);

        assertThat(chanceAttacks.valueWith(0)).isEqualTo(2.25f);
        assertThat(chanceAttacks.sureFor(2.25f)).isCloseTo(0, within(1e-6f));
        assertThat(chanceAttacks.valueWith(5)).isEqualTo(5);
    }

    @Test
    void weightsSurviveTheirTextAndABadLineIsNamed() {
        Weights weights = Weights.parse("\uFEFFplan = 2.5\r\n");

        assertThat(Weights.parse(weights.text()).of(Weight.PLAN)).isEqualTo(2.5f);
        assertThatThrownBy(() -> Weights.parse("plan=-1")).hasMessageContaining("'plan=-1'");
    }
}
