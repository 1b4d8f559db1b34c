package io.turnwise.cli.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.archive.SiteArchive;
import io.turnwise.bot.Engine;
import io.turnwise.cli.Turnwise;
import io.turnwise.cli.sqlite.SqliteStore;
import io.turnwise.dynamo.Table;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Backend;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.SettledGo;
import io.turnwise.harness.TestService;
import io.turnwise.webhook.Attempt;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A site moves in, runs a tournament, and moves to the other store. */
class MovingASiteTest {
    private static final List<String> PLAYERS = List.of("ann", "bob", "cy", "di");

    @TempDir
    Path directory;

    private final StringWriter output = new StringWriter();

    /** A store, and the options that name it. */
    private record Place(Backend.Storage storage, List<String> options) {}

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void everyReadGivesTheSameAnswerAfterwards(boolean fromSqlite) throws IOException {
        Place from = fromSqlite ? sqlite("from") : dynamo();
        Place to = fromSqlite ? dynamo() : sqlite("to");
        var old = new TestService(from.storage());
        String id = old.service.sites().all().get(0).id();
        LiveMatch neighbours = old.newSite().spock("");
        List<Map.Entry<Client, String>> reads = runTheSite(old);
        Path file = directory.resolve("site.jsonl");

        assertThat(site(from, "export", id, "--out", file.toString())).isZero();
        // A first run that was killed half-way leaves some of the items.
        var moved = new TestService(to.storage(), Engine.BOTS, 2);
        List<String> lines = Files.readAllLines(file);
        var restored = new AtomicInteger();
        assertThatThrownBy(() -> new SiteArchive(to.storage().store(), moved.service.documents())
                        .restore(
                                lines::stream,
                                () -> assertThat(restored.incrementAndGet())
                                        .as("killed")
                                        .isLessThan(lines.size() / 2)))
                .hasMessageContaining("killed");
        assertThat(site(to, "restore", file.toString())).isZero();
        assertThat(site(to, "restore", file.toString())).isZero();
        moved.time.sleep(Duration.between(moved.time.now(), old.time.now()));
        moved.settle();

        assertThat(output.toString()).contains("Restored 0 items");
        assertThat(moved.followed).isEmpty();
        assertThat(Files.readString(file)).doesNotContain(neighbours.id());
        for (Map.Entry<Client, String> read : reads) {
            assertThat(new Client(moved, read.getKey().headers())
                            .get(read.getValue())
                            .ok()
                            .body())
                    .as(read.getValue())
                    .isEqualTo(read.getKey().get(read.getValue()).ok().body());
        }
        Client site = new Client(moved, old.site.headers());
        String ratings = site.get("/v1/games/spock/leaderboard").body();
        old.followed.stream()
                .filter(change -> !change.key().contains(neighbours.id()))
                .forEach(moved::follow);
        assertThat(site.get("/v1/games/spock/leaderboard").body()).isEqualTo(ratings);
        assertThat(importOne(site).replayed()).isTrue();
    }

    @Test
    void aFileThatIsCutShortOrIsNoExportRestoresNothing() throws IOException {
        Place from = sqlite("from");
        Place to = sqlite("to");
        var old = new TestService(from.storage());
        old.site.spock("");
        Path file = directory.resolve("site.jsonl");
        site(from, "export", old.service.sites().all().get(0).id(), "--out", file.toString());
        String whole = Files.readString(file);

        for (String text : List.of(
                whole.substring(0, whole.length() - 40),
                whole.substring(0, whole.lastIndexOf("{\"items")),
                "hello",
                "")) {
            Files.writeString(file, text);
            assertThat(site(to, "restore", file.toString())).isEqualTo(1);
        }

        assertThat(output.toString()).contains("line 4 of the export", "cut short", "not a file that");
        assertThat(to.storage().store().scanAll("")).isEmpty();
        Files.writeString(file, "\uFEFF" + whole.replace("\n", "\r\n"));
        assertThat(site(to, "restore", file.toString())).isZero();
    }

    /** Returns every read, with the client that makes it. */
    private static List<Map.Entry<Client, String>> runTheSite(TestService world) {
        Client site = world.site;
        String webhook = site.post("/v1/webhooks", "{'url':'http://127.0.0.1/hook','events':['match.rated']}")
                .text("/id");
        importOne(site);
        for (String player : PLAYERS) {
            site.put("/v1/players/" + player, "{'name':'The " + player + "'}").ok();
            site.put(
                            "/v1/players/" + player + "/ratings/spock",
                            "{'rating':" + (1600 + player.charAt(0)) + ",'deviation':90,'matches':12}")
                    .ok();
        }
        var round = new ArrayList<LiveMatch>();
        for (String first : PLAYERS) {
            for (String second : PLAYERS.subList(PLAYERS.indexOf(first) + 1, PLAYERS.size())) {
                round.add(site.spock(
                                "'tag':'spring','rated':true,'abortable':false,'clock':{'type':'perMove','seconds':600},'seats':{'first':{'player':'%s'},'second':{'player':'%s'}}"
                                        .formatted(first, second))
                        .play("a2-a3"));
            }
        }
        round.get(1).rule("pause", "{'until':'2027-02-01T00:00:00Z'}").ok();
        round.get(2).rule("adjudicate", "{'winner':'second'}").ok();
        round.subList(3, 6).forEach(match -> match.act("second", "resign").ok());
        world.time.passSeconds(602);
        world.sweep();
        world.settle();
        round.get(3).rule("annul", "").ok();
        LiveMatch disputed = SettledGo.stopped(site, "");
        SettledGo.resume(disputed, "first").ok();
        SettledGo.accept(disputed.play("pass", "pass"), "second", "e1").ok();
        site.post("/v1/challenges", "{'game':'jungle','from':'ann','metadata':{'friendly':true}}")
                .ok();
        world.settle();
        world.messages.forEach(message -> world.service
                .dispatcher((url, headers, body) -> new Attempt(410, null))
                .deliver(message, 1));

        assertThat(round)
                .map(match -> match.read().at("/state/result/reason").asText("live"))
                .containsExactly("forfeit", "live", "adjudication", "resignation", "resignation", "resignation");
        assertThat(site.get("/v1/games/spock/leaderboard").each("/items", "/matches"))
                .containsExactlyInAnyOrder("14", "14", "13", "15");
        var reads = new ArrayList<Map.Entry<Client, String>>();
        Stream.of(
                        "matches",
                        "matches?tag=spring",
                        "matches?order=oldest",
                        "players",
                        "players/bob",
                        "challenges",
                        "games/spock/leaderboard",
                        "webhooks",
                        "webhooks/" + webhook + "/deliveries")
                .forEach(path -> reads.add(Map.entry(site, "/v1/" + path)));
        reads.add(Map.entry(site.player("cy"), "/v1/matches?toMove=true&order=deadline"));
        for (String id : site.get("/v1/matches").ids()) {
            Stream.of("", "/sgf", "/board.svg").forEach(view -> reads.add(Map.entry(site, "/v1/matches/" + id + view)));
        }
        round.forEach(match -> reads.add(Map.entry(match.seat("second"), match.path())));
        return reads;
    }

    private static Answer importOne(Client site) {
        return site.with("idempotency-key", "archive-1")
                .post(
                        "/v1/matches/import",
                        "{'game':'spock','sgf':'(;RE[B+R];W[a2-a3])','seats':{'first':{'player':'ann'}},'createdAt':'2019-03-01T00:00:00Z','finishedAt':'2019-03-09T00:00:00Z'}")
                .ok();
    }

    private Place sqlite(String name) {
        Path data = directory.resolve(name);
        return new Place(Backend.Storage.of(new SqliteStore(data)), List.of("--data", data.toString()));
    }

    private static Place dynamo() {
        String name = Backend.newTableName();
        return new Place(
                Backend.Storage.of(new Table(Backend.aws(), name).createIfMissing()),
                List.of("--dynamodb-endpoint", Backend.aws().url().toString(), "--table", name));
    }

    private int site(Place place, String... arguments) {
        var printed = new PrintWriter(output, true);
        return Turnwise.commandLine(new SiteCommand())
                .setOut(printed)
                .setErr(printed)
                .execute(Stream.concat(Stream.of(arguments), place.options().stream())
                        .toArray(String[]::new));
    }
}
