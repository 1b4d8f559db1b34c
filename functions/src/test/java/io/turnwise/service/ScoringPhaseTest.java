package io.turnwise.service;

import static io.turnwise.harness.SettledGo.accept;
import static io.turnwise.harness.SettledGo.resume;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.bots.Deadline;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.SettledGo;
import io.turnwise.harness.TestService;
import io.turnwise.rules.Line;
import io.turnwise.webhook.WebhookMessage;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoringPhaseTest {
    private static final String BLACK_BOT = ",'seats':{'first':{'bot':{}}}";

    private final TestService world = new TestService(new GoEngine());
    private final Client site = world.site;

    @Test
    void theSecondPassOpensItWithOurEstimate() {
        LiveMatch match = SettledGo.stopped(site, "");
        Answer shown = match.read();

        assertThat(shown.text("/status")).isEqualTo("active");
        assertThat(shown.text("/state/phase")).isEqualTo("scoring");
        assertThat(shown.each("/state/toMove", "")).containsExactly("first", "second");
        assertThat(shown.each("/state/scoring/dead", "")).containsExactly("a1", "a2");
        assertThat(shown.at("/state/scoring/territory/second")).hasSize(27);
        assertThat(shown.text("/state/scoring/score")).isEqualTo("1.5");
        assertThat(shown.at("/state/result").isNull()).isTrue();
        assertThat(shown.at("/state/legalMoves")).isEmpty();
        assertThat(site.get(match.path() + "?ply=2").at("/state")).isEqualTo(shown.at("/state"));
        assertThat(site.get(match.path() + "/sgf").body()).doesNotContain("RE[", "TB[");
        assertThat(site.get("/v1/matches").text("/items/0/phase")).isEqualTo("scoring");
        assertThat(match.move("second", "pass", 2).replayed()).isTrue();
    }

    @Test
    void bothAcceptingFinishesTheMatchAndIsSafeToRepeat() {
        site.post("/v1/webhooks", "{'url':'http://127.0.0.1/hook'}").ok();
        LiveMatch match = SettledGo.stopped(site, ",'seats':{'first':{'name':'Ann'}}");
        long seen = match.version();

        assertThat(accept(match, "second", seen, "A2").ok().each("/state/toMove", ""))
                .containsExactly("first");
        assertThat(accept(match, "second", seen, "a1").replayed()).isTrue();
        Answer finished = accept(match, "first", seen, "a1", "a2").ok();

        assertThat(finished.at("/state/result").toString())
                .isEqualTo(
                        "{\"winner\":\"first\",\"reason\":\"score\",\"score\":1.5,\"detail\":\"Black wins by 1.5 points\"}");
        assertThat(match.read().at("/state")).isEqualTo(finished.at("/state"));
        assertThat(accept(match, "first", seen, "a1").replayed()).isTrue();
        accept(match, "second", seen).refused(409, "match-over");
        resume(match, "second", seen).refused(409, "match-over");
        assertThat(site.get(match.path() + "/sgf").body()).contains("PB[Ann]", "RE[B+1.5]", ";W[]TB[ai][ah]", "TW[gi]");
        world.settle();
        assertThat(world.messages)
                .map(WebhookMessage::payload)
                .last()
                .asString()
                .contains("match.finished", "\"score\":1.5");
    }

    @Test
    void aFalseClaimNeedsTheOtherSeatsConsentWhichAnOldVersionDoesNotGive() {
        LiveMatch match = SettledGo.stopped(site, "");
        long seen = match.version();
        accept(match, "first", "a1").ok();

        Answer claimed = accept(match, "second", "e1").ok();

        assertThat(claimed.each("/state/toMove", "")).containsExactly("first");
        assertThat(claimed.at("/state/scoring/dead")).hasSize(9);
        accept(match, "first", seen, "a1").refused(409, "stale-version");
        assertThat(accept(match, "second", "e1").replayed()).isTrue();
        assertThat(resume(match, "first", seen).ok().text("/state/phase")).isEqualTo("play");
        assertThat(resume(match, "second", seen).replayed()).isTrue();
        accept(match, "second", seen, "a1").refused(409, "stale-version");
        assertThat(match.read().at("/state").has("scoring")).isFalse();
    }

    @Test
    void aSeatMayChangeTheSetThreeTimesAndThenOnlyAcceptOrResume() {
        LiveMatch match = SettledGo.stopped(site, "");
        for (int round = 0; round < 3; round++) {
            accept(match, "second").ok();
            accept(match, "first", "a1").ok();
        }

        assertThat(match.read().text("/state/scoring/changesLeft/second")).isEqualTo("0");
        accept(match, "second").refused(409, "not-allowed").naming("too often");
        assertThat(accept(match, "second", "a1").ok().text("/state/result/winner"))
                .isEqualTo("first");
    }

    @ParameterizedTest
    @CsvSource({"area, 1.5", "territory, 4.5"})
    void aDenialIsPlayedOutToTheSameScoreAndCannotBeKeptUp(String scoring, String score) {
        LiveMatch match = site.create("{'game':'go','options':{'size':9,'scoring':'%s'},'position':'%s'}"
                        .formatted(scoring, SettledGo.POSITION))
                .play("pass", "pass");
        resume(match, "second").ok();
        match.play("b1", "pass", "pass");
        assertThat(resume(match, "second").ok().text("/state/resumptionsLeft")).isEqualTo("0");

        Answer ended = match.play("pass", "b2", "pass", "a3", "pass", "pass").read();

        assertThat(ended.text("/status")).isEqualTo("finished");
        assertThat(ended.text("/state/result/score")).isEqualTo(score);
        assertThat(ended.at("/state/scoring/dead")).isEmpty();
    }

    @Test
    void aBotAcceptsOurEstimateAndAnythingBetterForIt() {
        LiveMatch agreed = SettledGo.create(site, BLACK_BOT).play("pass");
        LiveMatch generous = SettledGo.create(site, BLACK_BOT).play("pass");

        assertThat(agreed.read().each("/state/toMove", "")).containsExactly("second");
        assertThat(accept(agreed, "second", "a1").ok().text("/state/result/score"))
                .isEqualTo("1.5");
        assertThat(accept(generous, "second", "a1", "f1").ok().text("/state/result/score"))
                .isEqualTo("73.5");
    }

    @Test
    void aBotAnswersAFalseClaimByResumingAndMovingInTheSameWrite() {
        LiveMatch match = SettledGo.create(site, BLACK_BOT).play("pass");
        long seen = match.version();

        Answer answered = accept(match, "second", seen).ok();

        assertThat(answered.each("/history", "/move")).containsExactly("pass", "pass", "b1");
        assertThat(answered.each("/state/toMove", "")).containsExactly("second");
        assertThat(accept(match, "second", seen).replayed()).isTrue();
        match.play("pass", "pass", "pass");
        assertThat(accept(match, "second").ok().text("/state/result/score")).isEqualTo("1.5");
    }

    @Test
    void aBotTakesADrawOnlyIfItIsNotAheadByOurEstimate() {
        LiveMatch ahead = SettledGo.create(site, BLACK_BOT);
        LiveMatch behind =
                SettledGo.create(site, ",'seats':{'second':{'bot':{}}}").play("pass");

        Answer declined =
                ahead.act("second", "moves", "{'move':'pass','offerDraw':true,'version':" + ahead.version() + "}");

        assertThat(declined.ok().text("/state/phase")).isEqualTo("scoring");
        assertThat(behind.offer("first", "draw").ok().text("/state/result/reason"))
                .isEqualTo("agreement");
        assertThat(behind.read().text("/state/result/reason")).isEqualTo("agreement");
    }

    @Test
    void aTakeBackLeavesItAndGivesBackItsResumption() {
        LiveMatch match = SettledGo.stopped(site, "");
        resume(match, "first").ok();
        match.act("first", "offers/" + match.offer("second", "takeback").text("/offers/0/id") + "/accept")
                .ok();
        assertThat(accept(match.play("pass"), "second").ok().text("/state/resumptionsLeft"))
                .isEqualTo("2");

        match.act("first", "offers/" + match.offer("second", "takeback").text("/offers/0/id") + "/accept")
                .ok();

        assertThat(match.read().text("/state/phase")).isEqualTo("play");
        assertThat(match.play("pass").read().each("/state/scoring/dead", "")).containsExactly("a1", "a2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            resign?seat=first | ""                  | finished | resignation
            adjudicate        | {'winner':'second'} | finished | adjudication
            adjudicate        | {}                  | finished | adjudication
            abort             | ""                  | aborted  | ""
            """)
    void itCanEndAsAnyMatchCan(String action, String body, String status, String reason) {
        LiveMatch match = SettledGo.stopped(site, "");

        Answer ended = match.rule(action, body).ok();

        assertThat(ended.text("/status")).isEqualTo(status);
        assertThat(ended.at("/state/result/reason").asText()).isEqualTo(reason);
        assertThat(ended.at("/state").has("scoring")).isFalse();
        assertThat(match.read().at("/state")).isEqualTo(ended.at("/state"));
    }

    @Test
    void aPlannedPassOpensItAndARecordMayBeginInIt() {
        LiveMatch match = SettledGo.create(site, "");
        match.seat("second")
                .put(match.path() + "/conditional", "{'version':1,'lines':[['pass','pass']]}")
                .ok();

        assertThat(match.play("pass").read().text("/state/scoring/score")).isEqualTo("1.5");
        assertThat(SettledGo.create(site, ",'moves':['pass','pass']").read().text("/state/scoring/score"))
                .isEqualTo("1.5");
    }

    @Test
    void whatDoesNotBelongIsRefused() {
        LiveMatch match = SettledGo.create(site, ",'hints':true");
        accept(match, "first").refused(409, "not-allowed").naming("not in the phase");
        resume(site.spock(""), "first").refused(409, "not-allowed");
        long version = match.play("pass", "pass").version();

        match.move("first", "b1", version).refused(409, "not-your-turn").naming("scoring");
        match.act("first", "hint", "{}").refused(409, "not-your-turn");
        match.seat("first")
                .put(match.path() + "/conditional", "{'version':" + version + ",'lines':[]}")
                .refused(409, "not-allowed");
        accept(match, "first", "b1").refused(400, "invalid-request").naming("no stone on 'b1'");
        accept(match, "first", version + 1, "a1").refused(409, "stale-version");
        match.act("first", "scoring", "{'version':" + version + "}")
                .refused(400, "invalid-request")
                .naming("dead");
        assertThat(match.version()).isEqualTo(version);
    }

    @Test
    void aSetCanBeCountedWithoutAcceptingIt() {
        LiveMatch match = SettledGo.stopped(site, "");

        assertThat(match.act("second", "variation", "{'dead':['a1','f1']}").ok().text("/state/scoring/points/first"))
                .isEqualTo("81.0");
        assertThat(match.version()).isEqualTo(3);
    }

    @Test
    void anEstimateThatFailsDoesNotCostThePass() {
        var failing = new TestService(new GoEngine() {
            @Override
            public List<String> deadStones(Line line, long seed, Deadline deadline) {
                throw new IllegalStateException("broken");
            }
        });

        assertThat(SettledGo.stopped(failing.site, "").read().text("/state/scoring/score"))
                .isEqualTo("-36.5");
        assertThat(failing.log).anyMatch(entry -> entry.contains("estimate of dead stones failed"));
    }
}
