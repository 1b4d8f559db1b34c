package io.turnwise.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.TestService;
import io.turnwise.platform.Json;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ListsAndChallengesTest {
    private final TestService world = new TestService();
    private final Client site = world.site;

    @Test
    void pagesRunFromTheLatestChangeWithoutGapsOrRepeats() {
        var expected = new ArrayList<String>();
        for (int i = 0; i < 150; i++) {
            world.time.passSeconds(1);
            LiveMatch match = site.create("{'game':'" + (i % 30 == 0 ? "jungle" : "spock") + "'}");
            if (i % 30 == 0) {
                expected.add(0, match.id());
            }
        }
        world.time.passSeconds(1);
        site.post("/v1/matches/" + expected.get(4) + "/abort").ok();
        Collections.rotate(expected, 1);

        assertThat(allPages("/v1/matches?game=jungle&limit=2")).isEqualTo(expected);
        assertThat(allPages("/v1/matches?limit=40")).hasSize(150).doesNotHaveDuplicates();
        assertThat(allPages("/v1/games?limit=3"))
                .isEqualTo(Games.all().stream().map(Game::id).toList());
    }

    @Test
    void aPlayerListsTheirOwnMatchesAndTheSitesPublicOnes() {
        String own = site.spock("'seats':{'second':{'player':'ann'}}").id();
        String open = site.spock("'visibility':'public','seats':{'first':{'player':'bob'}}")
                .id();
        site.spock("'seats':{'first':{'player':'bob'}}");
        Client ann = site.player("ann");

        assertThat(ann.get("/v1/matches").ids()).containsExactly(own);
        assertThat(ann.get("/v1/matches?visibility=public").ids()).containsExactly(open);
        assertThat(ann.get("/v1/matches?visibility=public&player=bob").ids()).containsExactly(open);
        ann.get("/v1/matches?player=bob").refused(403, "forbidden");
        assertThat(site.get("/v1/matches?player=nobody").ids()).isEmpty();
    }

    @Test
    void anOpenChallengeIsTakenOnceAndAcceptingMayBeRepeated() {
        Client ann = site.player("ann");
        Client bob = site.player("bob");
        String id =
                ann.post("/v1/challenges", "{'game':'jungle','seat':'second'}").text("/id");
        ann.post("/v1/challenges", "{'game':'jungle','to':'cy'}").ok();
        String challenge = "/v1/challenges/" + id;
        assertThat(bob.get("/v1/challenges?open=true").ids()).containsExactly(id);
        ann.post(challenge + "/accept").refused(409, "not-allowed");
        bob.post(challenge + "/decline").refused(409, "not-allowed");
        bob.delete(challenge).refused(403, "forbidden");

        Answer match = bob.post(challenge + "/accept").ok();

        assertThat(match.text("/viewer")).isEqualTo("first");
        assertThat(bob.post(challenge + "/accept").body()).isEqualTo(match.body());
        site.player("cy").post(challenge + "/accept").refused(409, "not-allowed");
        ann.delete(challenge).refused(409, "not-allowed");
        assertThat(bob.get("/v1/challenges?open=true").ids()).isEmpty();
    }

    @Test
    void aDirectChallengeIsDeclinedWithdrawnOrExpires() {
        Supplier<String> challenge = () -> "/v1/challenges/"
                + site.post("/v1/challenges", "{'game':'spock','from':'ann','to':'bob','ttlSeconds':60}")
                        .text("/id");
        String declined = challenge.get();
        String withdrawn = challenge.get();
        String expired = challenge.get();
        site.post("/v1/webhooks", "{'url':'http://127.0.0.1/hook','events':['challenge.closed']}")
                .ok();
        site.post(declined + "/accept", "{'player':'cy'}").refused(403, "forbidden");

        for (int twice = 0; twice < 2; twice++) {
            site.player("bob").post(declined + "/decline").ok();
            site.player("ann").delete(withdrawn).ok();
        }
        world.time.passSeconds(61);
        site.post(expired + "/accept", "{'player':'bob'}")
                .refused(409, "not-allowed")
                .naming("expired");
        world.sweep();
        world.settle();

        assertThat(world.messages)
                .map(message -> Json.read(message.payload(), JsonNode.class)
                        .at("/data/status")
                        .asText())
                .containsExactly("declined", "withdrawn", "expired");
        assertThat(site.get("/v1/matches").ids()).isEmpty();
    }

    @Test
    void aPlayersTurnsComeMostUrgentFirstWithTheirLastMoves() {
        List<String> ids = Stream.of(
                        "", ",'clock':{'type':'perMove','seconds':90}", ",'clock':{'type':'perMove','seconds':30}")
                .map(clock -> site.spock("'seats':{'second':{'player':'ann'}}" + clock)
                        .play("a2-a3")
                        .id())
                .toList();
        LiveMatch hidden = site.create("{'game':'dark-turnover','tag':'fog'}").play("e1-e3");

        assertThat(allPages("/v1/matches?player=ann&toMove=true&order=deadline&limit=2"))
                .containsExactly(ids.get(2), ids.get(1), ids.get(0));
        assertThat(site.get("/v1/matches?player=ann").each("/items", "/lastMove"))
                .containsOnly("a2-a3");
        assertThat(site.get("/v1/matches?tag=fog").each("/items", "/lastMove")).containsExactly("null");
        hidden.act("first", "resign").ok();
        assertThat(site.get("/v1/matches?tag=fog").each("/items", "/lastMove")).containsExactly("e1-e3");
        assertThat(world.newSite().get("/v1/matches?tag=fog").ids()).isEmpty();
    }

    @Test
    void aPlayerTokenMayHaveTwentyChallengesOpen() {
        Client ann = site.player("ann");

        List<Answer> made = TestService.race(
                        8,
                        runner -> Stream.generate(() -> ann.post("/v1/challenges", "{'game':'spock'}"))
                                .limit(3)
                                .toList())
                .stream()
                .flatMap(List::stream)
                .filter(answer -> answer.status() == 201)
                .toList();

        assertThat(made).hasSize(20);
        ann.post("/v1/challenges", "{'game':'jungle'}")
                .refused(409, "not-allowed")
                .naming("20");
        ann.delete("/v1/challenges/" + made.get(0).text("/id")).ok();
        String jungle = ann.post("/v1/challenges", "{'game':'jungle'}").ok().text("/id");
        assertThat(ann.get("/v1/challenges?open=true&game=jungle").ids()).containsExactly(jungle);
    }

    private List<String> allPages(String list) {
        var ids = new ArrayList<String>();
        String cursor = "";
        while (cursor != null) {
            Answer page = site.get(list + "&cursor=" + cursor);
            ids.addAll(page.ids());
            cursor = page.at("/nextCursor").textValue();
        }
        return ids;
    }

    @Test
    void askingForASeatCannotWinARandomOne() {
        Client bob = site.player("bob");
        var seats = new HashSet<String>();
        for (int round = 0; round < 20; round++) {
            String accept = "/v1/challenges/"
                    + site.post("/v1/challenges", "{'game':'spock','from':'ann'}")
                            .text("/id") + "/accept?seat=first";

            Answer match = bob.post(accept).ok();

            assertThat(bob.post(accept).body()).isEqualTo(match.body());
            assertThat(match.headers()).containsEntry("Turnwise-Ignored", "seat");
            seats.add(match.text("/viewer"));
        }
        assertThat(seats).containsExactlyInAnyOrder("first", "second");
    }
}
