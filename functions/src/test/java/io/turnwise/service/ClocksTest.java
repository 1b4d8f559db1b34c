package io.turnwise.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.bot.Engine;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.TestService;
import io.turnwise.rules.Knowledge;
import java.time.Duration;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClocksTest {
    private static final String TEN_SECONDS = "'clock':{'type':'perMove','seconds':10}";
    private static final String BOT = ",'seats':{'second':{'bot':{'level':1,'timeMs':5000}}}";

    private Runnable whileTheBotThinks = () -> {};
    private final TestService world = new TestService(new Engine() {
        @Override
        public Choice choose(Knowledge knowledge, double level, long seed, Deadline deadline) {
            whileTheBotThinks.run();
            return new Choice("b4-b3", 1, 1);
        }
    });
    private final Client site = world.site;

    @Test
    void aFischerClockChargesTheMoverAndAddsItsIncrement() {
        LiveMatch match = site.spock("'clock':{'type':'fischer','initialSeconds':60,'incrementSeconds':5}");
        world.time.passSeconds(20);
        match.play("a2-a3");
        world.time.passSeconds(7);
        Answer offered = match.offer("first", "draw");

        assertThat(offered.at("/clock/remainingMs").toString()).isEqualTo("{\"first\":45000,\"second\":53000}");
        assertThat(offered.at("/clock/deadline").toString())
                .isEqualTo("{\"first\":null,\"second\":\"2027-01-01T00:01:20.000Z\"}");
        assertThat(site.get(match.path() + "/sgf").body()).contains("TM[60]OT[5 fischer]", ";W[a2-a3]WL[45]");
    }

    @Test
    void aTimeOutIsStoredBeforeItIsSeen() {
        LiveMatch match = site.spock(TEN_SECONDS).play("a2-a3", "b4-b3");
        world.time.passSeconds(10);
        assertThat(match.read().text("/status")).isEqualTo("active");
        world.time.passSeconds(1);

        match.move("first", "c2-c3", 3).refused(409, "match-over");

        assertThat(world.item(match).body()).contains("RE[B+T]");
        assertThat(match.version()).isEqualTo(4);
        assertThat(match.read().text("/clock/remainingMs/first")).isEqualTo("0");
    }

    @Test
    void aSeatThatNeverMovedAbortsTheMatch() {
        LiveMatch match = site.spock(TEN_SECONDS).play("a2-a3");
        world.time.passSeconds(12);
        world.sweep();

        assertThat(site.get("/v1/matches?status=aborted").ids()).containsExactly(match.id());
    }

    @Test
    void bothClocksRunDuringSetUp() {
        LiveMatch match = site.create("{'game':'stratego-barrage'," + TEN_SECONDS + "}");
        assertThat(match.created().at("/clock/deadline").valueStream()).allMatch(JsonNode::isTextual);
        world.time.passSeconds(6);
        match.move("second", "setup:8BF/10/3Y4N1/1S2MG2S1", 1).ok();
        world.time.passSeconds(5);

        assertThat(match.read().text("/status")).isEqualTo("aborted");
    }

    @Test
    void aMoveSentInTimeIsNotLostWhileTheBotThinks() {
        LiveMatch match = site.spock(TEN_SECONDS + BOT);
        world.time.passSeconds(9);
        whileTheBotThinks = () -> {
            world.time.passSeconds(5);
            world.sweep();
            assertThat(match.read().text("/status")).isEqualTo("active");
        };

        Answer answer = match.move("first", "a2-a3", 1).ok();

        assertThat(answer.text("/status")).isEqualTo("active");
        assertThat(answer.text("/clock/deadline/first")).isEqualTo("2027-01-01T00:00:24.000Z");
        assertThat(answer.at("/clock/remainingMs/second").isNull()).isTrue();
    }

    @Test
    void theGraceForABotGivesItsOpponentNoTime() {
        LiveMatch match = site.spock(TEN_SECONDS + BOT).play("a2-a3");
        world.time.passSeconds(11);

        match.act("first", "offers", "{'type':'takeback','version':3}").refused(409, "match-over");

        assertThat(match.read().text("/state/result/reason")).isEqualTo("timeout");
    }

    @Test
    void waitingOutTheGraceDrawsOnThePlayersBudget() {
        Client ann = site.player("ann");
        Supplier<Answer> lateMove = () -> {
            LiveMatch match =
                    ann.spock("'clock':{'type':'perMove','seconds':1},'seats':{'second':{'bot':{'timeMs':10000}}}");
            world.time.passSeconds(2);
            return ann.post(match.path() + "/moves", "{'move':'a2-a3','version':1}");
        };

        assertThat(Stream.generate(lateMove).limit(6).map(Answer::status))
                .startsWith(409)
                .contains(429);
    }

    @Test
    void aTimeOutLeavesAMomentForAMoveThatIsOnItsWay() {
        LiveMatch match = site.spock(TEN_SECONDS).play("a2-a3", "b4-b3");
        world.time.sleep(Duration.ofMillis(10_500));
        world.sweep();
        assertThat(world.item(match).body()).doesNotContain("RE[");

        assertThat(match.read().text("/state/result/reason")).isEqualTo("timeout");
        assertThat(world.time.now()).isEqualTo("2027-01-01T00:00:11Z");
    }

    @Test
    void aTakeBackReturnsTheIncrement() {
        LiveMatch match = site.spock("'clock':{'type':'fischer','initialSeconds':100,'incrementSeconds':60}" + BOT);
        for (int round = 0; round < 3; round++) {
            match.play("a2-a3").offer("first", "takeback").ok();
        }

        assertThat(match.read().text("/clock/remainingMs/first")).isEqualTo("100000");
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 10000", "8, 0, 2000", "8, 20, 2000", "0, 35, 5000"})
    void aTakeBackNeverLeavesMoreThanThereWas(int beforeTheMove, int afterIt, String left) {
        LiveMatch match = site.spock("'clock':{'type':'fischer','initialSeconds':10,'incrementSeconds':30}" + BOT);
        world.time.passSeconds(beforeTheMove);
        match.play("a2-a3");
        world.time.passSeconds(afterIt);

        assertThat(match.offer("first", "takeback").text("/clock/remainingMs/first"))
                .isEqualTo(left);
    }

    @Test
    void takingBackAMoveThatCameWithTheMatchCostsNoIncrement() {
        LiveMatch match = site.spock(
                "'moves':['a2-a3','b4-b3'],'clock':{'type':'fischer','initialSeconds':100,'incrementSeconds':30}"
                        + BOT);

        assertThat(match.offer("first", "takeback").text("/clock/remainingMs/first"))
                .isEqualTo("100000");
    }
}
