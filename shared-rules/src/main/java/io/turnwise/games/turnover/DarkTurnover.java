package io.turnwise.games.turnover;

import com.google.auto.service.AutoService;
import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.Observation;

/** Turnover in fog, played until a last Castle falls. */
@AutoService(Game.class)
public final class DarkTurnover extends RingGame implements HiddenGame {
    private static final DarkPosition START = RingPosition.parse(RingPosition.START, DarkPosition::new);

    public DarkTurnover() {
        super(
                "Dark Turnover",
                "Capture your opponent's last Castle, or leave them without a move. You see only the squares that"
                        + " your pieces stand on or reach, and not your opponent's moves. There is no check, but you"
                        + " may not break up your own last Castle.");
    }

    @Override
    public String id() {
        return "dark-turnover";
    }

    @Override
    public HiddenPosition start() {
        return START.copy();
    }

    @Override
    public HiddenPosition parse(String text) {
        return RingPosition.parse(text, DarkPosition::new);
    }

    @Override
    public Sampler sampler(Observation observation) {
        return new FogSampler(observation);
    }
}
