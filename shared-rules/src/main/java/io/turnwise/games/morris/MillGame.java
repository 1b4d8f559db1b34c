package io.turnwise.games.morris;

import io.turnwise.rules.Description;
import io.turnwise.rules.DrawRules;
import io.turnwise.rules.Game;
import io.turnwise.rules.Position;
import io.turnwise.rules.Symmetry;
import java.util.List;

/** What Nine Men's Morris and Churr-Purr share. */
public abstract class MillGame implements Game {
    static final List<String> SEATS = List.of("White", "Black");

    private static final DrawRules DRAW_RULES = new DrawRules(true, 100);

    private final Variant variant;
    private final Description description;

    /** @param ownRules the paragraph that sets this game apart from the other */
    MillGame(Variant variant, String name, String ownRules) {
        this.variant = variant;
        description = new Description(
                name,
                SEATS,
                List.of(
                        "Bring your opponent down to two tokens. First place your nine tokens, one a turn. After that,"
                                + " slide one along a line to the next point.",
                        "Three of your tokens on a line are a mill. Making one removes an enemy token that is not in"
                                + " a mill.",
                        ownRules,
                        "The third occurrence of a position is a draw, and so are 100 moves that neither place nor"
                                + " remove a token."),
                Points.CELLS,
                List.of("token"));
    }

    public Variant variant() {
        return variant;
    }

    @Override
    public Description description() {
        return description;
    }

    @Override
    public DrawRules drawRules() {
        return DRAW_RULES;
    }

    @Override
    public Position start() {
        return new MorrisPosition(variant, 0, 0, 0, 18);
    }

    @Override
    public Position parse(String text) {
        return MorrisText.parse(variant, text);
    }

    @Override
    public List<Symmetry> symmetries() {
        int[] insideOut = {2, 1, 0, 3, 6, 5, 4};
        var ringSwap = new Symmetry((x, y) -> insideOut[x], (x, y) -> insideOut[y], false);
        return List.of(Symmetry.seats(), Symmetry.mirror(7), Symmetry.diagonal(), ringSwap);
    }
}
