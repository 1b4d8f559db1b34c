package io.turnwise.service;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.bot.Engine;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Backend;
import io.turnwise.harness.Client;
import io.turnwise.harness.InterleavingStore;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.OnEachStore;
import io.turnwise.harness.TestService;
import io.turnwise.store.Item;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

public class RacesTest extends OnEachStore {
    @Test
    void ofSixteenMovesSentAtOnceExactlyOneLands() {
        LiveMatch match = site.spock("'seats':{'second':{'bot':{'level':1}}}");
        List<String> moves = match.created().each("/state/legalMoves", "");

        List<Answer> answers = TestService.race(16, i -> match.move("first", moves.get(i), 1));

        List<Answer> landed =
                answers.stream().filter(answer -> answer.status() == 200).toList();
        assertThat(landed).hasSize(1);
        // Some first moves lose at once.
        String refusal = landed.get(0).text("/status").equals("active") ? "stale-version" : "match-over";
        answers.stream().filter(answer -> answer.status() != 200).forEach(answer -> answer.refused(409, refusal));
        String winner = moves.get(answers.indexOf(landed.get(0)));
        assertThat(match.moves()).containsExactly(winner, landed.get(0).text("/botMove/move"));

        Item stored = world.item(match);
        Answer repeat = match.move("first", winner, 1).ok();
        assertThat(repeat.replayed()).isTrue();
        assertThat(repeat.body()).isEqualTo(landed.get(0).body());
        assertThat(world.item(match)).isEqualTo(stored);
    }

    @Test
    void twoSetUpsSentAtOnceBothLand() {
        for (int round = 0; round < 5; round++) {
            LiveMatch match = site.create("{'game':'stratego'}");
            List<String> seats = List.of("first", "second");
            List<String> setups = seats.stream()
                    .map(seat -> match.act(seat, "hint").text("/lines/0/move"))
                    .toList();

            TestService.race(2, i -> match.move(seats.get(i), setups.get(i), 1)).forEach(Answer::ok);

            assertThat(match.read().text("/state/phase")).isEqualTo("play");
            assertThat(world.item(match).body()).contains(";W[" + setups.get(0) + "];B[" + setups.get(1) + "]");
        }
    }

    @Test
    void ofEightPlayersAcceptingAtOnceOneGetsTheMatch() {
        String challenge = "/v1/challenges/"
                + site.post("/v1/challenges", "{'game':'spock','from':'ann'}").text("/id");

        List<Answer> answers = TestService.race(8, i -> site.post(challenge + "/accept", "{'player':'p" + i + "'}"));

        assertThat(answers).map(Answer::status).containsOnly(201, 409).containsOnlyOnce(201);
        assertThat(site.get("/v1/matches").ids())
                .containsExactly(site.get(challenge).text("/matchId"));
    }

    @Test
    void concurrentRepeatsOfACreationMakeOneMatch() {
        Client keyed = site.with("idempotency-key", "table-12");

        List<Answer> answers = TestService.race(
                8, i -> keyed.post("/v1/matches", "{'game':'spock'}").ok());

        assertThat(answers.stream().map(Answer::body).distinct()).hasSize(1);
        assertThat(answers).filteredOn(answer -> !answer.replayed()).hasSize(1);
        assertThat(site.get("/v1/matches").ids()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aMoveRacingTheSweepHasOneOutcome(boolean sweepWritesFirst) {
        var interleaving = new InterleavingStore(storage.store());
        var racing = new TestService(new Backend.Storage(interleaving, storage.changes()), Engine.BOTS, 2);
        LiveMatch match =
                racing.site.spock("'clock':{'type':'perMove','seconds':10}").play("a2-a3", "b4-b3");
        var moved = new AtomicReference<Answer>();

        if (sweepWritesFirst) {
            interleaving.beforeNextCommit(() -> {
                racing.time.passSeconds(12);
                racing.sweep();
            });
            moved.set(match.move("first", "c2-c3", 3));
        } else {
            racing.time.passSeconds(12);
            interleaving.beforeNextCommit(() -> {
                // The move arrived in time, and was slow to be handled.
                racing.time.passSeconds(-3);
                moved.set(match.move("first", "c2-c3", 3));
                racing.time.passSeconds(3);
            });
            racing.sweep();
        }

        assertThat(moved.get().status()).isEqualTo(sweepWritesFirst ? 409 : 200);
        assertThat(match.read().text("/status")).isEqualTo(sweepWritesFirst ? "finished" : "active");
        assertThat(match.moves()).hasSize(sweepWritesFirst ? 2 : 3);
        assertThat(match.version()).isEqualTo(4);
    }
}
