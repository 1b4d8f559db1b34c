package io.turnwise.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Client;
import io.turnwise.harness.TestService;
import io.turnwise.platform.Json;
import java.nio.charset.Charset;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WithoutStorageTest {
    private static final String SPOCK = "/v1/games/spock/";

    private final Client site = new TestService().site;

    @Test
    void plyWithMovesOpensAVariationAndCommentsSurvive() {
        Answer answer = site.post(
                        SPOCK + "state", "{'sgf':'(;C[root];W[a2-a3]C[bold];B[b4-b3])','ply':1,'moves':['C4C3']}")
                .ok();

        assertThat(answer.text("/sgf")).endsWith("C[root];W[a2-a3]C[bold](;B[c4-c3])(;B[b4-b3]))\n");
        assertThat(answer.at("/views").isNull()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "ISO-8859-1"})
    void aFileIsUploadedInAnyEncoding(String charset) {
        byte[] file = "My game\r\n(;PW[Zoë]\r\n;W[a2a3])\r\n".getBytes(Charset.forName(charset));

        Answer answer = site.with("content-type", "application/x-go-sgf")
                .send("POST", SPOCK + "state", file)
                .ok();

        assertThat(answer.text("/sgf")).endsWith("PW[Zoë];W[a2-a3])\n");
    }

    @Test
    void theBotFindsAWinAndAFinishedGameHasNoMove() {
        String position = "'position':'2s2/5/1S3/5/R4 w'";
        Answer won = site.post(SPOCK + "bot-move", "{" + position + ",'bot':{'level':10}}")
                .ok();
        assertThat(won.text("/move")).isEqualTo("b3-c5");
        assertThat(site.post(SPOCK + "analysis", "{" + position + ",'lines':1}").text("/lines/0/forcedWinIn"))
                .isEqualTo("1");

        ObjectNode finished = Json.object().put("sgf", won.text("/sgf"));
        assertThat(site.post(SPOCK + "state", finished).text("/state/result/reason"))
                .isEqualTo("goal");
        site.post(SPOCK + "bot-move", finished).refused(409, "match-over");
        site.post(SPOCK + "analysis", finished).refused(409, "match-over");
    }

    @Test
    void setUpsComeInSeatOrderAndViewsKeepThemSecret() {
        Answer first = site.post("/v1/games/luzhanqi/bot-move").ok();
        assertThat(first.text("/sgf")).contains("W[" + first.text("/move"));
        assertThat(first.each("/state/toMove", "")).containsExactly("second");

        Answer both = site.post("/v1/games/luzhanqi/bot-move", Json.object().put("sgf", first.text("/sgf")))
                .ok();

        assertThat(both.each("/views/second/history", "/move")).containsExactly("null", both.text("/move"));
        assertThat(both.each("/views/spectator/state/board", "/piece"))
                .hasSize(50)
                .containsOnly("null");
        assertThat(both.at("/views/second/state/legalMoves")).isEmpty();
        assertThat(both.at("/views/first/state/legalMoves")).isEqualTo(both.at("/state/legalMoves"));
    }

    @Test
    void theTreeListsVariationsAndCommentsUpToAnyIllegalMove() {
        Answer answer = site.post(
                        "/v1/games/chess/state?tree=true",
                        "{'record':'(;C[root];W[e2-e4](;B[e7-e5]C[open];C[game])(;B[c5];W[Ke3];B[d6]))'}")
                .ok();

        assertThat(answer.text("/comment")).isEqualTo("root");
        assertThat(answer.at("/tree")
                        .valueStream()
                        .map(entry -> entry.valueStream().map(JsonNode::asText).collect(Collectors.joining(" "))))
                .containsExactly("null e2-e4 e4 null", "0 e7-e5 e5 open\ngame", "0 c7-c5 c5 null");
    }

    @Test
    void aFileOfSeveralGamesIsRefusedWithTheirNumberUnlessOneIsChosen() {
        String file = "{'record':'(;W[a2-a3])\\n(;W[b2-b3])'}";

        assertThat(site.post(SPOCK + "state", file).refused(400, "invalid-sgf").text("/games"))
                .isEqualTo("2");
        assertThat(site.post(SPOCK + "state?index=1", file).each("/history", "/move"))
                .containsExactly("b2-b3");
        site.post(SPOCK + "state?index=2", file).refused(400, "invalid-request").naming("?index");
    }

    @Test
    void aStatedCharsetIsObeyed() {
        byte[] file = "(;PW[Иван];W[a2-a3])".getBytes(Charset.forName("KOI8-R"));

        assertThat(site.with("content-type", "application/x-go-sgf; charset=\"koi8-r\"")
                        .send("POST", SPOCK + "state", file)
                        .text("/sgf"))
                .contains("Иван");
        site.with("content-type", "application/x-go-sgf; charset=runic")
                .send("POST", SPOCK + "state", file)
                .refused(400, "invalid-request")
                .naming("runic");
    }

    @Test
    void aVariationMayLeaveTheMainLineAndTheResultAlone() {
        String record = "'record':'(;RE[W+R];W[a2-a3](;B[b4-b3])(;B[c4-c3]))','ply':1,";

        Answer deeper = site.post(SPOCK + "state?keepMainLine=true", "{" + record + "'moves':['c4-c3','e2-e3']}")
                .ok();

        assertThat(deeper.each("/history", "/move")).containsExactly("a2-a3", "c4-c3", "e2-e3");
        assertThat(deeper.text("/sgf")).endsWith("RE[W+R];W[a2-a3](;B[b4-b3])(;B[c4-c3];W[e2-e3]))\n");
        assertThat(site.post(SPOCK + "state?keepMainLine=true", "{" + record + "'moves':['d4-d3']}")
                        .text("/sgf"))
                .endsWith("(;B[c4-c3])(;B[d4-d3]))\n");
    }
}
