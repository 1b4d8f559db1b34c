package io.turnwise.service;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.harness.Answer;
import io.turnwise.harness.Backend;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.TestService;
import io.turnwise.store.Direction;
import io.turnwise.store.IndexPartition;
import io.turnwise.store.Item;
import io.turnwise.store.MemoryStore;
import io.turnwise.store.Page;
import io.turnwise.store.Store;
import io.turnwise.store.Write;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A client that pages with {@code order=oldest} while matches change. */
class CatchUpTest {
    private final Random random = new Random(1);
    private final LaggingStore store = new LaggingStore();
    private final TestService world = new TestService(new Backend.Storage(store, null)).unchecked();
    private final List<LiveMatch> matches = new ArrayList<>();
    private final Map<String, Long> seen = new HashMap<>();

    @Test
    void onePassMeetsEveryMatch() {
        IntStream.range(0, 60).forEach(unused -> create());
        List<String> before = matches.stream().map(LiveMatch::id).toList();

        pass("", this::change);

        assertThat(seen).containsKeys(before.toArray(String[]::new));
    }

    @Test
    void withTheIndexLaggingThePassesTogetherMissNoChange() {
        store.longestLagSeconds = 50;
        IntStream.range(0, 60).forEach(unused -> create());

        String after = "";
        for (int round = 0; round < 10; round++) {
            after = pass(after, this::change);
        }
        world.time.passSeconds(51);
        pass(after, () -> {});

        assertThat(matches).allSatisfy(match -> assertThat(seen).containsEntry(match.id(), match.version()));
    }

    @Test
    void updatedAfterLeavesOutWhatChangedUpToThen() {
        IntStream.range(0, 3).forEach(unused -> create());

        assertThat(world.site
                        .get("/v1/matches?order=oldest&updatedAfter=2027-01-01T01:00:01+01:00")
                        .ids())
                .containsExactly(matches.get(1).id(), matches.get(2).id());
    }

    /** Returns where the next pass starts. */
    private String pass(String after, Runnable betweenPages) {
        String cursor = "";
        Answer page;
        do {
            page = world.site
                    .get("/v1/matches?order=oldest&limit=7&updatedAfter=" + after + "&cursor=" + cursor)
                    .ok();
            page.at("/items")
                    .forEach(match -> seen.merge(
                            match.get("id").asText(), match.get("version").asLong(), Math::max));
            cursor = page.at("/nextCursor").textValue();
            IntStream.range(0, 3).forEach(unused -> betweenPages.run());
        } while (cursor != null);
        return page.text("/nextUpdatedAfter");
    }

    private void create() {
        world.time.passSeconds(1);
        matches.add(world.site.spock(""));
    }

    private void change() {
        world.time.passSeconds(2);
        LiveMatch match = matches.get(random.nextInt(matches.size()));
        Answer now = match.read();
        if (!now.text("/status").equals("active")) {
            create();
        } else if (random.nextInt(4) == 0) {
            match.act("first", "resign").ok();
        } else {
            match.play(now.text("/state/legalMoves/0"));
        }
    }

    /** The worst that an index may do: an entry leaves its old place at once, and takes its new one late. */
    private final class LaggingStore implements Store {
        private final MemoryStore memory = new MemoryStore();
        private final Map<String, Instant> listedFrom = new HashMap<>();
        int longestLagSeconds;

        @Override
        public Optional<Item> get(String key) {
            return memory.get(key);
        }

        @Override
        public boolean commit(List<Write> writes) {
            if (longestLagSeconds > 0) {
                writes.forEach(write ->
                        listedFrom.put(write.key(), world.time.now().plusSeconds(random.nextInt(longestLagSeconds))));
            }
            return memory.commit(writes);
        }

        @Override
        public List<Entry> list(IndexPartition partition, Direction direction, String past, int limit) {
            return memory.list(partition, direction, past, Integer.MAX_VALUE).stream()
                    .filter(entry ->
                            !listedFrom.getOrDefault(entry.key(), Instant.MIN).isAfter(world.time.now()))
                    .limit(limit)
                    .toList();
        }

        @Override
        public Page<Item> scan(String prefix, String after) {
            return memory.scan(prefix, after);
        }
    }
}
