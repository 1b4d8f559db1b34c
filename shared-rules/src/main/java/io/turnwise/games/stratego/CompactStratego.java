package io.turnwise.games.stratego;

import com.google.auto.service.AutoService;
import io.turnwise.rules.Game;
import io.turnwise.rules.Settings;

/** Stratego with 30 pieces a side on 10 by 8 squares. */
@AutoService(Game.class)
public final class CompactStratego extends StrategoGame {
    public CompactStratego() {
        this(DEFAULTS);
    }

    private CompactStratego(Settings settings) {
        super("stratego-compact", "Stratego Compact", Variant.COMPACT, settings);
    }

    @Override
    public CompactStratego withSettings(Settings settings) {
        return new CompactStratego(settings);
    }
}
