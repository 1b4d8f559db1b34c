package io.turnwise.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.bot.Engine;
import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Deadline;
import io.turnwise.harness.Answer;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.TestService;
import io.turnwise.platform.Json;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.Knowledge;
import io.turnwise.rules.Line;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import io.turnwise.sgf.GameRecord;
import io.turnwise.training.bench.LongMatches;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReviewTest {
    private final TestService world = new TestService();
    private final Client site = world.site;

    @ParameterizedTest
    @MethodSource("io.turnwise.rules.Games#all")
    void everyGameIsReviewed(Game game) {
        Line line = LongMatches.ofLength(game, 4);
        ObjectNode body =
                Json.object().put("record", GameRecord.of(line).write()).put("timeMs", 60);
        var reviewed = new ArrayList<String>();

        for (JsonNode next = IntNode.valueOf(0); !next.isNull(); ) {
            Answer review = site.player("ann")
                    .post("/v1/games/" + game.id() + "/review", body.set("fromPly", next))
                    .ok();
            for (JsonNode move : review.at("/moves")) {
                assertThat(line.upTo(move.get("ply").asInt()).legalMoves())
                        .contains(move.get("best").asText());
                assertThat(move.get("score").asDouble())
                        .isBetween(0.0, move.get("bestScore").asDouble());
                reviewed.add(move.get("move").asText());
            }
            next = review.at("/nextPly");
        }

        assertThat(reviewed).isEqualTo(line.moves().subList(line.setups(), line.ply()));
    }

    @Test
    void aHiddenGamesMovesAreJudgedFromTheirMoversViewsWithinTheTime() {
        var seats = new ArrayList<Seat>();
        var deadlines = new ArrayList<Long>();
        Client judged = new TestService(new Engine() {
                    @Override
                    public List<Appraisal> analyse(Knowledge knowledge, int lines, long seed, Deadline deadline) {
                        seats.add(((Observation) knowledge).seat());
                        deadlines.add(deadline.remainingNanos());
                        return List.of(
                                new Appraisal("a2-a3", 0.6, null, List.of()),
                                new Appraisal("e1-e3", 0.4, null, List.of()));
                    }
                })
                .site;

        Answer review = judged.post("/v1/games/dark-turnover/review", "{'moves':['e1-e3'],'timeMs':10000}")
                .ok();

        assertThat(review.each("/moves", "/judgement")).containsExactly("mistake");
        assertThat(seats).containsOnly(Seat.FIRST);
        assertThat(deadlines.stream().mapToLong(Long::longValue).sum()).isLessThan(10_000_000_000L);
    }

    @Test
    void goLeavesMovesToTheNextCallRatherThanJudgeThemByAFewPlayouts() {
        var millis = new ArrayList<Long>();
        Client judged = new TestService(new Engine() {
                    @Override
                    public List<Appraisal> analyse(Knowledge knowledge, int lines, long seed, Deadline deadline) {
                        millis.add(deadline.remainingNanos() / 1_000_000);
                        return List.of(new Appraisal("pass", 0.5, null, List.of()));
                    }
                })
                .site;
        Line line = LongMatches.ofLength(Games.find("go").orElseThrow(), 300);
        ObjectNode body =
                Json.object().put("record", GameRecord.of(line).write()).put("timeMs", 800);

        Answer review = judged.post("/v1/games/go/review", body).ok();

        assertThat(review.at("/nextPly").asInt()).isEqualTo(1);
        // An equal share would be one millisecond.
        assertThat(millis).hasSize(2).anyMatch(allowed -> allowed > 20);
    }

    @Test
    void aStoredMatchHasToBeFinishedAndAnOutsiderCannotSpendItsSitesTime() {
        LiveMatch match = site.spock("'visibility':'public'").play("a2-a3", "b4-b3");
        String body = "{'timeMs':10,'fromPly':1,'toPly':2}";
        match.act("first", "review", body).refused(409, "not-allowed");
        match.act("first", "resign").ok();

        for (Client allowed : List.of(
                site,
                match.seat("second"),
                site.player("cy"),
                site.as(site.post(match.path() + "/tokens").text("/token")))) {
            assertThat(allowed.post(match.path() + "/review", body).ok().each("/moves", "/move"))
                    .containsExactly("b4-b3");
        }
        world.newSite().post(match.path() + "/review", body).refused(403, "forbidden");
        match.act("first", "review", "{'toPly':3}")
                .refused(400, "invalid-request")
                .naming("toPly");
    }

    @Test
    void theScholarsMateHasOneBlunder() {
        Answer review = site.post(
                        "/v1/games/chess/review", "{'moves':['e4','e5','Qh5','Nc6','Bc4','Nf6','Qxf7#'],'timeMs':1000}")
                .ok();

        assertThat(review.at("/moves")
                        .valueStream()
                        .filter(move -> move.get("judgement").asText().equals("blunder"))
                        .map(move -> move.get("move").asText()))
                .containsExactly("g8-f6");
    }
}
