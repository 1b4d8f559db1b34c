package io.turnwise.games.morris;

import com.google.auto.service.AutoService;
import io.turnwise.rules.Game;

/** The mill game as Steven Adler describes it: no flying, and a mill is always safe. */
@AutoService(Game.class)
public final class ChurrPurr extends MillGame {
    public ChurrPurr() {
        super(
                Variant.CHURR_PURR,
                "Churr-Purr",
                "If every enemy token is in a mill, nothing is removed. Tokens never fly. If the player to move is"
                        + " blocked, the game is a draw.");
    }

    @Override
    public String id() {
        return "churr-purr";
    }
}
