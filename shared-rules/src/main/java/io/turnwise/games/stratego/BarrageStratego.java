package io.turnwise.games.stratego;

import com.google.auto.service.AutoService;
import io.turnwise.rules.Game;

/** Stratego with 8 pieces a side, placed freely, on the classic board. */
@AutoService(Game.class)
public final class BarrageStratego extends StrategoGame {
    public BarrageStratego() {
        super("stratego-barrage", "Stratego Barrage", Variant.BARRAGE);
    }
}
