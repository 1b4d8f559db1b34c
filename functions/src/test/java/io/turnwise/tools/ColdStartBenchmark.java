package io.turnwise.tools;

import io.turnwise.dynamo.Table;
import io.turnwise.harness.Backend;
import io.turnwise.harness.Client;
import io.turnwise.harness.LambdaRuntime;
import io.turnwise.harness.TestService;
import io.turnwise.platform.Time;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Map;
import java.util.stream.Stream;

/** Times the packaged jar's start under the real runtime client. See docs/performance.md. */
public final class ColdStartBenchmark {
    private static final int RUNS = 5;

    private ColdStartBenchmark() {}

    public static void main(String[] args) throws Exception {
        Path log = Files.createTempFile("turnwise", ".log");
        String name = Backend.newTableName();
        Table table = new Table(Backend.aws(), name).createIfMissing();
        var world = new TestService(Backend.Storage.of(table));
        Client site = world.anonymous.as(world.service
                .sites()
                .setKey("sample", "sample", "sample-site-key")
                .key());
        var cold = new ArrayList<Long>();
        var priming = new ArrayList<Long>();
        var primedCpu = new ArrayList<Long>();
        var primedWall = new ArrayList<Long>();
        for (int run = 0; run < RUNS; run++) {
            try (var function = new LambdaRuntime("SearchFunction", Map.of("TABLE_NAME", name), log)) {
                function.http(move(site)).ok();
                cold.add(function.cpuTime().toMillis());
            }
            var primed =
                    Map.of("TABLE_NAME", name, "AWS_LAMBDA_INITIALIZATION_TYPE", "snap-start", "JAVA_TOOL_OPTIONS", "");
            try (var function = new LambdaRuntime("SearchFunction", primed, log)) {
                function.awaitStart();
                String event = move(site);
                Duration before = idleCpuTime(function);
                priming.add(before.toMillis());
                long began = System.nanoTime();
                function.http(event).ok();
                primedWall.add((System.nanoTime() - began) / 1_000_000);
                primedCpu.add(function.cpuTime().minus(before).toMillis());
            }
        }
        Files.delete(log);
        Stream.of(cold, priming, primedCpu, primedWall).forEach(Collections::sort);
        System.out.println("CPU ms from JVM start to a move and the bot's reply, unprimed: " + cold);
        System.out.println("CPU ms from JVM start to the end of priming: " + priming);
        System.out.println("CPU ms of the first move after priming: " + primedCpu);
        System.out.println("Wall ms of the same, with three calls to moto: " + primedWall);
    }

    private static String move(Client site) throws IOException {
        return LambdaRuntime.event(
                "http-move",
                Map.of("MATCH_ID", site.spock("'seats':{'second':{'bot':{}}}").id()));
    }

    /** Waits for the compiler to fall quiet, as it has by the time that a snapshot is restored. */
    private static Duration idleCpuTime(LambdaRuntime function) {
        Duration before;
        do {
            before = function.cpuTime();
            Time.SYSTEM.sleep(Duration.ofMillis(500));
        } while (!function.cpuTime().equals(before));
        return before;
    }
}
