package io.turnwise.service;

import static io.turnwise.harness.SettledGo.accept;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.harness.Answer;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.SettledGo;
import io.turnwise.harness.TestService;
import io.turnwise.platform.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Go's options and records over HTTP. */
class GoRoutesTest {
    private static final String STATE = "/v1/games/go/state";
    private static final String COUNTED = "(;SZ[9]KM[650]RE[B+70.5];B[ee];W[aa];B[];W[tt]TB[aa])";

    private final TestService world = new TestService(new GoEngine());
    private final Client site = world.site;

    @Test
    void optionsChooseTheBoardAndAreShownWithTheirDefaults() {
        assertThat(site.get("/v1/games/go?size=13&komi=0.5").ok().at("/cells")).hasSize(169);
        assertThat(site.create("{'game':'go','options':{'handicap':3}}")
                        .read()
                        .at("/options")
                        .toString())
                .isEqualTo("{\"size\":19,\"komi\":0.5,\"handicap\":3,\"scoring\":\"area\"}");
        assertThat(site.create("{'game':'go','options':{'handicap':3,'komi':7.5}}")
                        .read()
                        .text("/options/komi"))
                .isEqualTo("7.5");
        site.post(STATE, "{'options':{'komi':6.25}}")
                .refused(400, "invalid-request")
                .naming("multiple of 0.5");
        site.post(STATE, "{'options':{'size':11}}")
                .refused(400, "invalid-request")
                .naming("9 or 13 or 19");
    }

    @Test
    void aRatedMatchMaySetAnyOptionButAHandicap() {
        String rated = "{'game':'go','rated':true,'clock':{'type':'perMove','seconds':60},'options':";
        String seats = ",'seats':{'first':{'player':'ann'},'second':{'player':'bob'}}}";
        site.post("/v1/matches", rated + "{'handicap':2}" + seats)
                .refused(400, "invalid-request")
                .naming("handicap");
        site.post("/v1/challenges", rated + "{'handicap':2},'from':'ann'}")
                .refused(400, "invalid-request")
                .naming("handicap");
        LiveMatch match = site.create(rated + "{'size':9,'komi':-2}" + seats).play("pass", "pass");

        accept(match, "first").ok();
        accept(match, "second").ok();
        world.settle();

        assertThat(match.read().at("/seats/first/rating/after").asDouble()).isGreaterThan(1500);
    }

    @Test
    void withoutStorageTheSecondPassEndsTheGameAndDeadIsTakenOff() {
        String line = "{'options':{'size':9},'position':'" + SettledGo.POSITION + "','moves':['pass'";
        Answer counted = site.post(STATE, line + ",'pass'],'dead':['a2']}").ok();

        assertThat(site.post(STATE, line + ",'pass']}").text("/state/result/score"))
                .isEqualTo("-36.5");
        assertThat(counted.text("/state/result/score")).isEqualTo("1.5");
        assertThat(site.post(STATE, Json.object().put("record", counted.text("/sgf")))
                        .at("/state"))
                .isEqualTo(counted.at("/state"));
        site.post(STATE, line + "],'dead':['a2']}")
                .refused(400, "invalid-request")
                .naming("two passes");
        site.post(STATE, line + ",'pass','b1']}").refused(422, "illegal-move");
        site.post("/v1/games/spock/state", "{'dead':['a2']}").refused(400, "invalid-request");
    }

    @Test
    void aRecordKeepsItsCountAtItsLastPlyUntilDeadIsGiven() {
        assertThat(site.post(STATE, "{'record':'" + COUNTED + "','ply':4}").text("/state/result/score"))
                .isEqualTo("70.5");
        assertThat(site.post(STATE, "{'record':'" + COUNTED + "','dead':['e5']}")
                        .text("/sgf"))
                .contains("RE[W+87.5]")
                .doesNotContain("TB[");
    }

    @Test
    void aTreeListsVariationsAsFarAsTheyAreLinesOfPlay() {
        Answer answer =
                site.post(STATE + "?tree=true", "{'record':'(;B[pd](;W[])(;W[dp];B[tt])(;B[aa])(;AW[bb];W[cc]))'}");

        assertThat(answer.ok().each("/tree", "/label")).containsExactly("Q16", "pass", "D4", "pass");
    }

    @Test
    void aReviewGoesOnPastPassesAndDoesNotCountDeadStonesAsLiving() {
        Answer review =
                site.post("/v1/games/go/review", "{'record':'(;SZ[9];B[ee];W[];B[];W[aa];B[];W[])','timeMs':2000}");

        assertThat(review.ok().each("/moves", "/score")).hasSize(6).containsOnly("0.5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""                                                   | Black wins by 70.5 points | 1
            ,'result':{'winner':'first'}                         | Black wins by 70.5 points | 1
            ,'result':{'winner':'second','score':-2}             | White wins by 2 points    | 1
            ,'result':{'winner':'second'}                        | White wins on points      | 0
            ,'result':{'winner':'second','reason':'resignation'} | Black resigned            | 0
            """)
    void anImportKeepsTheRecordsCountUnlessItIsOverruled(String result, String detail, int dead) {
        String id = imported(result).ok().text("/id");

        Answer stored = site.get("/v1/matches/" + id);
        assertThat(stored.text("/state/result/detail")).isEqualTo(detail);
        assertThat(stored.at("/state/scoring/dead")).hasSize(dead);
    }

    @Test
    void anImportedScoreMustAgreeWithItsWinner() {
        imported(",'result':{'winner':'second','score':2}")
                .refused(400, "invalid-request")
                .naming("result.score");
    }

    private Answer imported(String more) {
        return site.post(
                "/v1/matches/import",
                "{'game':'go','createdAt':'2020-01-01T00:00:00Z','finishedAt':'2020-01-02T00:00:00Z','record':'"
                        + COUNTED + "'" + more + "}");
    }
}
