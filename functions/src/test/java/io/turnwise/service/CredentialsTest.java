package io.turnwise.service;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.api.Route;
import io.turnwise.auth.Sites;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.SampleSite;
import io.turnwise.harness.TestService;
import io.turnwise.store.Item;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CredentialsTest {
    private final TestService world = new TestService();
    private final Client site = world.site;

    static Stream<String> routes() {
        return new TestService().service.api().routes().stream().map(Route::key);
    }

    /** It runs over the route table, so a new route is covered, and fails here until the sample can call it. */
    @ParameterizedTest
    @MethodSource("routes")
    void noCredentialReachesWhatIsAnothers(String key) {
        Route route = world.service.api().routes().stream()
                .filter(candidate -> candidate.key().equals(key))
                .findFirst()
                .orElseThrow();
        var sample = new SampleSite(world);
        Client otherSite = world.newSite();
        LiveMatch otherMatch = site.spock("");
        List<Client> outsiders = List.of(
                world.anonymous,
                otherSite,
                otherSite.player("ann"),
                otherSite.spock("").seat("first"),
                site.player("cy"),
                otherMatch.seat("first"),
                site.as(site.post(otherMatch.path() + "/tokens").text("/token")),
                site.as(otherMatch.created().text("/tokens/first").replace(otherMatch.id(), sample.match.id())));
        Supplier<List<String>> holdings = () -> {
            world.settle();
            return Stream.of(
                            sample.match.path(),
                            "/v1/challenges/" + sample.id("challenge"),
                            "/v1/webhooks",
                            "/v1/players/ann")
                    .map(view -> site.get(view).ok().body())
                    .toList();
        };
        List<String> before = holdings.get();
        Item stored = world.item(sample.match);

        for (Client outsider : outsiders) {
            for (String target : List.of(
                    sample.path(route), sample.target(route), sample.path(route) + "?player=ann&visibility=public")) {
                Answer answer = outsider.call(route.method(), target, sample.body(route));
                assertThat(answer.body())
                        .doesNotContain(
                                sample.id("match"),
                                sample.id("challenge"),
                                sample.id("webhook"),
                                "Secret N",
                                "secret-hook");
                if (Stream.of("{match}", "{challenge}", "{webhook}").anyMatch(route.path()::contains)) {
                    assertThat(answer.status()).as(answer.body()).isIn(401, 403, 404);
                }
            }
        }

        assertThat(holdings.get()).isEqualTo(before);
        assertThat(world.item(sample.match)).isEqualTo(stored);
        site.call(route.method(), sample.target(route), sample.body(route)).ok();
    }

    @Test
    void aPrivateMatchIsNotFoundAndAPublicOneCanOnlyBeWatched() {
        LiveMatch hidden = site.spock("");
        LiveMatch open = site.spock("'visibility':'public','metadata':{'a':1}");
        for (Client outsider :
                List.of(world.anonymous, world.newSite(), site.spock("").seat("first"), site.player("cy"))) {
            outsider.get(hidden.path()).refused(404, "not-found");
            Answer watched = outsider.get(open.path()).ok();
            assertThat(watched.text("/viewer")).isEqualTo("spectator");
            assertThat(watched.json().has("metadata")).isFalse();
            outsider.get(open.path() + "?seat=first").refused(403, "forbidden");
            assertThat(outsider.post(open.path() + "/abort").status())
                    .isEqualTo(outsider.equals(world.anonymous) ? 401 : 403);
            assertThat(outsider.delete(open.path()).status()).isIn(401, 403);
        }
    }

    @Test
    void aTokenHoldsItsOwnSeatUntilItIsReplaced() {
        LiveMatch match = site.spock("");
        Client spectator = site.as(site.post(match.path() + "/tokens").text("/token"));
        match.seat("first").get(match.path() + "?seat=second").refused(403, "forbidden");
        match.act("first", "tokens").refused(403, "forbidden");
        site.as(match.created().text("/tokens/first").replace("first", "second"))
                .get(match.path())
                .refused(401, "unauthorized");
        spectator.post(match.path() + "/resign").refused(403, "forbidden");

        Client renewed = site.as(site.post(match.path() + "/tokens?seat=first").text("/token"));

        match.seat("first").get(match.path()).refused(401, "unauthorized");
        assertThat(renewed.get(match.path()).text("/viewer")).isEqualTo("first");
        assertThat(match.seat("second").get(match.path()).text("/viewer")).isEqualTo("second");
        assertThat(spectator.get(match.path()).text("/viewer")).isEqualTo("spectator");
    }

    @Test
    void aSiteKeyIsNeverALiveBot() {
        LiveMatch match = site.create("{'game':'stratego','seats':{'second':{'bot':{}}}}");

        assertThat(match.created().at("/tokens").has("second")).isFalse();
        site.post(match.path() + "/resign").refused(403, "forbidden").naming("?seat=");
        site.get(match.path() + "?seat=second").refused(403, "forbidden");
        site.post(match.path() + "/tokens?seat=second").refused(403, "forbidden");
        site.post(match.path() + "/abort").ok();
        site.get(match.path() + "?seat=second").refused(403, "forbidden");
    }

    @Test
    void aPlayerTokenCreatesOnlyItsOwnPlainMatchAgainstABot() {
        Client ann = site.player("ann");
        String bot = "'seats':{'second':{'bot':{}}}";
        for (String fields : List.of(
                "'seats':{}",
                bot + ",'moves':['a2-a3']",
                bot + ",'sgf':'(;)'",
                bot + ",'metadata':{'a':1}",
                "'seats':{'second':{'bot':{'seed':1}}}",
                "'seats':{'first':{'player':'bob'},'second':{'bot':{}}}")) {
            ann.post("/v1/matches", "{'game':'spock'," + fields + "}").refused(403, "forbidden");
        }

        Answer created = ann.spock(bot).created();

        assertThat(created.text("/seats/first/player")).isEqualTo("ann");
        assertThat(created.text("/viewer")).isEqualTo("first");
        assertThat(created.at("/tokens")).isEmpty();
    }

    @Test
    void aPlayerTokenExpiresAndCannotBeExtended() {
        String token = site.post("/v1/players/ann/tokens", "{'ttlSeconds':60}").text("/token");
        site.as(token).get("/v1/matches").ok();
        world.time.passSeconds(60);

        site.as(token).get("/v1/matches").refused(401, "unauthorized");
        site.as(token.replaceFirst("_1(\\d{12})_", "_2$1_")).get("/v1/matches").refused(401, "unauthorized");
    }

    @Test
    void anErasedIdThatIsUsedAgainInheritsNothing() {
        Client before = site.player("ann");
        LiveMatch old = site.spock("'seats':{'first':{'player':'ann'}}");
        site.delete("/v1/players/ann").ok();

        Client after = site.player("ann");
        LiveMatch fresh = site.spock("'seats':{'first':{'player':'ann'}}");
        after.get(old.path()).refused(404, "not-found");
        world.settle();
        world.time.passSeconds(61);
        world.sweep();

        before.get("/v1/matches").refused(401, "unauthorized");
        assertThat(after.get("/v1/matches?status=active").ids()).containsExactly(fresh.id());
        assertThat(world.item(old).head()).doesNotContain("\"ann\"");
    }

    @Test
    void aRotatedKeyWorksThroughItsOverlapOnly() {
        Sites sites = world.service.sites();
        Sites.Issued old = sites.create("club");
        LiveMatch match = site.as(old.key()).spock("");

        Client renewed = site.as(sites.rotate(old.id(), Duration.ofHours(1)).key());

        site.as(old.key()).get(match.path()).ok();
        world.time.passSeconds(3600);
        site.as(old.key()).get(match.path()).refused(401, "unauthorized");
        renewed.get(match.path()).ok();
        match.seat("first").get(match.path()).ok();
    }

    @Test
    void theLogHoldsIdsAndNoCredential() {
        LiveMatch match = site.spock("").play("a2-a3");
        String token = match.created().text("/tokens/first");
        site.get("/v1/matches/" + token);
        String key = site.headers().get("authorization").substring("Bearer ".length());

        assertThat(String.join("\n", world.log))
                .contains(match.id(), "\"site\"", "\"requestId\"", "CloudWatchMetrics")
                .doesNotContain(token, key, "a2-a3");
    }
}
