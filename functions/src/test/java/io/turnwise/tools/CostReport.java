package io.turnwise.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.api.Audience;
import io.turnwise.api.Route;
import io.turnwise.harness.Backend;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.SampleSite;
import io.turnwise.harness.TestService;
import io.turnwise.platform.Json;
import io.turnwise.rules.Games;
import io.turnwise.rules.Line;
import io.turnwise.store.Direction;
import io.turnwise.store.Index;
import io.turnwise.store.IndexEntry;
import io.turnwise.store.IndexPartition;
import io.turnwise.store.Item;
import io.turnwise.store.MemoryStore;
import io.turnwise.store.Page;
import io.turnwise.store.Store;
import io.turnwise.store.Write;
import io.turnwise.training.bench.LongMatches;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Counts the DynamoDB calls and units of a real request to each route, by AWS's rules for sizes, and times its handler.
 * See docs/cost.md.
 */
public final class CostReport {
    private static final int ROUNDS = 101;

    private final MemoryStore memory = new MemoryStore();
    private final Meter meter = new Meter();
    private final TestService world = new TestService(new Backend.Storage(meter, memory)).unchecked();

    private final Map<String, String> rows = new LinkedHashMap<>();

    private CostReport() {}

    public static void main(String[] args) {
        var report = new CostReport();
        // The first pass warms the code up, and the second replaces its rows.
        report.measureAll();
        report.measureAll();
        System.out.println("| Request | Calls | Read units | Write units | CPU ms |\n| --- | --- | --- | --- | --- |");
        report.rows.values().forEach(System.out::println);
    }

    private void measureAll() {
        Line line = LongMatches.ofLength(Games.find("spock").orElseThrow(), 41);
        String named = "'clock':{'type':'perMove','seconds':600},'seats':{'first':{'player':'ann'},'second':%s},";
        Map<String, String> kinds = new LinkedHashMap<>();
        kinds.put("anonymous seats, no clock", "");
        kinds.put("named players, a clock", named.formatted("{'player':'bob'}"));
        kinds.put("a named player, a clock, level 5", named.formatted("{'bot':{'level':5}}"));
        kinds.put("the same, level 10 at 20 ms", named.formatted("{'bot':{'level':10,'timeMs':20}}"));
        kinds.forEach((kind, fields) -> measure("A move at ply 40: " + kind, () -> {
            LiveMatch match = world.site.spock(
                    fields + "'moves':" + Json.write(line.moves().subList(0, 40)));
            Client seat = match.seat("first");
            String path = match.path() + "/moves";
            return () -> seat.post(path, "{'move':'" + line.moves().get(40) + "','version':1}")
                    .ok();
        }));
        measure("The stream, after a move", () -> {
            LiveMatch match = world.site.spock("");
            world.settle();
            match.play("a2-a3");
            return world::settle;
        });
        for (Route route : world.service.api().routes()) {
            if (route.audience() != Audience.EVERYONE) {
                measure("`" + route.key() + "`", () -> {
                    var sample = new SampleSite(world);
                    String target = sample.target(route);
                    return () -> world.site
                            .call(route.method(), target, sample.body(route))
                            .ok();
                });
            }
        }
    }

    private void measure(String what, Supplier<Runnable> prepare) {
        var nanos = new long[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            Runnable request = prepare.get();
            // A match's places in the lists move with the time.
            world.time.passSeconds(1);
            world.log.clear();
            meter.reset();
            long began = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            request.run();
            nanos[round] = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - began;
        }
        Arrays.sort(nanos);
        assertThat(meter.calls).isPositive();
        rows.put(
                what,
                String.format(
                        Locale.ROOT,
                        "| %s | %d | %.1f | %d | %.2f |",
                        what,
                        meter.calls,
                        meter.readUnits,
                        meter.writeUnits,
                        nanos[ROUNDS / 2] / 1e6));
    }

    private final class Meter implements Store {
        /** The names of the attributes that every item or index entry has, with a format's digits. */
        private static final int OVERHEAD = 30;

        int calls;
        double readUnits;
        long writeUnits;
        private final Map<String, Write> stored = new HashMap<>();

        void reset() {
            calls = 0;
            readUnits = 0;
            writeUnits = 0;
        }

        @Override
        public Optional<Item> get(String key) {
            calls++;
            readUnits += units(size(stored.get(key)), 4096);
            return memory.get(key);
        }

        @Override
        public boolean commit(List<Write> writes) {
            calls++;
            for (Write write : writes) {
                Write before = stored.put(write.key(), write);
                writeUnits += units(Math.max(size(before), size(write)), 1024) * (writes.size() > 1 ? 2 : 1);
                // An entry that moves is deleted and put; one that stays is put.
                write.indexEntries().forEach(entry -> writeUnits += units(entrySize(write, entry), 1024));
                Optional.ofNullable(before)
                        .ifPresent(old -> old.indexEntries().stream()
                                .filter(entry -> !write.indexEntries().contains(entry))
                                .forEach(entry -> writeUnits += units(entrySize(old, entry), 1024)));
            }
            return memory.commit(writes);
        }

        @Override
        public Page<Item> scan(String prefix, String after) {
            return memory.scan(prefix, after);
        }

        @Override
        public List<Entry> list(IndexPartition partition, Direction direction, String past, int limit) {
            calls++;
            List<Entry> entries = memory.list(partition, direction, past, limit);
            readUnits += units(
                            entries.stream()
                                    .mapToInt(entry -> entry.head().length() + 4 * OVERHEAD)
                                    .sum(),
                            4096)
                    / 2.0;
            return entries;
        }

        private static int size(Write write) {
            if (write == null || write.item() == null) {
                return 0;
            }
            Item item = write.item();
            return OVERHEAD
                    + (item.key() + item.stamp() + item.head() + item.body()).getBytes(UTF_8).length
                    + write.indexEntries().stream().mapToInt(Meter::size).sum();
        }

        private static int size(IndexEntry entry) {
            return OVERHEAD
                    + entry.partition().name().length()
                    + entry.position().length();
        }

        private static int entrySize(Write write, IndexEntry entry) {
            return OVERHEAD
                    + write.key().length()
                    + size(entry)
                    + (entry.partition().index() == Index.DUE
                            ? 0
                            : write.item().head().getBytes(UTF_8).length);
        }

        private static long units(int bytes, int unit) {
            return Math.max(1, (bytes + unit - 1) / unit);
        }
    }
}
