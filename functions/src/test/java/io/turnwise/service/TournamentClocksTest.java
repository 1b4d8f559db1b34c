package io.turnwise.service;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.harness.Answer;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.TestService;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The clocks of a site that runs events: late starts, pauses, added time, caps and periods. */
class TournamentClocksTest {
    private static final String MINUTE = "'clock':{'type':'perMove','seconds':60}";

    private final TestService world = new TestService();
    private final Client site = world.site;

    @Test
    void aPauseMovesTheDeadlineAndRefillsNothing() {
        LiveMatch match = site.spock(MINUTE).play("a2-a3", "b4-b3");
        world.time.passSeconds(40);

        Answer paused =
                match.rule("pause", "{'until':'2027-01-08T01:00:00+01:00'}").ok();

        assertThat(paused.text("/clock/pausedUntil")).isEqualTo("2027-01-08T00:00:00.000Z");
        assertThat(paused.text("/clock/deadline/first")).isEqualTo("2027-01-08T00:00:20.000Z");
        assertThat(match.rule("pause", "{'until':'2027-01-08T00:00:00Z'}").replayed())
                .isTrue();
        world.time.passSeconds(3600);
        world.sweep();
        Answer resumed = match.rule("unpause", "").ok();
        assertThat(resumed.text("/clock/deadline/first")).isEqualTo("2027-01-01T01:01:00.000Z");
        assertThat(resumed.at("/clock/pausedUntil").isNull()).isTrue();
        assertThat(match.rule("unpause", "").replayed()).isTrue();
    }

    @Test
    void movesAreTakenInAPauseWhichEndsByItself() {
        LiveMatch match =
                site.spock("'clock':{'type':'fischer','initialSeconds':60}").play("a2-a3", "b4-b3");
        match.rule("pause", "{'until':'2027-01-01T01:00:00Z'}").ok();
        world.time.passSeconds(1800);

        assertThat(match.play("c2-c3").read().text("/clock/remainingMs/first")).isEqualTo("60000");
        world.time.passSeconds(1830);
        assertThat(match.read().at("/clock/pausedUntil").isNull()).isTrue();
        world.time.passSeconds(32);
        assertThat(match.read().text("/state/result/winner")).isEqualTo("first");
    }

    @Test
    void aPauseNeedsAClockALiveMatchAndATimeAhead() {
        String tomorrow = "{'until':'2027-01-02T00:00:00Z'}";
        site.spock("").rule("pause", tomorrow).refused(409, "not-allowed");
        LiveMatch match = site.spock(MINUTE);
        for (String until : List.of("2026-01-01T00:00:00Z", "2029-01-01T00:00:00Z", "tomorrow", "2027-01-02")) {
            match.rule("pause", "{'until':'" + until + "'}")
                    .refused(400, "invalid-request")
                    .naming("until");
        }
        world.time.passSeconds(61);
        match.rule("pause", tomorrow).refused(409, "match-over");
    }

    @Test
    void timeIsAddedOnceForEachSeatAndVersion() {
        LiveMatch match = site.spock(MINUTE);
        String first = "{'seat':'first','addSeconds':30,'version':1}";

        match.rule("clock", first).ok();
        assertThat(match.rule("clock", first).replayed()).isTrue();
        match.rule("clock", first.replace("first", "second")).ok();
        match.rule("clock", first.replace("30", "31")).refused(409, "stale-version");
        match.rule("clock", first.replace(":1", ":3")).ok();
        match.rule("clock", first).refused(409, "stale-version");

        assertThat(match.read().at("/clock/remainingMs")).hasToString("{\"first\":120000,\"second\":90000}");
        match.move("first", "a2-a3", 1).ok();
    }

    @Test
    void clocksRunFromTheStart() {
        LiveMatch match = site.spock(MINUTE + ",'startsAt':'2027-01-01T10:00:00Z'");
        world.time.passSeconds(3600);

        assertThat(match.play("a2-a3").read().text("/clock/deadline/second")).isEqualTo("2027-01-01T10:01:00.000Z");
        site.post("/v1/matches", "{'game':'spock','startsAt':'2027-01-01T10:00:00Z'}")
                .refused(400, "invalid-request")
                .naming("needs a clock");
    }

    @Test
    void firstMovesMayBeFreeOfTheClock() {
        LiveMatch match =
                site.spock("'clock':{'type':'fischer','initialSeconds':60,'incrementSeconds':5,'start':'firstMoves'}");
        assertThat(match.created().at("/clock/deadline/first").isNull()).isTrue();
        assertThat(match.created().text("/clock/firstMoveBy/first")).isEqualTo("2027-01-02T00:00:00.000Z");
        for (String move : List.of("a2-a3", "b4-b3")) {
            world.time.passSeconds(80_000);
            match.play(move);
        }

        assertThat(match.read().at("/clock/remainingMs")).hasToString("{\"first\":60000,\"second\":60000}");
        world.time.passSeconds(62);
        assertThat(match.read().text("/state/result/reason")).isEqualTo("timeout");
    }

    @Test
    void aFirstMoveLeftForADayAbortsTheMatchWhateverIsOfferedMeanwhile() {
        LiveMatch match = site.spock("'clock':{'type':'perMove','seconds':60,'start':'firstMoves'}");
        world.time.passSeconds(86_000);
        match.offer("first", "draw").ok();

        world.time.passSeconds(402);
        world.sweep();

        assertThat(site.get("/v1/matches?status=aborted").ids()).containsExactly(match.id());
    }

    @Test
    void incrementsStopAtTheCap() {
        LiveMatch match =
                site.spock("'clock':{'type':'fischer','initialSeconds':60,'incrementSeconds':30,'maxSeconds':70}");

        assertThat(match.play("a2-a3").read().text("/clock/remainingMs/first")).isEqualTo("70000");
    }

    @ParameterizedTest
    @CsvSource({"50, 100000, 3", "60, 90000, 3", "89, 90000, 3", "91, 60000, 2", "149, 30000, 1"})
    void aPeriodIsUsedUpOnlyIfItRunsOut(int seconds, String remainingMs, String periods) {
        LiveMatch match = site.spock("'clock':{'type':'byoyomi','initialSeconds':60,'periods':3,'periodSeconds':30}");
        world.time.passSeconds(seconds);

        Answer moved = match.play("a2-a3").read();

        assertThat(List.of(moved.text("/clock/remainingMs/first"), moved.text("/clock/periodsLeft/first")))
                .containsExactly(remainingMs, periods);
        assertThat(site.get(match.path() + "/sgf").body()).contains("TM[60]OT[3x30 byo-yomi]");
    }

    @Test
    void eachMoveKeepsItsTimeThroughATakeBack() {
        LiveMatch match = site.spock("'moves':['a2-a3']");
        world.time.sleep(Duration.ofMillis(1234));
        match.play("b4-b3", "c2-c3");
        match.act("second", "offers/" + match.offer("first", "takeback").text("/offers/0/id") + "/accept")
                .ok();
        world.time.passSeconds(400 * 86_400);

        assertThat(match.play("d2-d3").read().each("/history", "/at"))
                .containsExactly("null", "2027-01-01T00:00:01.234Z", "2028-02-05T00:00:01.234Z");
        assertThat(site.get(match.path() + "/sgf").body()).startsWith("(;");
    }
}
