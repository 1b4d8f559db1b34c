package io.turnwise.service;

import static io.turnwise.harness.SettledGo.accept;
import static io.turnwise.harness.SettledGo.resume;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.harness.Answer;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.SettledGo;
import io.turnwise.harness.TestService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoringClocksTest {
    private static final String BYOYOMI =
            ",'clock':{'type':'byoyomi','initialSeconds':0,'periods':2,'periodSeconds':30}";
    private static final String FISCHER = ",'clock':{'type':'fischer','initialSeconds':50,'incrementSeconds':10}";
    private static final String PER_MOVE = ",'clock':{'type':'perMove','seconds':60}";

    private final TestService world = new TestService(new GoEngine());
    private final Client site = world.site;

    @ParameterizedTest
    @ValueSource(strings = {BYOYOMI, FISCHER, PER_MOVE})
    void aSeatThatWillNotAnswerLosesOnTime(String clock) {
        LiveMatch match = SettledGo.stopped(site, clock);
        assertThat(match.read().at("/clock/deadline"))
                .allMatch(deadline -> deadline.asText().endsWith("00:01:00.000Z"));

        assertThat(accept(match, "first", "a1").at("/clock/deadline/first").isNull())
                .isTrue();
        world.time.passSeconds(62);
        world.sweep();

        assertThat(match.read().text("/state/result/detail")).isEqualTo("White ran out of time");
    }

    @Test
    void ifBothAreEquallyLateOurEstimateDecides() {
        LiveMatch match = SettledGo.stopped(site, PER_MOVE);
        world.time.passSeconds(62);

        assertThat(match.read().text("/state/result/detail")).isEqualTo("Black wins by 1.5 points");
    }

    @Test
    void anAnswerKeepsThePeriodInWhichItIsMade() {
        LiveMatch match = SettledGo.stopped(site, BYOYOMI);
        world.time.passSeconds(59);

        Answer accepted = accept(match, "first", "a1").ok();

        assertThat(accepted.text("/clock/remainingMs/first")).isEqualTo("30000");
        assertThat(accepted.text("/clock/periodsLeft/first")).isEqualTo("1");
        assertThat(accepted.text("/clock/remainingMs/second")).isEqualTo("1000");
    }

    @Test
    void aLastSecondChangeOrResumptionDoesNotFlagTheOtherSeat() {
        LiveMatch changed = SettledGo.stopped(site, BYOYOMI);
        LiveMatch resumed = SettledGo.stopped(site, BYOYOMI);
        accept(changed, "second", "a1").ok();
        world.time.passSeconds(59);

        assertThat(accept(changed, "second").text("/clock/remainingMs/first")).isEqualTo("30000");
        assertThat(resume(resumed, "second").text("/clock/remainingMs/first")).isEqualTo("30000");
    }

    @Test
    void repeatingOrChangingOnesOwnAnswerEarnsNoTime() {
        LiveMatch match = SettledGo.stopped(site, FISCHER);
        accept(match, "second", "a1").ok();
        accept(match, "second", "a1").ok();
        accept(match, "second").ok();

        assertThat(accept(match, "second", "e1").ok().text("/clock/remainingMs/second"))
                .isEqualTo("70000");
    }

    @Test
    void aPauseStopsBothClocksAndTakesAnswers() {
        LiveMatch match = SettledGo.stopped(site, PER_MOVE);
        match.rule("pause", "{'until':'2027-01-02T00:00:00Z'}").ok();
        world.time.passSeconds(3600);

        assertThat(accept(match, "first", "a1").ok().text("/clock/deadline/second"))
                .isEqualTo("2027-01-02T00:01:00.000Z");
    }
}
