package io.turnwise.games.stratego;

import com.google.auto.service.AutoService;
import io.turnwise.rules.Game;

/** Classic Stratego: 40 pieces a side on 10 by 10 squares. */
@AutoService(Game.class)
public final class Stratego extends StrategoGame {
    public Stratego() {
        super("stratego", "Stratego", Variant.CLASSIC);
    }
}
