package io.turnwise.games.turnover;

import com.google.auto.service.AutoService;
import io.turnwise.rules.Game;
import io.turnwise.rules.Position;

/** Lúcio José Patrocínio Filho's chess of rings, in its edition of 2019. */
@AutoService(Game.class)
public final class Turnover extends RingGame {
    private static final TurnoverPosition START = TurnoverPosition.parse(RingPosition.START);

    public Turnover() {
        super(
                "Turnover",
                "Leave your opponent without a legal move. You must always keep a Castle, and a last Castle may not be"
                        + " left attacked. With two Castles you are never in check.");
    }

    @Override
    public String id() {
        return "turnover";
    }

    @Override
    public Position start() {
        return START.copy();
    }

    @Override
    public Position parse(String text) {
        return TurnoverPosition.parse(text);
    }
}
