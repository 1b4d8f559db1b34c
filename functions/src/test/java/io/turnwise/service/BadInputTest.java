package io.turnwise.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.api.Route;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.SampleSite;
import io.turnwise.harness.TestService;
import java.net.URLEncoder;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest {
    private final TestService world = new TestService();
    private final Client site = world.site;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'game':                                          | 400 | invalid-request  | not JSON
            {'game':'spock'} x                                | 400 | invalid-request  | not JSON
            {'game':'spock','game':'jungle'}                  | 400 | invalid-request  | Duplicate field
            []                                                | 400 | invalid-request  | must be a JSON object
            null                                              | 400 | invalid-request  | must be a JSON object
            ``                                                | 400 | invalid-request  | game is required
            {'game':7}                                        | 400 | invalid-request  | game must be a string
            {'game':'poker'}                                  | 404 | unknown-game     | poker
            {'game':'spock','colour':'red'}                   | 400 | invalid-request  | colour
            {'game':'spock','seats':{'third':{}}}             | 400 | invalid-request  | seats.third
            {'game':'spock','seats':{'first':{'player':'a/b'}}} | 400 | invalid-request | seats.first.player
            {'game':'spock','seats':{'first':{'name':'\\ud800'}}} | 400 | invalid-request | valid Unicode
            {'game':'spock','seats':{'first':{'bot':{'level':11}}}} | 400 | invalid-request | from 1 to 10
            {'game':'spock','seats':{'first':{'bot':{'level':1.5}}}} | 400 | invalid-request | whole number
            {'game':'spock','seats':{'first':{'bot':{'level':1e999999999}}}} | 400 | invalid-request | whole number
            {'game':'spock','seats':{'first':{'bot':{'level':1e-999999999}}}} | 400 | invalid-request | whole number
            {'game':'spock','seats':{'first':{'bot':{'timeMs':9}}}} | 400 | invalid-request | timeMs
            {'game':'spock','seats':{'first':{'bot':{}},'second':{'bot':{}}}} | 400 | invalid-request | one bot
            {'game':'spock','seats':{'first':{'bot':{'adaptive':true}}}} | 400 | invalid-request | seats.second.player
            {'game':'spock','rated':'yes'}                    | 400 | invalid-request  | true or false
            {'game':'spock','rated':true}                     | 400 | invalid-request  | two different named players
            {'game':'spock','clock':{'type':'perMove','seconds':0}} | 400 | invalid-request | clock.seconds
            {'game':'spock','clock':{'type':'fischer','seconds':5}} | 400 | invalid-request | clock.seconds
            {'game':'spock','rulesVersion':2}                 | 400 | invalid-request  | rulesVersion
            {'game':'spock','moves':['a2-a3',5]}              | 400 | invalid-request  | moves[1]
            {'game':'spock','sgf':'(;)','position':'x'}       | 400 | invalid-request  | together with sgf
            {'game':'spock','position':'5/5 w'}               | 400 | invalid-position | 5 ranks
            {'game':'spock','sgf':'(;W[a2-a3];B[b4'}          | 400 | invalid-sgf      | cut off
            {'game':'spock','sgf':'(;W[a2-a3])(;W[b2-b3])'}   | 400 | invalid-sgf      | 2 games
            {'game':'spock','sgf':'(;RU[jungle/1])'}          | 400 | invalid-sgf      | jungle
            {'game':'spock','moves':['a2-a3','a2-a3']}        | 422 | illegal-move     | ply 1
            """)
    void aBadBodyIsRefusedWithItsCauseAndCreatesNothing(String body, int status, String code, String cause) {
        site.post("/v1/matches", body).refused(status, code).naming(cause);

        assertThat(site.get("/v1/matches").ids()).isEmpty();
    }

    @Test
    void refusalsCarryTheirPlace() {
        Answer cutOff = site.post("/v1/games/spock/state", "{'sgf':'(;W[a2-a3]\\n;B[b4'}");
        Answer illegal = site.post("/v1/games/spock/state", "{'sgf':'(;W[a2-a3])','moves':['a1-a1']}");

        assertThat(List.of(cutOff.text("/line"), cutOff.text("/column"), illegal.text("/ply")))
                .containsExactly("2", "3", "1");
    }

    @Test
    void eachLimitIsHeld() {
        site.post("/v1/matches", "{'game':'spock'}" + " ".repeat(256 * 1024 - 16))
                .ok();
        site.post("/v1/matches", "{'game':'spock'}" + " ".repeat(256 * 1024 - 15))
                .refused(413, "too-large");
        site.post("/v1/matches", "{'game':'spock','metadata':" + "{'a':".repeat(32) + "1" + "}".repeat(33))
                .refused(400, "invalid-request")
                .naming("32 deep");
        site.post("/v1/matches", "{'game':'spock','metadata':{'a':'" + "é".repeat(1021) + "'}}")
                .refused(413, "too-large")
                .naming("metadata");
        site.post("/v1/matches", "{'game':'spock','seats':{'first':{'name':'" + "n".repeat(101) + "'}}}")
                .refused(400, "invalid-request");
        site.post("/v1/games/spock/state", "{'sgf':'(" + ";".repeat(20_001) + ")'}")
                .refused(400, "invalid-sgf")
                .naming("20000 nodes");
    }

    @Test
    void aBodyIsJsonWhateverItsTypeAndNullIsAbsent() {
        Client form = site.with("content-type", "application/x-www-form-urlencoded");

        assertThat(form.post("/v1/matches", "\uFEFF{'game':'spock','clock':null,'seats':{'first':null}}")
                        .status())
                .isEqualTo(201);
    }

    @Test
    void aBadUrlIsRefused() {
        site.get("/v1/nowhere").refused(404, "not-found");
        site.get("/v1/matches/" + "x".repeat(5000)).refused(404, "not-found");
        site.get("/v1/matches/%zz").refused(400, "invalid-request");
        assertThat(site.delete("/v1/matches").refused(405, "method-not-allowed").headers())
                .containsEntry("Allow", "POST, GET");
        for (String query : List.of(
                "limit=0",
                "limit=101",
                "limit=x",
                "limit=1&limit=2",
                "cursor=zzz",
                "cursor=%21",
                "status=won",
                "toMove=true")) {
            site.get("/v1/matches?" + query).refused(400, "invalid-request");
        }
    }

    @Test
    void mangledBodiesNeverBreakAnyRoute() {
        var random = new Random(1);
        String[] scraps = {
            "null", "[]", "{}", "-1", "1e400", "''", "'\\u0000'", "true", "99999999999999999999", "'first'", "{'a':[]}"
        };
        for (Route route : world.service.api().routes()) {
            var sample = new SampleSite(world);
            Matcher values = Pattern.compile("(?<=:)('[^']*'|\\d+|true)").matcher(sample.body(route));
            while (values.find()) {
                for (int i = 0; i < 6; i++) {
                    String body = new StringBuilder(sample.body(route))
                            .replace(values.start(), values.end(), scraps[random.nextInt(scraps.length)])
                            .toString();
                    assertThat(site.call(route.method(), sample.target(route), body)
                                    .status())
                            .as(body)
                            .isLessThan(500);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"auth0|0a1b2c3d", "us-east-1:0a1b-2c3d", "_Vq3xT9", "ann+club@example.org", "YW5u==", "-", "..."
            })
    void theIdsOfIdentityProvidersAreTaken(String id) {
        String escaped = URLEncoder.encode(id, UTF_8);
        LiveMatch match = site.spock("'seats':{'first':{'player':'" + id + "'}}");

        assertThat(site.player(escaped).get("/v1/matches?player=" + escaped).ids())
                .containsExactly(match.id());
        assertThat(site.get("/v1/players/" + id).text("/id")).isEqualTo(id);
    }

    @ParameterizedTest
    @ValueSource(strings = {".", "..", "%2561nn", "ann%2Ftokens%3F", "a%20b"})
    void aPathIsDecodedOnceAndNamesNobodyElse(String id) {
        Client ann = site.player("ann");

        site.post("/v1/players/" + id + "/tokens").refused(400, "invalid-request");
        site.delete("/v1/players/" + id).refused(400, "invalid-request");

        ann.get("/v1/matches").ok();
    }

    @Test
    void anIgnoredQueryParameterIsNamed() {
        assertThat(site.get("/v1/matches?playr=ivy&limit=5&cursor=&x%0D%0A:\r=1&playr=2")
                        .ok()
                        .headers())
                .containsEntry("Turnwise-Ignored", "playr, x%250D%250A%3A%0D");
        assertThat(site.get("/v1/matches?player=ivy&limit=5").headers()).doesNotContainKey("Turnwise-Ignored");
    }

    @Test
    void theEmptyListsAndObjectsOfAGeneratedClientAreAbsent() {
        site.player("ann").spock("'seats':{'second':{'bot':{}}},'moves':[],'metadata':{}");

        assertThat(site.post("/v1/webhooks", "{'url':'http://127.0.0.1/hook','events':[]}")
                        .ok()
                        .at("/events"))
                .hasSize(5);
    }
}
