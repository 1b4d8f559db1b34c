package io.turnwise.service;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.harness.Answer;
import io.turnwise.harness.Backend;
import io.turnwise.harness.InterleavingStore;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.TestService;
import io.turnwise.store.MemoryStore;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConditionalMovesTest {
    private static final String LINES = "[['A2A3','b4-b3'],['a2-a3','b4-b3','c2-c3','d4-d3'],['e2-e3','a4-a3']]";

    private final MemoryStore memory = new MemoryStore();
    private final InterleavingStore store = new InterleavingStore(memory);
    private final TestService world = new TestService(new Backend.Storage(store, memory));
    private final LiveMatch match =
            world.site.spock("'visibility':'public','clock':{'type':'fischer','initialSeconds':60}");
    private final String path = match.path() + "/conditional";

    @Test
    void aReplyIsMadeInTheMovesOwnWriteAndTheRestOfItsLineStays() {
        assertThat(set(LINES).ok().text("/lines/0/0")).isEqualTo("a2-a3");
        world.settle();
        world.followed.clear();

        Answer moved = match.move("first", "a2-a3", 1).ok();
        world.settle();

        assertThat(moved.each("/history", "/move")).containsExactly("a2-a3", "b4-b3");
        assertThat(world.followed).hasSize(1);
        assertThat(match.move("first", "a2-a3", 1).body()).isEqualTo(moved.body());
        assertThat(lines()).isEqualTo("[[\"c2-c3\",\"d4-d3\"]]");
        assertThat(match.play("e2-e3").moves()).hasSize(3);
        assertThat(lines()).isEqualTo("[]");
    }

    @Test
    void nobodyElseCanTellThatThereAreAny() {
        world.site.post("/v1/webhooks", "{'url':'http://127.0.0.1/hook'}").ok();
        Supplier<List<Object>> seen = () -> {
            world.settle();
            return List.of(
                    match.seat("first").get(match.path()),
                    match.seat("first").get(match.path() + "/sgf"),
                    match.seat("first").get(path),
                    world.site.get("/v1/matches"),
                    world.messages.size());
        };
        List<Object> before = seen.get();
        world.time.passSeconds(5);

        set(LINES).ok();

        assertThat(seen.get()).isEqualTo(before);
        match.seat("first").get(path + "?seat=second").refused(403, "forbidden");
        world.site.get(path).refused(403, "forbidden");
        assertThat(match.move("first", "a2-a3", 1).at("/history").toString()).doesNotContain("d4-d3");
    }

    @Test
    void aMoveThatLosesItsRaceToTheLinesIsAnsweredByThem() {
        store.beforeNextCommit(() -> set(LINES).ok());

        assertThat(match.play("a2-a3").moves()).containsExactly("a2-a3", "b4-b3");
    }

    @Test
    void linesThatLoseTheirRaceToAMoveAreStale() {
        store.beforeNextCommit(() -> match.play("a2-a3"));

        set(LINES).refused(409, "stale-version");

        assertThat(match.moves()).containsExactly("a2-a3");
    }

    @ParameterizedTest
    @CsvSource({"b4-b3, 4", "a4-b3, 3"})
    void afterATakeBackTheyHoldAgainOnlyInTheSameLine(String replayed, int plies) {
        match.play("a2-a3", "b4-b3");
        set("[['c2-c3','d4-d3']]").ok();
        match.act("first", "offers/" + match.offer("second", "takeback").text("/offers/0/id") + "/accept")
                .ok();
        assertThat(lines()).isEqualTo("[]");

        assertThat(match.play(replayed, "c2-c3").moves()).hasSize(plies);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [['a2-a3']]                           | 400 | invalid-request | pairs
            [['a2-a3','b4-b3'],['a2-a3','c4-c3']] | 400 | invalid-request | an earlier line
            [['a2-a3','a2-a3']]                   | 422 | illegal-move    | ply 1
            """)
    void badLinesAreRefusedAndTheEarlierOnesKept(String lines, int status, String code, String cause) {
        String kept = set(LINES).at("/lines").toString();

        set(lines).refused(status, code).naming(cause);

        assertThat(lines()).isEqualTo(kept);
    }

    @Test
    void theyAreForTheWaitingSeatOfAnOpenGame() {
        String none = "{'version':1,'lines':[]}";
        LiveMatch hidden = world.site.create("{'game':'dark-turnover'}");

        match.seat("first").put(path, none).refused(409, "not-allowed");
        hidden.seat("second").put(hidden.path() + "/conditional", none).refused(409, "not-allowed");
    }

    private Answer set(String lines) {
        return match.seat("second").put(path, "{'version':" + match.version() + ",'lines':" + lines + "}");
    }

    private String lines() {
        return match.seat("second").get(path).ok().at("/lines").toString();
    }
}
