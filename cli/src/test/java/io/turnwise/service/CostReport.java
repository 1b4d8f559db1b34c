package io.turnwise.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.api.Audience;
import io.turnwise.api.Route;
import io.turnwise.cli.load.LongMatches;
import io.turnwise.harness.Backend;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.TestService;
import io.turnwise.platform.Json;
import io.turnwise.rules.Games;
import io.turnwise.rules.Line;
import io.turnwise.store.Index;
import io.turnwise.store.Item;
import io.turnwise.store.Listing;
import io.turnwise.store.MemoryStore;
import io.turnwise.store.Shelf;
import io.turnwise.store.Store;
import io.turnwise.store.Write;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/**
 * Counts the DynamoDB calls and units of a real request to each route, by AWS's rules for sizes, and times its handler.
 * It runs only when named: see docs/cost.md.
 */
class CostReport {
    private static final int ROUNDS = 101;

    private final MemoryStore memory = new MemoryStore();
    private final Meter meter = new Meter();
    private final TestService world = new TestService(new Backend.Storage(meter, memory)).unchecked();

    private final Map<String, String> rows = new LinkedHashMap<>();

    @Test
    void report() {
        // The first pass warms the code up, and the second replaces its rows.
        measureAll();
        measureAll();
        System.out.println("| Request | Calls | Read units | Write units | CPU ms |\n| --- | --- | --- | --- | --- |");
        rows.values().forEach(System.out::println);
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
                    var club = new Club(world);
                    String target = club.target(route);
                    return () -> world.site
                            .call(route.method(), target, club.body(route))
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
                write.listings().forEach(listing -> writeUnits += units(entrySize(write, listing), 1024));
                Optional.ofNullable(before)
                        .ifPresent(old -> old.listings().stream()
                                .filter(listing -> !write.listings().contains(listing))
                                .forEach(listing -> writeUnits += units(entrySize(old, listing), 1024)));
            }
            return memory.commit(writes);
        }

        @Override
        public List<Entry> list(Shelf shelf, String below, int limit) {
            calls++;
            List<Entry> entries = memory.list(shelf, below, limit);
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
                    + write.listings().stream().mapToInt(Meter::size).sum();
        }

        private static int size(Listing listing) {
            return OVERHEAD
                    + listing.shelf().name().length()
                    + listing.position().length();
        }

        private static int entrySize(Write write, Listing listing) {
            return OVERHEAD
                    + write.key().length()
                    + size(listing)
                    + (listing.shelf().index() == Index.DUE
                            ? 0
                            : write.item().head().getBytes(UTF_8).length);
        }

        private static long units(int bytes, int unit) {
            return Math.max(1, (bytes + unit - 1) / unit);
        }
    }
}
