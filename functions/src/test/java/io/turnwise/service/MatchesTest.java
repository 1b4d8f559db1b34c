package io.turnwise.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.TestService;
import io.turnwise.match.MatchHead;
import io.turnwise.platform.Json;
import io.turnwise.rules.DrawRules;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.Line;
import io.turnwise.sgf.GameRecord;
import io.turnwise.store.Item;
import io.turnwise.store.Write;
import io.turnwise.training.bench.LongMatches;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MatchesTest {
    private static final String BOT = "'seats':{'second':{'bot':{'level':2,'seed':424242}}}";

    private final TestService world = new TestService();
    private final Client site = world.site;

    @ParameterizedTest
    @MethodSource("io.turnwise.rules.Games#all")
    void everyGameIsPlayedAgainstTheBotFromEitherSeat(Game game) {
        for (String human : List.of("first", "second")) {
            String bot = human.equals("first") ? "second" : "first";
            LiveMatch match = site.create("{'game':'%s','seats':{'%s':{'bot':{'level':1}}}}".formatted(game.id(), bot));
            for (int turn = 0; turn < 2; turn++) {
                match.move(human, match.act(human, "hint", "{'timeMs':10}").ok().text("/lines/0/move"), match.version())
                        .ok();
                assertThat(match.read().each("/state/toMove", "")).containsExactly(human);
            }
            assertThat(match.seat(human)
                            .get(match.path() + "/board.svg?ply=2")
                            .ok()
                            .body())
                    .contains("<svg");
            match.act(human, "resign").ok();
            Answer imported = site.post(
                    "/v1/games/" + game.id() + "/state",
                    Json.object().put("sgf", site.get(match.path() + "/sgf").body()));
            assertThat(imported.ok().at("/state")).isEqualTo(match.read().at("/state"));
        }
        assertThat(world.anonymous.get("/v1/games/" + game.id()).ok().at("/levels"))
                .hasSize(10);
    }

    @Test
    void theContractsOrderDecidesAMove() {
        LiveMatch match = site.spock("");
        match.move("first", "a2-a3", 2).refused(409, "stale-version");
        match.move("second", "nonsense", 1).refused(409, "not-your-turn");
        match.move("first", "a2-a5", 1).refused(422, "illegal-move").naming("a2-a5");
        match.move("first", "a2-a3", 1).ok();

        assertThat(match.move("second", "nonsense", 1)
                        .refused(409, "stale-version")
                        .text("/version"))
                .isEqualTo("2");
        match.move("second", "b4-b3", 2).ok();
        match.act("second", "resign").ok();

        assertThat(match.move("first", " A2 – A3", 1).ok().replayed()).isTrue();
        match.move("first", "c2-c3", 1).refused(409, "match-over");
        assertThat(match.moves()).containsExactly("a2-a3", "b4-b3");
    }

    @Test
    void aSeededBotRepeatsAndItsSeedIsNeverShown() {
        LiveMatch one = site.spock(BOT);
        Answer answer = one.move("first", "a2-a3", 1);

        assertThat(site.spock(BOT).play("a2-a3").moves()).isEqualTo(one.moves());
        assertThat(answer.body()
                        + site.get(one.path() + "/sgf").body()
                        + site.get("/v1/matches").body())
                .doesNotContain("424242");
    }

    @Test
    void aLineOfPlayIsContinuedWithoutItsVariationsAndComments() {
        LiveMatch match = site.spock("'sgf':'(;C[hello]RE[B+R];W[a2a3](;B[b4b3])(;B[c4c3]))','moves':['c2-c3']");

        assertThat(match.moves()).containsExactly("a2-a3", "b4-b3", "c2-c3");
        assertThat(world.item(match).body()).doesNotContain("hello", "c4-c3", "RE[");
        assertThat(site.get(match.path() + "/sgf?format=dagaz").body()).isEqualTo("(;W[a2a3];B[b4b3];W[c2c3])");
    }

    @Test
    void aPastPlyAndAnUnchangedMatchCanBeAskedFor() {
        LiveMatch match = site.spock("").play("a2-a3");
        Client cached = site.with("if-none-match", match.read().headers().get("ETag"));

        assertThat(site.get(match.path() + "?ply=0").at("/state"))
                .isEqualTo(match.created().at("/state"));
        site.get(match.path() + "?ply=2").refused(400, "invalid-request");
        assertThat(cached.get(match.path()).status()).isEqualTo(304);
        match.play("b4-b3");
        assertThat(cached.get(match.path()).status()).isEqualTo(200);
    }

    @Test
    void aSeatMayAbortUntilBothHaveMovedAndTheSiteAlways() {
        LiveMatch early = site.spock("").play("a2-a3");
        Answer aborted = early.act("second", "abort").ok();
        assertThat(aborted.text("/status")).isEqualTo("aborted");
        assertThat(aborted.at("/state/result").isNull()).isTrue();
        assertThat(aborted.text("/abortReason") + " " + aborted.text("/abortedBy"))
                .isEqualTo("seat second");
        assertThat(early.act("second", "abort").body()).isEqualTo(aborted.body());
        assertThat(site.get(early.path() + "/sgf").body()).contains("RE[Void]");

        LiveMatch late = site.spock("").play("a2-a3", "b4-b3");
        late.act("first", "abort").refused(409, "not-allowed");
        assertThat(site.post(late.path() + "/abort").text("/status")).isEqualTo("aborted");
        assertThat(late.read().text("/abortReason")).isEqualTo("site");
    }

    @Test
    void aResignationMayBeRepeatedButNotAnswered() {
        LiveMatch match = site.spock("");
        Answer resigned = match.act("first", "resign").ok();

        assertThat(match.act("first", "resign").body()).isEqualTo(resigned.body());
        match.act("second", "resign").refused(409, "match-over");
        match.act("second", "abort").refused(409, "match-over");
    }

    @Test
    void aDeleteMayBeRepeatedByItsOwnSiteOnly() {
        LiveMatch match = site.spock("");
        site.delete(match.path()).ok();

        site.delete(match.path()).ok();
        site.get(match.path()).refused(404, "not-found");
        world.newSite().delete(match.path()).refused(404, "not-found");
    }

    @Test
    void anIdempotencyKeyGivesTheSameMatchAndRevivesNoToken() {
        Client keyed = site.with("idempotency-key", "k");
        LiveMatch match = keyed.create("{'game':'spock','hints':true}");
        site.post(match.path() + "/tokens?seat=first").ok();

        Answer repeat = keyed.post("/v1/matches", "{ 'hints': true, 'game': 'spock' }");
        assertThat(repeat.replayed()).isTrue();
        assertThat(repeat.body()).isEqualTo(match.created().body());
        match.act("first", "resign").refused(401, "unauthorized");

        keyed.post("/v1/matches", "{'game':'jungle'}").refused(409, "idempotency-conflict");
        assertThat(world.newSite().with("idempotency-key", "k").spock("").id()).isNotEqualTo(match.id());
        world.time.passSeconds(24 * 3600);
        assertThat(keyed.create("{'game':'jungle'}").id()).isNotEqualTo(match.id());
    }

    @Test
    void anyNameStaysText() {
        String name = "]\\(;<img src=x onerror=alert(1)>\r\n\0😀";
        ObjectNode order = Json.object().put("game", "spock");
        order.putObject("seats").putObject("first").put("name", name);
        var match = new LiveMatch(site, site.post("/v1/matches", order).ok());
        String sgf = site.get(match.path() + "/sgf").body();

        assertThat(match.read().text("/seats/first/name")).isEqualTo(name);
        assertThat(sgf).contains("PW[\\]\\\\(;<img src=x onerror=alert(1)>   😀]");
        site.post("/v1/games/spock/state", Json.object().put("sgf", sgf)).ok();
        assertThat(site.get(match.path() + "/board.svg").body())
                .contains("&lt;img")
                .doesNotContain("<img", "\0");
    }

    @Test
    void metadataComesBackExactlyAndOnlyToTheSite() {
        LiveMatch match = site.spock("'metadata':{'stake':1.10,'big':12345678901234567890,'none':null}");

        assertThat(match.read().body())
                .contains("\"metadata\":{\"stake\":1.10,\"big\":12345678901234567890,\"none\":null}");
        assertThat(match.seat("first").get(match.path()).body()).doesNotContain("metadata");
    }

    @Test
    void aSetUpIsOutOfTheRecordUntilBothAreMade() {
        LiveMatch match = site.create("{'game':'stratego-barrage'}");
        String red = "setup:FB8/N9/4Y5/S3GM3S";
        String blue = "setup:8BF/10/3Y4N1/1S2MG2S1";
        match.move("second", "setup:8BB/10/3Y4N1/1S2MG2S1", 1).refused(422, "illegal-move");

        Answer waiting = match.move("second", blue, 1).ok();
        assertThat(waiting.at("/history")).isEmpty();
        assertThat(waiting.text("/state/ply")).isEqualTo("0");
        assertThat(waiting.at("/state/board")).hasSize(8);
        assertThat(waiting.each("/state/toMove", "")).containsExactly("first");
        assertThat(match.move("second", blue, 1).replayed()).isTrue();
        match.move("second", red, 2).refused(409, "not-your-turn");

        assertThat(match.move("first", red, 1).ok().each("/history", "/move")).containsExactly(red, "null");
        assertThat(match.move("second", blue, 1).replayed()).isTrue();
        assertThat(match.move("first", red, 1).replayed()).isTrue();
        match.move("first", "a4-a5", 2).refused(409, "stale-version");

        String redacted = match.seat("first").get(match.path() + "/sgf").body();
        assertThat(redacted).contains(red).doesNotContain(blue);
        site.post("/v1/matches", Json.object().put("game", "stratego-barrage").put("sgf", redacted))
                .refused(400, "invalid-sgf")
                .naming("redacted");
        match.act("first", "resign").ok();
        assertThat(match.moves()).containsExactly(red, blue);
    }

    @Test
    void theLongestStrategoMatchFitsItsItemAndImportsAgain() {
        Line line = LongMatches.ofLength(Games.find("stratego").orElseThrow(), DrawRules.MOVE_LIMIT - 1);
        ObjectNode order = Json.object()
                .put("game", "stratego")
                .put("sgf", GameRecord.of(line).write());
        var match = new LiveMatch(site, site.post("/v1/matches", order).ok());

        Answer last = match.move(line.toMove().get(0).id(), line.legalMoves().get(0), 1)
                .ok();

        assertThat(last.text("/state/result/reason")).isEqualTo("move-limit");
        assertThat(world.item(match).head().length() + world.item(match).body().length())
                .isLessThan(50_000);
        site.post(
                        "/v1/games/stratego/state",
                        Json.object().put("sgf", site.get(match.path() + "/sgf").body()))
                .ok();
    }

    @Test
    void anItemOfANewerFormatIsRefusedAndLeftUntouched() {
        LiveMatch match = site.spock("");
        Item item = world.item(match);
        var newer =
                new Item(item.key(), item.stamp(), MatchHead.TYPE.format() + 1, "{\"unheardOf\":1}", item.body(), null);
        world.storage.store().commit(List.of(new Write(item.key(), null, newer, List.of())));

        match.move("first", "a2-a3", 1).refused(503, "unavailable").naming("newer release");
        site.delete(match.path()).refused(503, "unavailable");
        assertThat(world.item(match)).isEqualTo(newer);
    }

    @Test
    void anAnonymousSeatMayNameItselfOnce() {
        LiveMatch match = site.spock("'seats':{'second':{'player':'bob'}}");

        assertThat(match.act("first", "name", "{'name':'Ann'}").text("/seats/first/name"))
                .isEqualTo("Ann");
        assertThat(match.act("first", "name", "{'name':'Ann'}").replayed()).isTrue();
        match.act("first", "name", "{'name':'Eve'}").refused(409, "not-allowed");
        match.act("second", "name", "{'name':'Eve'}").refused(409, "not-allowed");
    }

    @Test
    void aVariationIsShownAndNotStoredAndWaitsForAHiddenGamesEnd() {
        LiveMatch match = site.spock("").play("a2-a3", "b4-b3");

        Answer tried =
                match.act("second", "variation", "{'ply':1,'moves':['c4c3']}").ok();

        assertThat(tried.each("/history", "/move")).containsExactly("a2-a3", "c4-c3");
        assertThat(match.moves()).containsExactly("a2-a3", "b4-b3");
        site.create("{'game':'dark-turnover'}").act("first", "variation").refused(409, "not-allowed");
    }
}
