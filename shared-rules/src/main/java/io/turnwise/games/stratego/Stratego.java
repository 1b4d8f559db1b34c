package io.turnwise.games.stratego;

import com.google.auto.service.AutoService;
import io.turnwise.rules.Game;
import io.turnwise.rules.Settings;

/** Classic Stratego: 40 pieces a side on 10 by 10 squares. */
@AutoService(Game.class)
public final class Stratego extends StrategoGame {
    public Stratego() {
        this(DEFAULTS);
    }

    private Stratego(Settings settings) {
        super("stratego", "Stratego", Variant.CLASSIC, settings);
    }

    @Override
    public Stratego withSettings(Settings settings) {
        return new Stratego(settings);
    }
}
