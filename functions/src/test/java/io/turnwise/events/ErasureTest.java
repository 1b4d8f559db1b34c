package io.turnwise.events;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.harness.Backend;
import io.turnwise.harness.Client;
import io.turnwise.harness.InterleavingStore;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.TestService;
import io.turnwise.match.MatchHead;
import io.turnwise.store.MemoryStore;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ErasureTest {
    private static final String ANN = "'seats':{'first':{'player':'ann','name':'Ann'}}";

    private final MemoryStore memory = new MemoryStore();
    private final InterleavingStore store = new InterleavingStore(memory);
    private final TestService world = new TestService(new Backend.Storage(store, memory));
    private final Client site = world.site;

    @Test
    void aMatchThatDoesNotReplayIsErasedToo() {
        LiveMatch broken = site.spock(ANN);
        world.replaceBody(broken, sgf -> "(;W[");

        eraseAnn();

        assertThat(world.item(broken).head()).contains("ABORTED").doesNotContainIgnoringCase("\"ann\"");
    }

    @Test
    void anUnreadableMatchHoldsUpNoOtherAndIsErasedOnceItCanBeRead() {
        LiveMatch older = site.spock(ANN);
        world.time.passSeconds(1);
        LiveMatch unreadable = site.spock(ANN);
        world.settle();
        Runnable upgrade = world.makeUnreadable(unreadable);

        eraseAnn();
        assertThat(older.read().at("/seats/first")).isEmpty();

        upgrade.run();
        world.time.passSeconds(601);
        world.sweep();
        assertThat(unreadable.read().at("/seats/first")).isEmpty();
    }

    @Test
    void aMatchThatBothPassesMissIsErasedAfterTheWriteThatHidIt() {
        LiveMatch match = site.spock(ANN);
        world.settle();
        store.unlist(MatchHead.TYPE.key(match.id()));
        eraseAnn();

        match.act("second", "abort").ok();
        world.settle();

        assertThat(match.read().at("/seats/first")).isEmpty();
    }

    @Test
    void aLongErasureStopsAtItsDeadlineAndTheSweepGoesOn() {
        List<LiveMatch> matches =
                Stream.generate(() -> site.spock(ANN)).limit(3).toList();
        world.settle();
        site.delete("/v1/players/ann").ok();

        store.beforeNextCommit(() -> world.time.passSeconds(6));
        world.settle();
        assertThat(matches)
                .filteredOn(match -> match.read().at("/seats/first").isEmpty())
                .hasSize(1);

        world.sweep();
        assertThat(matches).allMatch(match -> match.read().at("/seats/first").isEmpty());
    }

    @Test
    void aWinOnTimeIsNotLostToTheLosersErasure() {
        LiveMatch match =
                site.spock(ANN + ",'clock':{'type':'perMove','seconds':10}").play("a2-a3", "b4-b3");
        world.time.passSeconds(30);

        site.delete("/v1/players/ann").ok();
        world.settle();

        assertThat(match.read().text("/state/result/reason")).isEqualTo("timeout");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRequestThatRacesItsPlayersErasureDoesNotBringThemBack(boolean justAfterItsTokenIsChecked) {
        String open =
                site.post("/v1/challenges", "{'game':'spock','from':'bob'}").text("/id");
        Map.of(
                        "/v1/matches",
                        "{'game':'spock','seats':{'second':{'bot':{'adaptive':true}}}}",
                        "/v1/challenges",
                        "{'game':'spock'}",
                        "/v1/challenges/" + open + "/accept",
                        "")
                .forEach((route, body) -> {
                    Client ann = site.player("ann");
                    if (justAfterItsTokenIsChecked) {
                        store.afterNextRead(this::eraseAnn);
                    } else {
                        store.beforeNextCommit(this::eraseAnn);
                    }

                    ann.post(route, body);
                    world.settle();

                    site.get("/v1/players/ann").refused(404, "not-found");
                    assertThat(site.get("/v1/matches").body()
                                    + site.get("/v1/challenges").body())
                            .as(route)
                            .doesNotContain("\"ann\"");
                });
    }

    /** Through both passes. */
    private void eraseAnn() {
        site.delete("/v1/players/ann").ok();
        world.settle();
        world.time.passSeconds(61);
        world.sweep();
    }
}
