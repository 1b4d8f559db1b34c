package io.turnwise.games.turnover;

import static io.turnwise.games.turnover.Reach.GRID;

import io.turnwise.rules.Description;
import io.turnwise.rules.DrawRules;
import io.turnwise.rules.Position;
import io.turnwise.rules.Symmetry;
import io.turnwise.sgf.DagazGame;
import java.util.List;
import java.util.Map;

/** What Turnover and Dark Turnover share. */
abstract class RingGame implements DagazGame {
    static final List<String> SEATS = List.of("Gold", "Silver");

    private static final DrawRules DRAW_RULES = new DrawRules(true, 100);

    private final Description description;

    /** @param aim the paragraph that sets this game apart from the other */
    RingGame(String name, String aim) {
        description = new Description(
                name,
                SEATS,
                List.of(
                        aim,
                        "Pieces are made of rings: a Pawn is an outer ring, a Bishop a middle ring and a Rook a core. A"
                                + " Knight is outer and middle, a Queen middle and core, and a Castle all three. They"
                                + " move as in chess, a Castle as a Pawn with a double step, but only the outermost"
                                + " ring goes and the rest stays behind.",
                        "A ring that fits the piece it lands on joins it, and turns an enemy over to your colour."
                                + " Otherwise it captures. A Pawn or Castle may join both straight and diagonally"
                                + " forward, and becomes a Queen on the last rank.",
                        "The third occurrence of a position is a draw, and so are 100 moves without a capture, a"
                                + " turnover or a promotion."),
                GRID.cells(),
                Rings.NAMES);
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
    public Map<String, String> sgfProperties() {
        return Map.of("SZ", GRID.sgfSize());
    }

    @Override
    public String toDagaz(Position position, long move) {
        return DagazMoves.write(position, move);
    }

    @Override
    public String fromDagaz(String text) {
        return DagazMoves.read(text);
    }

    @Override
    public List<Symmetry> symmetries() {
        return List.of(Symmetry.facingSeats(8), Symmetry.mirror(8));
    }
}
