package io.turnwise.bot;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class SearchPermitsTest {
    private final SearchPermits permits = new SearchPermits(4);

    @Test
    void onePayerHasOneHintAtATimeAndMayStillMove() {
        permits.acquire(hint("ann"));

        assertThatThrownBy(() -> permits.acquire(hint("ann"))).hasMessageContaining("too many searches at once");
        permits.acquire(reply("ann"));
        assertThatThrownBy(() -> permits.acquire(reply("ann"))).hasMessageContaining("too many searches at once");
        permits.release(hint("ann"));
        permits.acquire(hint("ann"));
    }

    @Test
    void hintsLeaveHalfForTheBotsReplies() {
        permits.acquire(hint("ann"));
        permits.acquire(hint(null));

        assertThatThrownBy(() -> permits.acquire(hint("bob"))).hasMessageContaining("every bot is busy");
        permits.acquire(reply("bob"));
        permits.acquire(reply("cy"));
    }

    private static SearchPermits.Search hint(String payer) {
        return new SearchPermits.Search(payer, true);
    }

    private static SearchPermits.Search reply(String payer) {
        return new SearchPermits.Search(payer, false);
    }
}
