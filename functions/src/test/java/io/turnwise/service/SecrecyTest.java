package io.turnwise.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.api.Route;
import io.turnwise.bot.Engine;
import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.TestService;
import io.turnwise.match.MatchHead;
import io.turnwise.match.Status;
import io.turnwise.platform.Json;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Knowledge;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import io.turnwise.rules.Viewer;
import io.turnwise.sgf.GameRecord;
import io.turnwise.store.Item;
import io.turnwise.store.Write;
import io.turnwise.webhook.WebhookMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Two matches that differ only in what a viewer cannot know give that viewer the same bytes. */
class SecrecyTest {

    /** Analysis runs against the clock. Here it does fixed work on the same knowledge, so that it repeats. */
    private static final Engine REPEATABLE = new Engine() {
        @Override
        public List<Appraisal> analyse(Knowledge knowledge, int lines, long seed, Deadline deadline) {
            Choice choice = choose(knowledge, 1, seed, Deadline.inMillis(60_000));
            return List.of(new Appraisal(choice.move(), 1.0 / (1 + choice.nodes()), null, List.of()));
        }
    };

    static Stream<Game> hiddenGames() {
        return Games.all().stream().filter(HiddenGame.class::isInstance);
    }

    @ParameterizedTest
    @MethodSource("hiddenGames")
    void everyMatchRouteGivesTwinsTheSameBytes(HiddenGame game) {
        var random = new Random(game.id().hashCode());
        for (Viewer viewer : List.of(Viewer.FIRST, Viewer.SECOND, Viewer.SPECTATOR)) {

            for (Twins.Pair pair : Twins.pairs(game, line -> viewer, random)) {
                compareRoutes(new ViewerClient(pair.one(), viewer), new ViewerClient(pair.other(), viewer));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("hiddenGames")
    void aSeededBotPlaysTheSameMoveInTwins(HiddenGame game) {
        for (Twins.Pair pair : Twins.pairs(game, line -> Viewer.of(line.toMove().get(0)), new Random(2))) {
            Seat bot = pair.one().toMove().get(0);
            assertThat(botMove(pair.other(), bot)).isEqualTo(botMove(pair.one(), bot));
            assertThat(pair.other().knowledge(bot)).isEqualTo(pair.one().knowledge(bot));
        }
    }

    private static String botMove(Line line, Seat seat) {
        var world = new TestService();
        ObjectNode order = order(line);
        order.putObject("seats")
                .putObject(seat.id())
                .putObject("bot")
                .put("level", 4)
                .put("seed", 7)
                .put("timeMs", 10_000);
        var match =
                new LiveMatch(world.site, world.site.post("/v1/matches", order).ok());
        return GameRecord.read(world.item(match).body(), line.game())
                .line()
                .moves()
                .get(line.ply());
    }

    private static void compareRoutes(ViewerClient one, ViewerClient other) {
        for (Route route : one.world.service.api().routes()) {
            if (!route.path().startsWith("/v1/matches")) {
                continue;
            }
            for (String query : List.of(
                    "",
                    "?ply=0",
                    "?ply=" + one.line.ply() / 2,
                    "?format=dagaz",
                    "?seat=first",
                    "?seat=second",
                    "?describe=true")) {
                for (String body : route.method().equals("POST") && query.isEmpty() ? one.bodies() : List.of("")) {
                    Answer answer = one.ask(route, query, body);
                    Answer twinAnswer = other.ask(route, query, body);
                    // An attack, a step into the fog or the end of the match may lawfully tell the twins apart.
                    if (one.knowledge().equals(other.knowledge()) && !one.isFinished()) {
                        assertThat(twinAnswer)
                                .as("%s%s %s after %s", route.key(), query, body, one.line.moves())
                                .isEqualTo(answer);
                    }
                    one.restoreIfChanged();
                    other.restoreIfChanged();
                }
            }
        }
        String seat = one.viewer == Viewer.SPECTATOR ? "" : "&seat=" + Json.name(one.viewer);
        Map<String, String> rulings = Map.of(
                "pause",
                "{'until':'2027-06-01T00:00:00Z'}",
                "clock",
                "{'seat':'first','addSeconds':5,'version':1}",
                "unpause",
                "");
        new TreeMap<>(rulings)
                .forEach((ruling, body) -> assertThat(other.match.rule(ruling + "?describe=true" + seat, body))
                        .isEqualTo(one.match
                                .rule(ruling + "?describe=true" + seat, body)
                                .ok()));
        for (String list : List.of("tag=twins", "order=oldest", "player=first&toMove=true&order=deadline")) {
            assertThat(other.site.get("/v1/matches?" + list))
                    .isEqualTo(one.site.get("/v1/matches?" + list).ok());
        }
        assertThat(other.site.post(other.match.path() + "/abort").body())
                .isEqualTo(one.site.post(one.match.path() + "/abort").body());
        assertThat(other.client.get(other.match.path() + "/sgf")).isEqualTo(one.client.get(one.match.path() + "/sgf"));
        assertThat(other.client.get(other.match.path())).isEqualTo(one.client.get(one.match.path()));
        assertThat(other.announcements()).isNotEmpty().isEqualTo(one.announcements());
        assertThat(other.logged()).isEqualTo(one.logged());
    }

    private static ObjectNode order(Line line) {
        return Json.object()
                .put("game", line.game().id())
                .put("sgf", GameRecord.of(line).write());
    }

    /** One viewer of one match, on a service of its own. Seeded alike, two of them make the same ids and tokens. */
    private static final class ViewerClient {
        final TestService world = new TestService(REPEATABLE).unchecked();
        final Client site = world.site;
        final Line line;
        final Viewer viewer;
        final Client client;
        final LiveMatch match;
        private final Item original;
        private Item known;
        private List<Object> knowledge;

        ViewerClient(Line line, Viewer viewer) {
            this.line = line;
            this.viewer = viewer;
            site.post("/v1/webhooks", "{'url':'http://127.0.0.1/hook'}").ok();
            ObjectNode order =
                    order(line).put("hints", true).put("visibility", "public").put("tag", "twins");
            order.putObject("clock").put("type", "perMove").put("seconds", 30_000_000);
            ObjectNode seats = order.putObject("seats");
            Stream.of(Seat.values()).forEach(seat -> seats.putObject(seat.id()).put("player", seat.id()));
            match = new LiveMatch(site, site.post("/v1/matches", order).ok());
            client = site.player(Json.name(viewer));
            original = world.item(match);
        }

        /** Nothing, and the bodies that a viewer can send: among them moves of each seat, and moves of none. */
        List<String> bodies() {
            var moves = new ArrayList<>(List.of("a1-a1", "a4-a5", "a7-a6", "setup:F"));
            moves.addAll(line.legalMoves().stream().limit(3).toList());
            if (line.phase() == View.Phase.SETUP) {
                moves.add(((HiddenGame) line.game()).randomSetup(Seat.SECOND, new Random(1)));
            }
            return Stream.concat(
                            Stream.of(
                                    "",
                                    "{'version':1}",
                                    "{'dead':['a1'],'version':1}",
                                    "{'type':'draw','version':1}",
                                    "{'type':'takeback','version':1}"),
                            moves.stream().map(move -> "{'move':'" + move + "','version':1}"))
                    .toList();
        }

        Answer ask(Route route, String query, String body) {
            world.time.passSeconds(60);
            String path = route.path().replace("{match}", match.id()).replaceAll("\\{\\w+}", "2");
            return site.player(Json.name(viewer)).call(route.method(), path + query, body);
        }

        List<Object> knowledge() {
            Item item = world.item(match);
            if (!item.equals(known)) {
                known = item;
                knowledge = Twins.knowledge(
                        GameRecord.read(item.body(), line.game()).line(), viewer);
            }
            return knowledge;
        }

        boolean isFinished() {
            return head(world.item(match)).status() == Status.FINISHED;
        }

        void restoreIfChanged() {
            if (!world.item(match).equals(original)) {
                world.storage
                        .store()
                        .commit(List.of(new Write(
                                original.key(), null, original, head(original).indexEntries())));
                world.storage.changes().drain(lawfullyDifferent -> {});
            }
        }

        List<String> announcements() {
            world.settle();
            return world.messages.stream().map(WebhookMessage::payload).toList();
        }

        /** Without the times that things took. */
        List<String> logged() {
            return world.log.stream()
                    .map(entry -> Json.read(entry, ObjectNode.class)
                            .without(List.of("RequestMs", "SearchMs"))
                            .toString())
                    .toList();
        }

        private static MatchHead head(Item item) {
            return MatchHead.TYPE.decode(item.format(), item.head());
        }
    }
}
