package io.turnwise.service;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.harness.Answer;
import io.turnwise.harness.TestService;
import io.turnwise.platform.Json;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;

/** PGN and PDN over HTTP. */
class PortableRecordsTest {
    private static final String PGN = "application/x-chess-pgn";
    private static final String STATE = "/v1/games/chess/state";
    private static final String GAME =
            "[White \"Zoë\"]\r\n[ECO \"C20\"]\r\n\r\n1. e4 {best} e5 (1... c5 2. Nf3) 1-0\r\n";

    private final TestService service = new TestService();

    private Answer upload(String target, String type, byte[] file) {
        return service.site.with("content-type", type).send("POST", target, file);
    }

    @Test
    void aFileComesBackInTheFormatThatIsAskedFor() {
        Answer asPgn =
                upload(STATE + "?format=pgn", PGN, GAME.getBytes(ISO_8859_1)).ok();

        assertThat(asPgn.each("/history", "/label")).containsExactly("e4", "e5");
        assertThat(asPgn.text("/state/result/reason")).isEqualTo("resignation");
        assertThat(asPgn.text("/sgf"))
                .contains("[White \"Zoë\"]", "[ECO \"C20\"]", "1. e4 {best} 1... e5 (1... c5 2. Nf3) 1-0");
        assertThat(upload(STATE, PGN, GAME.getBytes(UTF_8)).text("/sgf")).contains("PW[Zoë]", ";W[e2-e4]C[best]");
    }

    @Test
    void aStatedCharsetIsObeyed() {
        byte[] file = GAME.replace("Zoë", "Ян").getBytes(Charset.forName("KOI8-R"));

        assertThat(upload(STATE, PGN + "; charset=koi8-r", file).text("/sgf")).contains("PW[Ян]");
    }

    @Test
    void aRecordInJsonMayBeCutAndContinued() {
        var body = Json.object().put("record", GAME).put("ply", 1);
        body.putArray("moves").add("c5");

        assertThat(service.site.post(STATE + "?format=pgn", body).text("/sgf"))
                .contains("1. e4 {best} 1... c5 (1... e5) (1... c5 2. Nf3) *");
    }

    @Test
    void oneOfSeveralGamesIsChosenByItsIndexAndAFaultIsPlacedInTheFile() {
        byte[] file = (GAME + "1. d4 0-1\n1. c4 ) *\n1. e4 e4 *").getBytes(UTF_8);

        assertThat(upload(STATE, PGN, file).refused(400, "invalid-record").text("/games"))
                .isEqualTo("4");
        assertThat(upload(STATE + "?index=1", PGN, file).each("/history", "/move"))
                .containsExactly("d2-d4");
        Answer malformed = upload(STATE + "?index=2", PGN, file).refused(400, "invalid-record");
        assertThat(malformed.text("/line") + ":" + malformed.text("/column")).isEqualTo("6:7");
        assertThat(upload(STATE + "?index=3", PGN, file)
                        .refused(422, "illegal-move")
                        .text("/ply"))
                .isEqualTo("1");
    }

    @Test
    void checkersHasPdnAndNotPgn() {
        byte[] file = "1. 11-15 22-18 2. 15x22! 0-1".getBytes(UTF_8);
        Answer answer = upload("/v1/games/checkers/state?format=pdn", "application/x-pdn", file)
                .ok();

        assertThat(answer.text("/state/result/winner")).isEqualTo("second");
        assertThat(answer.text("/sgf")).contains("[GameType \"21\"]", "1. 11-15 22-18 2. 15x22! 0-1");
        upload("/v1/games/checkers/state", PGN, file).refused(400, "invalid-request");
        upload("/v1/games/checkers/state?format=pgn", "application/x-pdn", file).refused(400, "invalid-request");
    }

    @Test
    void aStoredMatchIsExportedWithItsTagsAndReadsBack() {
        String id = service.site.post("/v1/matches", """
                {"game": "chess", "tag": "cup", "seats": {"first": {"name": "Ann \\"]"}},
                 "clock": {"type": "fischer", "initialSeconds": 300, "incrementSeconds": 3}}""").text("/id");
        String match = "/v1/matches/" + id;
        String version = service.site.get(match).text("/version");
        service.site
                .post(match + "/moves?seat=first", "{\"move\": \"Nf3\", \"version\": " + version + "}")
                .ok();
        service.site.post(match + "/adjudicate", "{\"winner\": \"first\"}").ok();
        String pgn = service.site.get(match + "/sgf?format=pgn").ok().body();

        assertThat(pgn)
                .startsWith("[Event \"cup\"]\n")
                .contains("[White \"Ann \\\"]\"]", "[GameId \"" + id + "\"]", "[TimeControl \"300+3\"]")
                .contains("[Termination \"adjudication\"]", "1. Nf3 {[%clk 0:05:03]} 1-0");
        assertThat(upload(STATE, PGN, pgn.getBytes(UTF_8)).text("/state/result/reason"))
                .isEqualTo("adjudication");
    }
}
