package io.turnwise.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.bot.Engine;
import io.turnwise.harness.Backend;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.TestService;
import io.turnwise.store.MemoryStore;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;

class SiteArchiveTest {
    @Test
    void whatRunsOutDuringARestoreKeepsItsPlayersAndIsRated() {
        var old = new TestService();
        LiveMatch match = old.site
                .spock("'rated':true,'clock':{'type':'perMove','seconds':60},"
                        + "'seats':{'first':{'player':'ann'},'second':{'player':'bob'}}")
                .play("a2-a3", "b4-b3");
        String challenge = old.site
                .post("/v1/challenges", "{'game':'spock','from':'ann','ttlSeconds':60}")
                .text("/id");
        var lines = new ArrayList<String>();
        archive(old).export(old.service.sites().all().get(0).id(), lines::add, () -> {});

        var memory = new MemoryStore();
        var moved = new TestService(new Backend.Storage(memory, memory), Engine.BOTS, 2);
        moved.time.passSeconds(3600);
        archive(moved).restore(lines::stream, () -> {
            moved.sweep();
            moved.settle();
        });

        var site = new Client(moved, old.site.headers());
        assertThat(site.get("/v1/challenges/" + challenge).text("/from")).isEqualTo("ann");
        assertThat(site.get(match.path()).text("/seats/first/player")).isEqualTo("ann");
        assertThat(site.get("/v1/players/bob").text("/ratings/spock/matches")).isEqualTo("1");
    }

    @Test
    void aPlayerWhoseIdIsTakenStopsTheRestoreBeforeAnyMatch() {
        var world = new TestService();
        LiveMatch match = world.site.spock("'seats':{'first':{'player':'ann'}}");
        var lines = new ArrayList<String>();
        archive(world).export(world.service.sites().all().get(0).id(), lines::add, () -> {});
        world.site.delete(match.path()).ok();
        world.site.delete("/v1/players/ann").ok();
        world.site.player("ann");

        assertThatThrownBy(() -> archive(world).restore(lines::stream, () -> {}))
                .hasMessageContaining("already has another player 'ann'");
        world.site.get(match.path()).refused(404, "not-found");
    }

    private static SiteArchive archive(TestService world) {
        return new SiteArchive(world.storage.store(), world.service.documents());
    }
}
