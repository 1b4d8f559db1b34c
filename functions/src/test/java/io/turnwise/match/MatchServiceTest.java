package io.turnwise.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.auth.Caller;
import io.turnwise.bot.BotSettings;
import io.turnwise.harness.TestService;
import io.turnwise.platform.Call;
import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Refusal;
import io.turnwise.rules.Games;
import io.turnwise.rules.Line;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import org.junit.jupiter.api.Test;

/** Matches with no HTTP request in sight. */
class MatchServiceTest {
    private static final Caller SITE = new Caller.SiteServer("site");

    private final TestService world = new TestService();
    private final Call call =
            new Call("test", world.time.now(), world.time.now().plusSeconds(60));

    @Test
    void aMatchIsMadeAndDecided() {
        var bot = new NewMatch.NewSeat(null, null, new BotSettings(1, 1000, 7L, false));
        MatchFactory.Draft draft = world.service.matchFactory().draft(spock(bot, false), SITE, null, call);
        world.service.documents().commit(draft.write());
        MatchService matches = world.service.matchService();
        var ann = new MatchRequest(draft.match().head().id(), SITE, Seat.FIRST, call);

        assertThat(matches.move(ann, "a2-a3", 1, false).match().line().moves())
                .hasSize(2)
                .startsWith("a2-a3");
        assertThat(matches.move(ann, "a2-a3", 1, false).changed()).isFalse();
        matches.resign(ann);

        assertThat(matches.read(ann).match().line().result())
                .isEqualTo(Result.win(Seat.SECOND, Result.Reason.RESIGNATION));
        assertThatThrownBy(() -> matches.move(ann, "b2-b3", 4, false))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(ErrorCode.MATCH_OVER));
    }

    @Test
    void aMatchThatBreaksARuleCannotBeAskedFor() {
        assertThatThrownBy(() -> spock(new NewMatch.NewSeat("bob", null, null), true))
                .hasMessage("rated needs a clock");
    }

    private static NewMatch spock(NewMatch.NewSeat second, boolean rated) {
        return new NewMatch(
                Line.start(Games.find("spock").orElseThrow()),
                true,
                new NewMatch.NewSeat("ann", null, null),
                second,
                null,
                rated,
                null,
                new NewMatch.Labels(Visibility.PRIVATE, NewMatch.Labels.NO_METADATA, null),
                null,
                true);
    }
}
