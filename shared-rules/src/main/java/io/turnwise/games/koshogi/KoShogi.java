package io.turnwise.games.koshogi;

import static io.turnwise.games.koshogi.Geometry.GRID;
import static io.turnwise.games.koshogi.Geometry.SIZE;

import com.google.auto.service.AutoService;
import io.turnwise.rules.Description;
import io.turnwise.rules.DrawRules;
import io.turnwise.rules.Game;
import io.turnwise.rules.Notation;
import io.turnwise.rules.PieceGuide;
import io.turnwise.rules.Position;
import io.turnwise.rules.Symmetry;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Ko Shogi, the large shogi of bows, guns and shields that is played on a Go board. */
@AutoService(Game.class)
public final class KoShogi implements Game {
    static final List<String> SEAT_NAMES = List.of("Black", "White");

    private static final Position START = PositionText.parse(PositionText.START);
    private static final DrawRules DRAW_RULES = new DrawRules(true, 200);
    private static final List<Notation> NOTATIONS = List.of(new RouteNotation());
    private static final Description DESCRIPTION = new Description(
            "Ko Shogi",
            SEAT_NAMES,
            List.of(
                    "Destroy the enemy's command, or leave your opponent without a move. A side has command while it"
                            + " has its general, or a governor, or both its middle troop and its banner, promoted or not. There is"
                            + " no check, and a piece that is taken never returns.",
                    "A turn moves one piece by one leg or, for some kinds, several. A leg ends on an empty cell or takes"
                            + " an enemy. A piece with two legs may come back, and so take without moving, or pass.",
                    "Bows, guns, the priest and the monk may shoot after a leg, never without one. A shot removes an"
                            + " enemy along a rank, file or diagonal, and the shooter stays. Shields are proof against"
                            + " some shots.",
                    "A piece promotes, without a choice, if it starts a move or ends a leg in the six farthest ranks,"
                            + " or takes a general, governor, middle troop or banner by a leg. A shot earns nothing.",
                    "A piece that ends its move beside an enemy poison flame is burnt. A flame that moves burns every"
                            + " enemy beside it.",
                    "The third occurrence of a position is a draw, and so are 200 moves in which no piece leaves the"
                            + " board."),
            GRID.cells(),
            Arrays.stream(Kind.values()).map(Kind::id).toList());

    @Override
    public String id() {
        return "ko-shogi";
    }

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public List<PieceGuide> pieceGuides() {
        return Arrays.stream(Kind.values()).map(PieceGuides::of).toList();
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
        return PositionText.parse(text);
    }

    @Override
    public Map<String, String> sgfProperties() {
        return Map.of("SZ", GRID.sgfSize());
    }

    @Override
    public List<Notation> notations() {
        return NOTATIONS;
    }

    @Override
    public List<Symmetry> symmetries() {
        return List.of(Symmetry.facingSeats(SIZE), Symmetry.mirror(SIZE));
    }
}
