package io.turnwise.service;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.bot.Engine;
import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Deadline;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.TestService;
import io.turnwise.match.MatchHead;
import io.turnwise.rules.Knowledge;
import io.turnwise.store.Versioned;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OffersTest {
    private static final String BOT = "'seats':{'second':{'bot':{'level':1}}}";

    private final TestService world = new TestService();
    private final Client site = world.site;

    @Test
    void anAcceptedDrawEndsTheMatchAndEveryStepMayBeRepeated() {
        LiveMatch match = site.spock("");
        Answer offered = match.offer("first", "draw").ok();
        String offer = "offers/" + offered.text("/offers/0/id");
        assertThat(match.offer("first", "draw").body()).isEqualTo(offered.body());
        match.act("first", offer + "/accept").refused(409, "not-allowed");

        Answer drawn = match.act("second", offer + "/accept").ok();

        assertThat(drawn.at("/state/result").toString())
                .isEqualTo("{\"winner\":null,\"reason\":\"agreement\",\"detail\":\"The players agreed to a draw\"}");
        assertThat(match.act("second", offer + "/accept").body()).isEqualTo(drawn.body());
        match.act("second", offer + "/decline").refused(409, "match-over");
    }

    @Test
    void anOfferMakesNoVersionStaleAndAMoveWithdrawsIt() {
        LiveMatch match = site.spock("");
        String offer = match.offer("second", "draw").text("/offers/0/id");

        assertThat(match.move("first", "a2-a3", 1).ok().at("/offers")).isEmpty();
        match.act("first", "offers/" + offer + "/accept")
                .refused(409, "not-allowed")
                .naming("withdrawn");
        match.act("first", "offers/99/accept").refused(404, "not-found");
        match.act("first", "offers", "{'type':'draw','version':1}").refused(409, "stale-version");
    }

    @Test
    void aTakeBackKeepsTheLineAsAVariationAndPlayingItAgainReEntersIt() {
        LiveMatch match = site.spock("").play("a2-a3", "b4-b3");
        Answer offered = match.offer("first", "takeback");
        assertThat(offered.text("/offers/0/toPly")).isEqualTo("0");

        match.act("second", "offers/" + offered.text("/offers/0/id") + "/accept")
                .ok();

        assertThat(match.moves()).isEmpty();
        match.move("first", "a2-a3", 1).refused(409, "stale-version");
        match.play("a2-a3", "c4-c3");
        assertThat(world.item(match).body()).endsWith(";W[a2-a3](;B[c4-c3])(;B[b4-b3]))\n");
    }

    @Test
    void aBotGrantsATakeBackOnceHoweverOftenItIsSent() {
        LiveMatch match = site.spock(BOT).play("a2-a3");
        match.play(match.seat("first").get(match.path()).text("/state/legalMoves/0"));
        String request = "{'type':'takeback','version':" + match.version() + "}";

        match.act("first", "offers", request).ok();
        match.act("first", "offers", request).ok();

        assertThat(match.moves()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"0.9, finished", "0.5, active", "0.1, active"})
    void aBotTakesADrawWhenItStandsWorse(double humanScore, String status) {
        var judged = new TestService(new Engine() {
            @Override
            public List<Appraisal> analyse(Knowledge knowledge, int lines, long seed, Deadline deadline) {
                return List.of(new Appraisal("a2-a3", humanScore, null, List.of()));
            }
        });

        Answer answer = judged.site.spock(BOT).offer("first", "draw").ok();

        assertThat(answer.text("/status")).isEqualTo(status);
        assertThat(answer.at("/offers")).isEmpty();
    }

    @Test
    void ratedMatchesAndHiddenGamesRefuseTakeBacks() {
        String rated =
                "'rated':true,'clock':{'type':'perMove','seconds':9},'seats':{'first':{'player':'a'},'second':{'player':'b'}}";

        site.spock(rated).play("a2-a3").offer("first", "takeback").refused(409, "not-allowed");
        site.create("{'game':'dark-turnover'}")
                .play("e1-e3")
                .offer("first", "takeback")
                .refused(409, "not-allowed");
        site.spock("").offer("first", "takeback").refused(409, "not-allowed").naming("no move");
    }

    @Test
    void oldVariationsMakeRoomBeforeAMoveIsRefused() {
        LiveMatch match = site.spock("").play("a2-a3");
        Versioned<MatchHead> stored = world.service.documents().read(MatchHead.TYPE, match.id());
        String crowded = stored.body()
                .replace(";W[a2-a3])", "(;W[a2-a3])(;W[b2-b3])(;W[c2-c3]" + ";B[a4-a3]".repeat(13_000) + "))");
        world.service.documents().commit(stored.put(stored.document().orElseThrow(), crowded));

        match.play("b4-b3");

        assertThat(world.item(match).body()).endsWith("(;W[a2-a3];B[b4-b3])(;W[b2-b3]))\n");
    }

    @Test
    void aDrawOfferOutlivesItsMakersMoveButATakeBackDoesNot() {
        LiveMatch match = site.spock("").play("a2-a3", "b4-b3");
        String draw = match.offer("first", "draw").text("/offers/0/id");
        match.offer("first", "takeback").ok();

        assertThat(match.play("c2-c3").read().each("/offers", "/id")).containsExactly(draw);
        assertThat(match.act("second", "offers/" + draw + "/accept").text("/state/result/reason"))
                .isEqualTo("agreement");
    }

    @Test
    void crossedDrawOffersAreAnAgreementAndEitherMayBeRepeated() {
        LiveMatch match = site.spock("");
        String offer = "{'type':'draw','version':1}";
        match.act("first", "offers", offer).ok();

        assertThat(match.act("second", "offers", offer).text("/state/result/reason"))
                .isEqualTo("agreement");
        assertThat(match.act("second", "offers", offer).ok().replayed()).isTrue();
        assertThat(match.act("first", "offers", offer).ok().replayed()).isTrue();
    }

    @Test
    void aMoveMayCarryADrawOffer() {
        LiveMatch match = site.spock("");
        String move = "{'move':'a2-a3','version':1,'offerDraw':true}";

        Answer offered = match.act("first", "moves", move).ok();
        assertThat(offered.each("/offers", "/seat")).containsExactly("first");
        assertThat(match.act("first", "moves", move).body()).isEqualTo(offered.body());

        Answer met = match.act("second", "moves", "{'move':'b4-b3','version':2,'offerDraw':true}")
                .ok();
        assertThat(met.text("/state/result/reason")).isEqualTo("agreement");
        assertThat(match.moves()).containsExactly("a2-a3", "b4-b3");
    }

    @ParameterizedTest
    @CsvSource({"0.1, finished, 1", "0.9, active, 2"})
    void aBotAnswersTheOfferThatComesWithAMoveBeforeItReplies(double ownScore, String status, int plies) {
        var judged = new TestService(new Engine() {
            @Override
            public List<Appraisal> analyse(Knowledge knowledge, int lines, long seed, Deadline deadline) {
                return List.of(new Appraisal("b4-b3", ownScore, null, List.of()));
            }
        });

        Answer answer = judged.site
                .spock(BOT)
                .act("first", "moves", "{'move':'a2-a3','version':1,'offerDraw':true}")
                .ok();

        assertThat(answer.text("/status")).isEqualTo(status);
        assertThat(answer.at("/history")).hasSize(plies);
    }
}
