package io.turnwise.games.stratego;

import com.google.auto.service.AutoService;
import io.turnwise.rules.Game;

/** Stratego with 30 pieces a side on 10 by 8 squares. */
@AutoService(Game.class)
public final class CompactStratego extends StrategoGame {
    public CompactStratego() {
        super("stratego-compact", "Stratego Compact", Variant.COMPACT);
    }
}
