package io.turnwise.games.stratego;

import com.google.auto.service.AutoService;
import io.turnwise.rules.Game;
import io.turnwise.rules.Settings;

/** Stratego with 8 pieces a side, placed freely, on the classic board. */
@AutoService(Game.class)
public final class BarrageStratego extends StrategoGame {
    public BarrageStratego() {
        this(DEFAULTS);
    }

    private BarrageStratego(Settings settings) {
        super("stratego-barrage", "Stratego Barrage", Variant.BARRAGE, settings);
    }

    @Override
    public BarrageStratego withSettings(Settings settings) {
        return new BarrageStratego(settings);
    }
}
