package io.turnwise.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.api.Settings;
import org.junit.jupiter.api.Test;

class WarmUpTest {
    @Test
    void itGoesAsFarAsABotsReply() {
        var settings = new Settings(Settings.DEFAULT_SEARCH_BUDGET, 1, false, null);

        assertThat(WarmUp.run(settings).getBody()).contains("\"ply\":2");
    }
}
