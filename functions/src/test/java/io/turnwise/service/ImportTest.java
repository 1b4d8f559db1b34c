package io.turnwise.service;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.harness.Answer;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.TestService;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportTest {
    private static final String DATES = "'createdAt':'1851-06-21T00:00:00Z','finishedAt':'1851-06-22T00:00:00Z'";

    private final TestService world = new TestService();
    private final Client site = world.site;

    @Test
    void anImportKeepsItsDatesAndResultAndSetsNothingOff() {
        site.post("/v1/webhooks", "{'url':'http://127.0.0.1/hook'}").ok();
        String today = site.spock("").id();
        world.settle();
        world.messages.clear();

        Answer match =
                send("'sgf':'(;RE[B+T];W[a2-a3])','tag':'archive','seats':{'first':{'player':'ann'},'second':{'name':'Bob'}}")
                        .ok();
        String earlier = site.post(
                        "/v1/matches/import", "{'game':'spock','result':{}," + DATES.replace("1851", "1620") + "}")
                .text("/id");
        world.settle();

        assertThat(match.status()).isEqualTo(201);
        assertThat(List.of(
                        match.text("/status"),
                        match.text("/state/result/reason"),
                        match.text("/createdAt"),
                        match.text("/updatedAt")))
                .containsExactly("finished", "timeout", "1851-06-21T00:00:00.000Z", "1851-06-22T00:00:00.000Z");
        assertThat(site.get("/v1/matches").ids()).containsExactly(today, match.text("/id"), earlier);
        assertThat(site.get("/v1/matches?tag=archive").ids()).containsExactly(match.text("/id"));
        assertThat(world.messages).isEmpty();
        assertThat(site.get("/v1/players/ann").at("/ratings")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'moves':['a2-a3'],'result':{'winner':'first'}                       | first  | resignation
            'sgf':'(;RE[B+R];W[a2-a3])','result':{'winner':null}                | null   | agreement
            'result':{'winner':'second','reason':'forfeit'}                     | second | forfeit
            'result':{'reason':'timeout'}                                       | null   | timeout
            'position':'2s2/5/1S3/5/R4 w','moves':['b3-c5'],'result':{'winner':'first'} | first | goal
            """)
    void theResultReadsBackAsItWasGiven(String fields, String winner, String reason) {
        Answer read = site.get("/v1/matches/" + send(fields).ok().text("/id"));

        assertThat(List.of(read.text("/state/result/winner"), read.text("/state/result/reason")))
                .containsExactly(winner, reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'moves':['a2-a3']                                                            | result is required
            'result':{'winner':'first','reason':'goal'}                                  | do not end the game
            'position':'2s2/5/1S3/5/R4 w','moves':['b3-c5'],'result':{'winner':'second'} | contradicts the moves
            """)
    void aResultThatIsMissingOrImpossibleIsRefused(String fields, String cause) {
        send(fields).refused(400, "invalid-request").naming(cause);
    }

    @Test
    void aKeyIsRememberedForGood() {
        Client keyed = site.with("idempotency-key", "game-1");
        String body = "{'game':'spock','result':{}," + DATES + "}";
        String id = keyed.post("/v1/matches/import", body).text("/id");
        world.time.passSeconds(1000 * 86_400L);

        assertThat(keyed.post("/v1/matches/import", body).replayed()).isTrue();
        assertThat(site.get("/v1/matches").ids()).containsExactly(id);
    }

    @Test
    void aPlayersNameShowsInTheirLaterMatchesAndAChallengeHandsOnItsMetadata() {
        LiveMatch earlier = site.spock("'seats':{'first':{'player':'ann'}}");
        site.put("/v1/players/ann", "{'name':'Ann Smith'}").ok();
        String challenge = "/v1/challenges/"
                + site.post("/v1/challenges", "{'game':'spock','from':'ann','seat':'first','metadata':{'round':3}}")
                        .text("/id");
        Client bob = site.player("bob");
        assertThat(bob.get(challenge).body()).doesNotContain("round");

        Answer match = bob.post(challenge + "/accept").ok();

        assertThat(match.text("/seats/first/name")).isEqualTo("Ann Smith");
        assertThat(site.get("/v1/matches/" + match.text("/id")).text("/metadata/round"))
                .isEqualTo("3");
        assertThat(earlier.read().at("/seats/first").has("name")).isFalse();
        assertThat(site.get("/v1/players").ids()).containsExactlyInAnyOrder("ann", "bob");
        bob.post("/v1/challenges", "{'game':'spock','metadata':{'round':4}}").refused(403, "forbidden");
    }

    private Answer send(String fields) {
        return site.post("/v1/matches/import", "{'game':'spock'," + DATES + "," + fields + "}");
    }
}
