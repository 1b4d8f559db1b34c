package io.turnwise.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.TestService;
import io.turnwise.platform.Json;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What options, notations and described moves come to over HTTP. */
class ChessMatchesTest {
    private static final String START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    private static final String CHESS960 = "'game':'chess','options':{'chess960':true}";

    private final TestService world = new TestService();
    private final Client site = world.site;

    @Test
    void movesAreTypedAndLabelledAsPlayersWriteThem() {
        LiveMatch match = site.create("{'game':'chess'}").play("e4", "f7f6", "d4", "g5");
        assertThat(match.move("first", "Qh5+", 5).ok().replayed()).isFalse();

        Answer mated = match.read();

        assertThat(match.move("first", "d1h5", 5).replayed()).isTrue();
        assertThat(mated.each("/history", "/label")).containsExactly("e4", "f6", "d4", "g5", "Qh5#");
        assertThat(Stream.of("/state/check", "/state/checkedCell", "/options/chess960")
                        .map(mated::text))
                .containsExactly("true", "e8", "false");
        assertThat(mated.text("/state/result/detail")).containsIgnoringCase("checkmate");
    }

    @Test
    void aBoardIsToldWhatEachMoveDoes() {
        LiveMatch match = site.create("{'game':'chess','position':'4k3/8/8/8/8/8/8/4K2R w K - 0 1'}");
        assertThat(match.read().at("/state").has("moves")).isFalse();

        assertThat(site.get(match.path() + "?describe=h1").each("/state/moves", "/steps/0/cell"))
                .hasSize(9)
                .containsOnly("h1");
        Answer castled = match.act("first", "moves?describe=true", "{'move':'O-O','version':1}")
                .ok();

        assertThat(castled.at("/state/lastMove/steps/1/changes").fieldNames())
                .toIterable()
                .containsExactlyInAnyOrder("e1", "f1", "g1", "h1");
        assertThat(castled.each("/state/moves", "/move")).isEqualTo(castled.each("/state/legalMoves", ""));
    }

    @Test
    void aChess960MatchDrawsItsStartUnlessOneIsGivenAndMayBeRated() {
        String rated = ",'rated':true,'clock':{'type':'perMove','seconds':9}";
        String challenge = site.post("/v1/challenges", "{" + CHESS960 + ",'from':'ann'" + rated + "}")
                .text("/id");

        List<Answer> drawn = List.of(
                site.create("{" + CHESS960 + rated + ",'seats':{'first':{'player':'a'},'second':{'player':'b'}}}")
                        .read(),
                site.post("/v1/challenges/" + challenge + "/accept", "{'player':'bob'}")
                        .ok());

        assertThat(drawn)
                .map(match -> match.text("/state/position"))
                .doesNotHaveDuplicates()
                .doesNotContain(START);
        assertThat(site.get("/v1/matches").each("/items", "/options/chess960")).containsExactly("true", "true");
        assertThat(site.create("{" + CHESS960 + ",'position':'" + START + "'}")
                        .read()
                        .text("/state/position"))
                .isEqualTo(START);
    }

    @Test
    void optionsAreListedAndCheckedAndARecordsOwnHold() {
        String record = site.post("/v1/games/chess/state", "{'options':{'chess960':true}}")
                .text("/sgf");
        ObjectNode body = Json.object().put("record", record);

        assertThat(site.get("/v1/games/chess?chess960=true").at("/options"))
                .hasToString(
                        "[{\"name\":\"chess960\",\"type\":\"boolean\",\"default\":false,\"values\":[false,true]}]");
        assertThat(site.post("/v1/games/chess/state", body).text("/options/chess960"))
                .isEqualTo("true");
        body.putObject("options").put("chess960", false);
        site.post("/v1/games/chess/state", body).refused(400, "invalid-request").naming("record's own");
        site.post("/v1/matches", "{'game':'chess','options':{'chess960':'yes'}}")
                .refused(400, "invalid-request")
                .naming("options.chess960");
        site.post("/v1/matches", "{'game':'spock','options':{'size':9}}")
                .refused(400, "invalid-request")
                .naming("options.size");
    }

    @Test
    void drawsReadBackWithTheirOwnReasons() {
        LiveMatch repeated =
                site.create("{'game':'chess'}").play("Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1", "Ng8");
        LiveMatch flagged = site.create(
                        "{'game':'chess','position':'4k3/8/8/8/8/8/8/4K2R w - - 0 1','clock':{'type':'perMove','seconds':9}}")
                .play("Rh2", "Kd8");
        world.time.passSeconds(11);

        assertThat(Stream.of(repeated, flagged)
                        .map(LiveMatch::read)
                        .map(match -> match.text("/state/result/winner") + " " + match.text("/state/result/reason")))
                .containsExactly("null repetition", "null timeout");
    }

    @Test
    void anImportedGameMayHavePlayedOnPastADraw() {
        String shuffle = ";W[Nf3];B[Nf6];W[Ng1];B[Ng8]".repeat(2);
        String fields =
                "{'game':'chess','createdAt':'2020-01-01T00:00:00Z','finishedAt':'2020-01-01T00:00:00Z','result':{'winner':'first'},'record':'(;";

        for (String moves : List.of(shuffle, shuffle + ";W[e4]")) {
            Answer read = site.get("/v1/matches/"
                    + site.post("/v1/matches/import", fields + moves + ")'}")
                            .ok()
                            .text("/id"));

            assertThat(read.text("/state/result/reason")).isEqualTo("resignation");
        }
    }
}
