package io.turnwise.tools;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.cli.serve.LocalWebhookQueue;
import io.turnwise.cli.sqlite.SqliteStore;
import io.turnwise.dynamo.Table;
import io.turnwise.events.FailedChange;
import io.turnwise.harness.Backend;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.SettledGo;
import io.turnwise.harness.TestService;
import io.turnwise.platform.Json;
import io.turnwise.player.PlayerBackfill;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.Line;
import io.turnwise.training.bench.LongMatches;
import io.turnwise.webhook.Attempt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/**
 * Writes a sample of what this release stores, under the name that it is given: every game and every type of item, on
 * both stores. It refuses to replace a sample that exists. See docs/operating.md.
 */
public final class StoredSamples {
    public static final Path DIRECTORY = Backend.ROOT.resolve("cli/src/test/stored");

    private StoredSamples() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 1) {
            throw new IllegalArgumentException("name the sample after its new format, such as match-2");
        }
        Path sample = Files.createDirectory(DIRECTORY.resolve(args[0]));
        ArrayNode answers;
        try (var sqlite = new SqliteStore(sample)) {
            answers = fill(new TestService(Backend.Storage.of(sqlite)));
        }

        Files.write(
                sample.resolve("answers.jsonl"),
                answers.valueStream().map(Json::write).toList());

        String name = Backend.newTableName();
        Table table = new Table(Backend.aws(), name).createIfMissing();
        assertThat(fill(new TestService(Backend.Storage.of(table)))).isEqualTo(answers);
        DynamoDbClient dynamo =
                Backend.aws().configure(DynamoDbClient.builder()).build();
        var items = new ArrayList<String>();
        for (var item : dynamo.scanPaginator(scan -> scan.tableName(name)).items()) {
            ObjectNode line = Json.object();
            new TreeMap<>(item)
                    .forEach((attribute, value) -> line.putObject(attribute)
                            .put(value.s() != null ? "S" : "N", requireNonNullElse(value.s(), value.n())));
            items.add(Json.write(line));
        }
        Files.write(sample.resolve("dynamodb.jsonl"), items);
    }

    /** Returns reads with their credentials and answers. */
    private static ArrayNode fill(TestService world) {
        Client site = world.site;
        site.put("/v1/players/ann", "{'name':'Ann'}").ok();
        Client ann = site.player("ann");
        var reads = new ArrayList<Map.Entry<Client, String>>();
        for (Game game : Games.all()) {
            Line line = LongMatches.ofLength(game, 20);
            var match = new LiveMatch(
                    site,
                    site.post(
                                    "/v1/matches",
                                    Json.tree(Map.of(
                                            "game",
                                            game.id(),
                                            "moves",
                                            line.moves().subList(0, 19))))
                            .ok());
            match.play(line.moves().get(19));
            reads.add(Map.entry(match.seat("first"), match.path()));
            reads.add(Map.entry(match.seat("second"), match.path() + "/sgf"));
        }
        String webhook = site.post(
                        "/v1/webhooks", "{'url':'http://127.0.0.1/hook','events':['match.finished','match.rated']}")
                .text("/id");
        for (LiveMatch match : matchesInEveryState(world)) {
            reads.add(Map.entry(match.seat("first"), match.path()));
            reads.add(Map.entry(site, match.path() + "/sgf"));
        }
        ann.with("idempotency-key", "sample")
                .post("/v1/challenges", "{'game':'jungle','to':'cy','clock':{'type':'perMove','seconds':60}}")
                .ok();
        site.delete("/v1/players/cy").ok();
        site.post("/v1/challenges", "{'game':'spock','from':'bob'}").ok();
        world.settle();
        world.service.dispatcher((url, headers, body) -> new Attempt(500, null)).deliver(world.messages.get(0), 1);
        world.service
                .documents()
                .commit(world.service
                        .documents()
                        .insert(new LocalWebhookQueue.PendingDelivery(world.messages.get(0), 2, world.time.now())));
        world.service
                .documents()
                .commit(world.service
                        .documents()
                        .insert(new FailedChange(
                                world.followed.get(0),
                                1,
                                world.time.now(),
                                world.time.now().plusSeconds(86_400))));
        world.service.documents().commit(world.service.documents().insert(new PlayerBackfill.Mark(null)));
        Stream.of(
                        "/v1/players",
                        "/v1/matches?tag=cup",
                        "/v1/matches",
                        "/v1/challenges",
                        "/v1/players/ann",
                        "/v1/games/spock/leaderboard",
                        "/v1/webhooks",
                        "/v1/webhooks/" + webhook + "/deliveries")
                .forEach(path -> reads.add(Map.entry(site, path)));
        reads.add(Map.entry(ann, "/v1/matches?toMove=true"));

        ArrayNode answers = Json.array();
        reads.forEach(read -> answers.addObject()
                .put("authorization", read.getKey().headers().get("authorization"))
                .put("path", read.getValue())
                .put("body", read.getKey().get(read.getValue()).ok().body()));
        return answers;
    }

    private static List<LiveMatch> matchesInEveryState(TestService world) {
        Client site = world.site;
        LiveMatch rated = site.spock(
                        "'rated':true,'clock':{'type':'fischer','initialSeconds':60,'incrementSeconds':5},'seats':{'first':{'player':'ann','name':'Ann \\u00e9]'},'second':{'player':'bob'}},'metadata':{'table':12}")
                .play("a2-a3");
        rated.act("second", "resign").ok();

        LiveMatch takenBack = site.spock("'visibility':'public','position':'pxsxp/rrrrr/5/RRRRR/PXSXP b'")
                .play("b4-b3");
        takenBack
                .act("first", "offers/" + takenBack.offer("second", "takeback").text("/offers/0/id") + "/accept")
                .ok();
        takenBack.offer("first", "draw").ok();
        world.service
                .notifier(world.sockets)
                .receive("connection", "{\"action\":\"watch\",\"match\":\"" + takenBack.id() + "\"}");

        LiveMatch settingUp = site.create("{'game':'stratego-barrage','clock':{'type':'perMove','seconds':60}}")
                .play("setup:FB8/N9/4Y5/S3GM3S");

        String adaptive = "'seats':{'first':{'player':'ann'},'second':{'bot':{'adaptive':true,'seed':7}}}";
        site.spock(adaptive).act("first", "resign").ok();
        LiveMatch againstBot = site.spock(adaptive);
        againstBot.act("first", "hint", "{'timeMs':20}").ok();

        LiveMatch aborted = site.spock("");
        aborted.act("first", "abort").ok();
        LiveMatch event = site.spock(
                "'tag':'cup','abortable':false,'startsAt':'2027-01-02T00:00:00Z','clock':{'type':'byoyomi','initialSeconds':60,'periods':3,'periodSeconds':30,'start':'firstMoves'}");
        event.rule("pause", "{'until':'2027-02-01T00:00:00Z'}").ok();
        event.rule("clock", "{'seat':'second','addSeconds':5,'version':1}").ok();
        event.seat("second")
                .put(event.path() + "/conditional", "{'version':1,'lines':[['c2-c3','d4-d3']]}")
                .ok();
        LiveMatch annulled = site.spock("'clock':{'type':'fischer','initialSeconds':60,'maxSeconds':90}");
        annulled.rule("adjudicate", "{'winner':null}").ok();
        annulled.rule("annul", "").ok();
        Stream.of("first", "second")
                .forEach(seat -> annulled.act(seat, "rematch").ok());
        LiveMatch withOptions = site.create("{'game':'chess','options':{'chess960':true}}");
        LiveMatch disputed = SettledGo.stopped(site, "");
        SettledGo.resume(disputed, "first").ok();
        SettledGo.accept(disputed.play("pass", "pass"), "second", "e1").ok();
        LiveMatch counted = SettledGo.stopped(site, "");
        Stream.of("first", "second")
                .forEach(seat -> SettledGo.accept(counted, seat, "a1").ok());
        return List.of(
                rated, takenBack, settingUp, againstBot, aborted, event, annulled, withOptions, disputed, counted);
    }
}
