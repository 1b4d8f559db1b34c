package io.turnwise.service;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.harness.Answer;
import io.turnwise.harness.Client;
import io.turnwise.harness.LiveMatch;
import io.turnwise.harness.TestService;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RematchTest {
    private final TestService world = new TestService();
    private final Client site = world.site;

    @Test
    void onceBothHaveAskedTheyPlayAgainWithSeatsSwapped() {
        LiveMatch match = site.spock(
                "'rated':true,'tag':'cup','clock':{'type':'perMove','seconds':60},'seats':{'first':{'player':'ann','name':'Ann'},'second':{'player':'bob'}}");
        match.act("first", "rematch").refused(409, "not-allowed");
        match.act("first", "resign").ok();

        assertThat(match.act("first", "rematch").body())
                .isEqualTo(match.act("first", "rematch").body())
                .isEqualTo("{\"status\":\"offered\"}");
        assertThat(match.read().text("/rematch/askedBy")).isEqualTo("first");
        List<Answer> accepted =
                TestService.race(4, i -> match.act("second", "rematch").ok());

        assertThat(accepted).map(Answer::body).containsOnly(accepted.get(0).body());
        Answer anns = match.act("first", "rematch");
        Answer next = site.as(anns.text("/token"))
                .get("/v1/matches/" + accepted.get(0).text("/matchId"))
                .ok();
        assertThat(Stream.of("/viewer", "/seats/second/name", "/rated", "/clock/seconds", "/tag")
                        .map(next::text))
                .containsExactly("second", "Ann", "true", "60", "null");
        assertThat(site.player("ann")
                        .post(match.path() + "/rematch")
                        .at("/token")
                        .isNull())
                .isTrue();
        assertThat(site.get("/v1/matches").ids()).hasSize(2);
    }

    @Test
    void aBotAgreesAtOnceAndMovesAndTheBudgetGoesOn() {
        LiveMatch match = site.spock("'seats':{'second':{'bot':{'level':1}}}");
        match.act("first", "resign").ok();
        match.act("first", "review", "{'timeMs':10000}").ok();
        match.act("first", "review", "{'timeMs':10000}").ok();

        Answer accepted = match.act("first", "rematch").ok();

        Client seat = site.as(accepted.text("/token"));
        String next = "/v1/matches/" + accepted.text("/matchId");
        assertThat(seat.get(next).each("/history", "/seat")).containsExactly("first");
        seat.post(next + "/hint").refused(429, "rate-limited");
    }

    @Test
    void anErasedPlayersWishIsWithdrawn() {
        LiveMatch match = site.spock("'seats':{'first':{'player':'ann'}}");
        match.act("first", "resign").ok();
        match.act("first", "rematch").ok();
        site.delete("/v1/players/ann").ok();
        world.settle();

        assertThat(match.act("second", "rematch").text("/status")).isEqualTo("offered");
    }
}
