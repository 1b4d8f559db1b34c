package io.turnwise.bots.hidden.army;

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
import java.util.SplittableRandom;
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
        return Commander.after(observation(line), Weights.shipped(line.game()))
                .choose(line.legalMoves(), Effort.steady(20_000), 1, Deadline.inMillis(600_000))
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

    @Test
    void aShownFlagInReachIsAForcedWin() {
        Line line = Line.from(LUZHANQI, "1f3/1P3/5/4g/5/5/5/5/5/5/5/1F3 w");

        assertThat(new ArmyBot().analyse(observation(line), 1, 1, Deadline.inMillis(600_000)))
                .containsExactly(new Appraisal("b11-b12", 1, 1, List.of()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"stratego", "stratego-compact", "stratego-barrage", "luzhanqi"})
    void theTheatreAndTheBeliefsAgreeWithTheReferee(String id) {
        HiddenGame game = game(id);
        Theatre theatre = Theatre.of(game);
        var random = new SplittableRandom(8);
        for (int match = 0; match < 5; match++) {
            HiddenPosition position = game.start();
            Stream.of(Seat.values()).forEach(seat -> position.setUp(seat, game.randomSetup(seat, random)));
            var ledger = new Ledger(theatre, Seat.FIRST, position.board(Viewer.FIRST));
            var moves = new MoveList();
            for (int ply = 0; ply < 500 && position.result() == null; ply++) {
                checkBeliefs(ledger, position);
                position.legalMoves(moves);
                long move = moves.get(random.nextInt(moves.size()));
                Combat truth = position.witness(move, Viewer.REFEREE).combat();
                if (truth != null) {
                    assertThat(theatre.fight(truth.attacker(), truth.defender()))
                            .isEqualTo(truth.outcome());
                }
                Turn turn = position.witness(move, Viewer.FIRST);
                position.make(move);
                ledger.follow(
                        theatre.ground.grid.from(turn.move()), theatre.ground.grid.to(turn.move()), turn.combat());
                if (truth != null) {
                    ledger.noteFlag(position.board(Viewer.FIRST));
                }
            }
        }
    }

    /** The truth is never ruled out. */
    private static void checkBeliefs(Ledger ledger, Position truth) {
        var beliefs = new Beliefs(ledger, Weights.guessed());
        assertThat(ledger.enemies)
                .filteredOn(unit -> unit.cell != Unit.GONE)
                .allMatch(unit -> beliefs.at(unit.cell)[Pieces.kind(truth.pieceAt(unit.cell))] > 0)
                .allMatch(unit -> Math.abs(beliefs.chance(unit.cell, Theatre.ANY) - 1) < 1e-3);
    }

    @Test
    void theWindowForSureMovesUndoesTheLotteries() {
        var lotteries = new Lotteries();
        lotteries.add(0.5f, 4);
        lotteries.add(0.25f, 2);

        assertThat(lotteries.valueWith(0)).isEqualTo(2.25f);
        assertThat(lotteries.sureFor(2.25f)).isCloseTo(0, within(1e-6f));
        assertThat(lotteries.valueWith(5)).isEqualTo(5);
    }

    @Test
    void weightsSurviveTheirTextAndABadLineIsNamed() {
        Weights weights = Weights.parse("\uFEFFplan = 2.5\r\n");

        assertThat(Weights.parse(weights.text()).of(Weight.PLAN)).isEqualTo(2.5f);
        assertThatThrownBy(() -> Weights.parse("plan=-1")).hasMessageContaining("'plan=-1'");
    }

    @Test
    void tuningMendsASpoiltWeight() {
        Weights reckless = Weights.parse("aggression=3");
        var tuner = new Tuner(game("stratego-barrage"), reckless, 128, 1);
        for (int step = 0; step < 150; step++) {
            tuner.step(0.1, 1);
        }

        assertThat(tuner.weights().of(Weight.AGGRESSION)).isLessThan(2);
    }
}
