package io.turnwise.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.TestService;
import io.turnwise.platform.Json;
import io.turnwise.rules.DrawRules;
import io.turnwise.rules.Games;
import io.turnwise.rules.Line;
import io.turnwise.sgf.GameRecord;
import io.turnwise.training.bench.LongMatches;
import org.junit.jupiter.api.Test;

/** The largest game at the service's limits. */
class KoShogiMatchesTest {
    private static final int DYNAMODB_ITEM_BYTES = 400 * 1024;

    private final TestService world = new TestService();
    private final Client site = world.site;

    @Test
    void theLongestMatchWithClocksFitsItsItemAndImportsAgain() {
        Line line = LongMatches.ofLength(Games.find("ko-shogi").orElseThrow(), DrawRules.MOVE_LIMIT - 1);
        ObjectNode order = Json.object()
                .put("game", "ko-shogi")
                .put("sgf", GameRecord.of(line).write());
        order.putObject("clock").put("type", "perMove").put("seconds", 864_000);
        var match = new LiveMatch(site, site.post("/v1/matches", order).ok());
        // What the moves would have left had each been played here, days apart: its time, and its mover's clock.
        world.replaceBody(
                match, sgf -> "wwwww1".repeat(line.ply()) + sgf.replaceAll(";([WB])\\[[^]]*]", "$0$1L[864000]"));

        Answer last = site.post(match.path() + "/adjudicate").ok();

        assertThat(world.item(match).head().length() + world.item(match).body().length())
                .isLessThan(DYNAMODB_ITEM_BYTES / 2);
        assertThat(site.post(
                                "/v1/games/ko-shogi/state",
                                Json.object()
                                        .put(
                                                "sgf",
                                                site.get(match.path() + "/sgf").body()))
                        .ok()
                        .at("/state"))
                .isEqualTo(last.at("/state"));
    }

    @Test
    void theCatalogueExplainsEveryPiece() {
        Answer game = site.get("/v1/games/ko-shogi").ok();

        assertThat(game.at("/guide").fieldNames()).toIterable().containsExactlyElementsOf(game.each("/pieces", ""));
        assertThat(site.get("/v1/games/spock").at("/guide").isNull()).isTrue();
    }
}
