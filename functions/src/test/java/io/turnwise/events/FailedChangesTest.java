package io.turnwise.events;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.TestService;
import java.util.List;
import org.junit.jupiter.api.Test;

class FailedChangesTest {
    private static final String RATED =
            "'rated':true,'clock':{'type':'perMove','seconds':9},'seats':{'first':{'player':'ann'},'second':{'player':'bob'}}";

    private final TestService world = new TestService();

    @Test
    void anUnreadableChangeIsLoggedAndCountedAndTheRestGoOn() {
        LiveMatch unreadable = world.site.spock("");
        world.makeUnreadable(unreadable);
        world.site.spock(RATED).act("second", "resign").ok();

        world.settle();

        assertThat(world.site.get("/v1/players/ann").text("/ratings/spock/matches"))
                .isEqualTo("1");
        assertThat(world.log)
                .filteredOn(line -> line.contains("ChangesSetAside"))
                .singleElement()
                .asString()
                .contains(unreadable.id());
    }

    @Test
    void aChangeThatWasSetAsideIsProcessedOnceItsCauseHasGone() {
        world.site.post("/v1/webhooks", "{'url':'http://127.0.0.1/hook'}").ok();
        LiveMatch match = world.site.spock("");
        ChangeProcessor withoutQueue = world.service.changeProcessor(
                message -> {
                    throw new IllegalStateException("the queue is down");
                },
                world.sockets);

        for (int seconds : List.of(61, 121)) {
            world.storage.changes().drain(withoutQueue::process);
            world.time.passSeconds(seconds);
            world.sweep();
        }
        assertThat(world.messages).isEmpty();
        world.settle();
        world.time.passSeconds(86_400);
        world.sweep();
        world.settle();

        assertThat(world.messages)
                .singleElement()
                .satisfies(message -> assertThat(message.payload()).contains(match.id()));
    }

    @Test
    void anItemThatTheSweepCannotSettleHoldsUpNoOtherAndDoesNotFloodTheLog() {
        LiveMatch overdue = world.site.spock("'clock':{'type':'perMove','seconds':1}");
        world.replaceBody(world.site.spock("'clock':{'type':'perMove','seconds':2}"), sgf -> "(;W[");
        world.time.passSeconds(5);

        world.sweep();
        world.sweep();

        assertThat(world.site.get("/v1/matches?status=aborted").ids()).containsExactly(overdue.id());
        assertThat(world.log).filteredOn(line -> line.contains("ERROR")).hasSize(1);
    }
}
