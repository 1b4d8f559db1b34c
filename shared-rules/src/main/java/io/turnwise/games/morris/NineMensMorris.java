package io.turnwise.games.morris;

import com.google.auto.service.AutoService;
import io.turnwise.rules.Game;
import java.util.Map;

/** The common form of the mill game, with flying. */
@AutoService(Game.class)
public final class NineMensMorris extends MillGame {
    public NineMensMorris() {
        super(
                Variant.NINE_MENS_MORRIS,
                "Nine Men's Morris",
                "If every enemy token is in a mill, remove any. With three tokens left you may fly to any empty point."
                        + " A player who cannot move loses.");
    }

    @Override
    public String id() {
        return "nine-mens-morris";
    }

    @Override
    public Map<String, String> sgfProperties() {
        return Map.of("GM", "5");
    }
}
