package io.turnwise.games.jungle;

import com.google.auto.service.AutoService;
import io.turnwise.rules.Description;
import io.turnwise.rules.DrawRules;
import io.turnwise.rules.Game;
import io.turnwise.rules.Grid;
import io.turnwise.rules.Position;
import io.turnwise.rules.Symmetry;
import java.util.List;
import java.util.Map;

/** Dou Shou Qi, the Chinese game of fighting animals. */
@AutoService(Game.class)
public final class Jungle implements Game {
    static final Grid GRID = new Grid(7, 9);

    private static final JunglePosition START = JunglePosition.parse("l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w");
    private static final DrawRules DRAW_RULES = new DrawRules(true, 100);
    static final Description DESCRIPTION = new Description(
            "Jungle",
            List.of("Red", "Blue"),
            List.of(
                    "Walk an animal into the enemy's den, or leave your opponent without a move. Animals step one"
                            + " square along a rank or file, never into their own den.",
                    "An animal takes one that is no stronger: Elephant, Lion, Tiger, Leopard, Wolf, Dog, Cat, Rat. But"
                            + " the Rat takes the Elephant, and not the other way round. Any animal takes an enemy that"
                            + " stands in one of the traps around its own den.",
                    "Only the Rat swims, and nothing is taken across the shore. The Lion and the Tiger jump over a"
                            + " lake unless a Rat is in the way.",
                    "The third occurrence of a position is a draw, and so are 100 moves without a capture."),
            GRID.cells(),
            List.of("rat", "cat", "dog", "wolf", "leopard", "tiger", "lion", "elephant"));

    @Override
    public String id() {
        return "jungle";
    }

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public DrawRules drawRules() {
        return DRAW_RULES;
    }

    @Override
    public Position start() {
        return START.copy();
    }

    @Override
    public Position parse(String text) {
        return JunglePosition.parse(text);
    }

    @Override
    public Map<String, String> sgfProperties() {
        return Map.of("GM", "12", "SZ", GRID.sgfSize());
    }

    @Override
    public List<Symmetry> symmetries() {
        return List.of(Symmetry.facingSeats(9), Symmetry.mirror(7));
    }
}
