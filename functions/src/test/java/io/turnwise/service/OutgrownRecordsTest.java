package io.turnwise.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.TestService;
import io.turnwise.platform.Json;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What is acknowledged can be read back. */
class OutgrownRecordsTest {
    private static final int MAX_NODES = 20_000;

    private final TestService world = new TestService();
    private final Client site = world.site;

    @Test
    void takeBacksCannotGrowAStoredRecordPastItsNodes() {
        LiveMatch match = morrisOf(MAX_NODES - 2);

        for (String move : List.of("d1", "g1", "b2")) {
            String offer = match.play(move).offer("second", "takeback").text("/offers/0/id");
            match.act("first", "offers/" + offer + "/accept").ok();

            assertThat(nodes(world.item(match).body())).isLessThanOrEqualTo(MAX_NODES);
        }
        assertThat(match.moves()).containsExactly("a1");
    }

    @Test
    void aRecordThatWasStoredWithTooManyNodesOpensAndItsExportImports() {
        LiveMatch match = morrisOf(MAX_NODES + 1);

        site.post(
                        "/v1/games/nine-mens-morris/state",
                        Json.object()
                                .put("sgf", site.get(match.path() + "/sgf").ok().body()))
                .ok();

        assertThat(match.play("d1").moves()).containsExactly("a1", "d1");
    }

    @Test
    void withoutStorageAMoveThatWouldOutgrowTheRecordIsRefused() {
        ObjectNode full = Json.object().put("sgf", "(;(;W[a2-a3])(" + ";".repeat(MAX_NODES - 2) + "))");
        site.post("/v1/games/spock/state", full).ok();

        site.post("/v1/games/spock/bot-move", full).refused(413, "too-large").naming("nodes");
        full.putArray("moves").add("b4-b3");
        site.post("/v1/games/spock/state", full).refused(413, "too-large").naming("nodes");
    }

    /** Short moves fill the nodes long before the bytes. */
    private LiveMatch morrisOf(int nodes) {
        LiveMatch match = site.create("{'game':'nine-mens-morris','moves':['a1']}");
        world.replaceBody(match, sgf -> sgf.replace(";W[a1])", "(;W[a1])(" + ";".repeat(nodes - 2) + "))"));
        return match;
    }

    private static long nodes(String sgf) {
        return sgf.chars().filter(letter -> letter == ';').count();
    }
}
